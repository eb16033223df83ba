/** The orders that only the dashboard gives. */
/** @import { Send } from "../connection/views.js" */
import { html } from "../shared/dom.js";
import { orderButton } from "../shared/orders.js";
import { _ } from "../shared/i18n.js";

/** @type {Record<string, string>} */
export const NEEDS = { offline: _("offline"), stuck: _("stuck"), passing: _("passing"), alone: _("alone") };

/** A picture, a label, and a question for those that cannot be undone. @type {Record<string, [string, string, string?]>} */
const ORDERS = {
  give_lift: ["carriage", _("Give a lift")],
  free_seat: [
    "tablet",
    _("Move to a spare tablet"),
    _("This tablet leaves the game. Enter the code on the spare one, and tap the child’s name."),
  ],
  deal_teams: ["swap", _("Make teams"), _("Share the children out among the teams anew?")],
  lock: ["blocked", _("Lock joining")],
  unlock: ["door", _("Unlock joining")],
  revoke_links: [
    "again",
    _("Replace the links"),
    _("Screens that were opened with the old links will close."),
  ],
  unpair: ["cross", _("Unpair the phone")],
};

/** @param {string} order @param {Send} send @param {{ pawn?: number }} about */
export const deskButton = (order, send, about = {}) => orderButton(order, send, about, ORDERS[order]);

/** @param {Send} send @param {number} pawn */
export const lastBenchButton = (send, pawn) =>
  orderButton("bench", send, { pawn }, [
    "bench",
    _("Bench"),
    _("Everyone else in play is a knight, so the closing will begin. Bench this player?"),
  ]);

/** @param {{ id: string, name: string }[]} exercises @param {Send} send */
export function exerciseSwitch(exercises, send) {
  const label = _("Switch an exercise off");
  const picker = html(
    "select",
    { "data-action": "switch_off", "aria-label": label },
    html("option", { value: "" }, label),
    exercises.map(({ id, name }) => html("option", { value: id }, name)),
  );
  picker.onchange = () => {
    const [exercise, name] = [picker.value, picker.selectedOptions[0].text];
    picker.value = "";
    picker.blur();
    if (window.confirm(_("Leave this out for the rest of the lesson: %(name)s?", { name })))
      send({ do: "switch_off", exercise });
  };
  return picker;
}
