/** The buttons for the teacher's orders. The view says which are open, and these tables how each looks. */
/** @import { Send } from "../connection/messages.js" */
/** @import { PawnOrder, SessionOrder } from "../connection/views.js" */
import { sign } from "./art.js";
import { html } from "./dom.js";
import { _ } from "./i18n.js";

/**
 * @typedef {{ picture: string, label: string, question?: string }} Look
 *   A button's look. `question` is asked first, for an order that cannot be undone.
 * @typedef {"bar" | "more" | "trouble" | "links" | "pairing"} Panel
 *   Where a button goes. Every teacher's screen has the bar. The others are the dashboard's.
 */

/** Each order's button, in display order. Null marks one that takes an argument and has its own control.
 * @type {Record<SessionOrder, (Look & { panel: Panel }) | null>} */
const SESSION_ORDERS = {
  start: { panel: "bar", picture: "play", label: _("Start") },
  resume: { panel: "bar", picture: "play", label: _("Resume") },
  pause: { panel: "bar", picture: "pause", label: _("Pause") },
  call_herald: { panel: "bar", picture: "trumpet", label: _("Call the herald") },
  add_minutes: { panel: "bar", picture: "hourglass", label: _("5 more minutes") },
  mute: { panel: "bar", picture: "mute", label: _("Mute") },
  unmute: { panel: "bar", picture: "speaker", label: _("Sound on") },
  close: {
    panel: "bar",
    picture: "bell",
    label: _("Ring the bell"),
    question: _("Begin the closing now? Play stops, and everyone gets their missing cards."),
  },
  end: { panel: "bar", picture: "stop", label: _("End"), question: _("End this session now?") },
  stop: {
    panel: "bar",
    picture: "moon",
    label: _("Stop for today"),
    question: _("Stop for today? The game is kept, and you can continue it from its summary."),
  },
  add_team: { panel: "more", picture: "plus", label: _("Add a team") },
  deal_teams: {
    panel: "more",
    picture: "swap",
    label: _("Make teams"),
    question: _("Share the children out among the teams anew?"),
  },
  last_teams: { panel: "more", picture: "again", label: _("Teams as last time") },
  fill_practice: { panel: "more", picture: "robot", label: _("Fill with practice pupils") },
  add_practice: { panel: "more", picture: "robot", label: _("Add a practice pupil") },
  lock: { panel: "more", picture: "blocked", label: _("Lock joining") },
  unlock: { panel: "more", picture: "door", label: _("Unlock joining") },
  whiteboard: {
    panel: "trouble",
    picture: "screen",
    label: _("Play on the whiteboard"),
    question: _("Play without tablets? Those who joined go into teams."),
  },
  revoke_links: {
    panel: "links",
    picture: "again",
    label: _("Replace the links"),
    question: _("Screens that were opened with the old links will close."),
  },
  unpair: { panel: "pairing", picture: "cross", label: _("Unpair the phone") },
  switch_off: null,
  absent: null,
  present: null,
  address: null,
};

/** @type {Record<PawnOrder, Look | null>} */
const PAWN_ORDERS = {
  skip: { picture: "skip", label: _("Skip turn") },
  give_lift: { picture: "carriage", label: _("Give a lift") },
  bench: { picture: "bench", label: _("Bench") },
  bring_back: { picture: "back", label: _("Bring back") },
  free_seat: {
    picture: "tablet",
    label: _("Move to a spare tablet"),
    question: _("This tablet leaves the game. Enter the code on the spare one, and tap the child’s name."),
  },
  remove: { picture: "cross", label: _("Remove"), question: _("Remove this player from the session?") },
  allow_claim: { picture: "tick", label: _("Move to the new tablet") },
  refuse_claim: { picture: "cross", label: _("Leave it where it is") },
  let_back: { picture: "back", label: _("Let back in") },
  take_in: null,
  rename: null,
  members: null,
  seat: null,
};

/** @param {string} order @param {Look} look @param {Send} send */
function button(order, { picture, label, question }, send) {
  /** Sends the order. Ignores the second click of a double one, which may land on a new button.
   * @param {Event} event */
  function onclick(event) {
    const isRepeat = event instanceof UIEvent && event.detail > 1 && order !== "add_practice";
    if (!isRepeat && (!question || window.confirm(question))) send({ do: order });
  }
  const style = ["start", "resume"].includes(order) ? "button gold" : "button";
  return html(
    "button",
    { class: style, "data-action": order, onclick },
    sign(picture),
    html("span", {}, label),
  );
}

/** Builds one panel's buttons for the open orders.
 * @param {SessionOrder[]} open @param {Panel} panel @param {Send} send */
export const orderButtons = (open, panel, send) =>
  Object.entries(SESSION_ORDERS).flatMap(([order, look]) =>
    look?.panel === panel && open.some((each) => each === order) ? [button(order, look, send)] : [],
  );

/** Builds the buttons for one pawn's open orders.
 * @param {PawnOrder[]} open @param {Send} send
 * @param {Partial<Record<PawnOrder, string>>} questions Extra confirmations, by order. */
export const pawnOrderButtons = (open, send, questions) =>
  open.flatMap((order) => {
    const look = PAWN_ORDERS[order];
    return look ? [button(order, { question: questions[order], ...look }, send)] : [];
  });
