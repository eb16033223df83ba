/** @import { Send } from "../connection/views.js" */
import { sign } from "./art.js";
import { html } from "./dom.js";
import { _ } from "./i18n.js";

/** The teacher's orders: a picture, a label, and a question for those that cannot be undone.
 * @type {Record<string, [string, string, string?]>} */
const ORDERS = {
  start: ["play", _("Start")],
  resume: ["play", _("Resume")],
  pause: ["pause", _("Pause")],
  call_herald: ["trumpet", _("Call the herald")],
  add_minutes: ["hourglass", _("5 more minutes")],
  mute: ["mute", _("Mute")],
  unmute: ["speaker", _("Sound on")],
  close: [
    "bell",
    _("Ring the bell"),
    _("Begin the closing now? Play stops, and everyone gets their missing cards."),
  ],
  end: ["stop", _("End"), _("End this session now?")],
  add_practice: ["robot", _("Add a practice pupil")],
  add_team: ["plus", _("Add a team")],
  whiteboard: [
    "screen",
    _("Play on the whiteboard"),
    _("Play without tablets? Those who joined go into teams."),
  ],
  remove: ["cross", _("Remove"), _("Remove this player from the session?")],
  skip: ["skip", _("Skip turn")],
  bench: ["bench", _("Bench")],
  bring_back: ["back", _("Bring back")],
};

/** @param {string} order @param {Send} send @param {{ pawn?: number }} about */
export function orderButton(order, send, about = {}, [picture, label, question] = ORDERS[order]) {
  /** A double click gives one order, even if another button has come under the pointer. @param {Event} event */
  function onclick(event) {
    const isRepeat = event instanceof UIEvent && event.detail > 1 && order !== "add_practice";
    if (!isRepeat && (!question || window.confirm(question))) send({ do: order, ...about });
  }
  const style = ["start", "resume"].includes(order) ? "button gold" : "button";
  return html(
    "button",
    { class: style, "data-action": order, onclick },
    sign(picture),
    html("span", {}, label),
  );
}

/** Always in the same order, so that a hand learns where they are. @param {string[]} orders @param {Send} send */
export const orderButtons = (orders, send) =>
  Object.keys(ORDERS)
    .filter((order) => orders.includes(order))
    .map((order) => orderButton(order, send));
