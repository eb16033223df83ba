/** The child whose name the teacher has tapped, and the bar that says what can be done for them. */
/** @import { Send } from "../connection/messages.js" */
/** @import { Child, DashboardView, Tile } from "../connection/views.js" */
/** @typedef {ReturnType<typeof createPicker>} Picker */
import { shield, sign } from "../shared/art.js";
import { find, html, region } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { childButtons, closeButton } from "./child.js";

/** @param {Send} send @param {(view: DashboardView) => void} redraw */
export function createPicker(send, redraw) {
  const bar = find("#picked");
  const showBar = region(bar);
  /** @type {DashboardView} */
  let view;
  /** @type {Child | undefined} */
  let picked;

  /** Picks a child, or nobody. The focus goes to the bar, and afterwards back to the name.
   * @param {Child} [child] */
  function pick(child) {
    const name = `[data-pupil="${picked?.id}"]`;
    picked = child;
    redraw(view);
    const next = child ? bar : document.querySelector(name);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** @type {Send} */
  function sendAndClose(order) {
    send(order);
    pick();
  }

  /** @param {Tile} team */
  const mayMoveTo = (team) => picked && picked.pawn !== team.id && team.orders.includes("take_in");

  addEventListener("keydown", ({ key }) => key === "Escape" && picked && pick());

  return {
    id: () => picked?.id,

    /** @param {DashboardView} latest */
    show(latest) {
      view = latest;
      const child = (picked = view.children.find(({ id }) => id === picked?.id));
      const mayMove = view.pawns.some(mayMoveTo);
      bar.hidden = !child;
      showBar(
        [child, mayMove, view.status, view.orders],
        () =>
          child && [
            html("p", {}, html("b", "name", child.name), mayMove && _("Now tap a team.")),
            childButtons(child, view, sendAndClose),
            closeButton(() => pick()),
          ],
      );
    },

    /** Builds a child's name, which a tap picks or lets go. @param {Child} child */
    nameButton: (child) =>
      html(
        "button",
        {
          class: "child",
          "data-pupil": child.id,
          "aria-pressed": String(child.id === picked?.id),
          onclick: () => pick(child.id === picked?.id ? undefined : child),
        },
        child.name,
      ),

    /** Builds the button that moves the picked child into a team, if they can go there. @param {Tile} team */
    teamButton: (team) =>
      mayMoveTo(team) &&
      html(
        "button",
        {
          class: "take-in",
          "data-action": "take_in",
          onclick: () => picked && sendAndClose({ do: "take_in", pawn: team.id, pupil: picked.id }),
        },
        shield(team),
        html("span", {}, html("b", {}, team.name), _("Move here")),
        sign("plus"),
      ),
  };
}
