/** The buttons for the teacher's orders. The view says which are open, and these tables how each looks. */
/** @import { Send } from "../connection/messages.js" */
/** @import { PawnOrder, SessionOrder, Tile, View } from "../connection/views.js" */
import { POSE_NAMES } from "../riddles/pose-names.js";
import { sign } from "./art.js";
import { html } from "./dom.js";
import { _ } from "./i18n.js";

/**
 * @typedef {{ picture: string, label: string, hint?: string, question?: string }} Look
 *   A button's look. `hint` stands under the label. `question` is asked first, for an order that cannot be
 *   undone.
 * @typedef {"bar" | "teams" | "more" | "connecting" | "links" | "pairing"} Panel
 *   Where a button goes. Every teacher's screen has the bar. The others are the dashboard's.
 * @typedef {"menu" | "request" | "register"} PawnPanel Where a pawn's button goes on the dashboard.
 */

/** Each order's button, in display order. Null marks one that takes an argument and has its own control.
 * @type {Record<SessionOrder, (Look & { panel: Panel }) | null>} */
const SESSION_ORDERS = {
  start: { panel: "bar", picture: "play", label: _("Start") },
  resume: { panel: "bar", picture: "play", label: _("Resume") },
  pause: { panel: "bar", picture: "pause", label: _("Pause") },
  skip_story: { panel: "bar", picture: "skip", label: _("Skip the story") },
  call_herald: { panel: "bar", picture: "trumpet", label: _("Call the herald") },
  add_minutes: { panel: "bar", picture: "hourglass", label: _("5 more minutes") },
  mute: { panel: "bar", picture: "mute", label: _("Mute") },
  unmute: { panel: "bar", picture: "speaker", label: _("Sound on") },
  close: {
    panel: "bar",
    picture: "star",
    label: _("Begin the finale"),
    question: _("Begin the finale now? Play stops, and everyone gets their missing cards."),
  },
  stop: {
    panel: "bar",
    picture: "moon",
    label: _("Stop for today"),
    question: _("Stop for today? The game is kept, and you can continue it from its summary."),
  },
  end: { panel: "bar", picture: "stop", label: _("End"), question: _("End this session now?") },
  deal_teams: { panel: "teams", picture: "swap", label: _("Shuffle into teams") },
  last_teams: { panel: "teams", picture: "again", label: _("Teams as last time") },
  add_team: { panel: "teams", picture: "plus", label: _("Add a team") },
  fill_practice: { panel: "more", picture: "robot", label: _("Fill with practice pupils") },
  add_practice: { panel: "more", picture: "robot", label: _("Add a practice pupil") },
  lock: { panel: "more", picture: "blocked", label: _("Lock joining") },
  unlock: { panel: "more", picture: "door", label: _("Unlock joining") },
  whiteboard: {
    panel: "connecting",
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
  vote: null,
  correct_vote: null,
  switch_off: null,
  move_ceremony: null,
  absent: null,
  present: null,
  address: null,
};

/** @type {Record<PawnOrder, (Look & { panel: PawnPanel }) | null>} */
const PAWN_ORDERS = {
  skip: { panel: "menu", picture: "skip", label: _("Skip turn") },
  give_lift: { panel: "menu", picture: "carriage", label: _("Give a lift") },
  bench: { panel: "menu", picture: "bench", label: _("Give a break") },
  bring_back: { panel: "menu", picture: "back", label: _("Bring back") },
  free_seat: {
    panel: "menu",
    picture: "tablet",
    label: _("Move to a spare tablet"),
    question: _("This tablet leaves the game. Enter the code on the spare one, and tap the child’s name."),
  },
  remove: {
    panel: "menu",
    picture: "cross",
    label: _("Remove"),
    question: _("Remove this player from the session?"),
  },
  allow_claim: { panel: "request", picture: "tick", label: _("Allow") },
  refuse_claim: { panel: "request", picture: "cross", label: _("Refuse") },
  let_back: { panel: "register", picture: "back", label: _("Let back in") },
  take_in: null,
  rename: null,
  members: null,
  seat: null,
};

/** Orders that a teacher gives several times in a row. */
const REPEATED = ["add_practice", "add_team"];
// An order's button may go away, so that another slides under the finger. So a tap there soon after is ignored.
const [DOUBLE_TAP_MS, FINGER_PX] = [1000, 40];
let lastTap = { x: 0, y: 0, time: -Infinity };

/** Tells whether a click is the second of a double one. A key's click has no count, and never is.
 * @param {string} order @param {MouseEvent} event */
function isSecondTap(order, { detail: count, clientX: x, clientY: y, timeStamp: time }) {
  if (count === 0) return false;
  const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER_PX;
  if (isNear && time < lastTap.time + DOUBLE_TAP_MS) return true;
  if (REPEATED.includes(order)) return false;
  lastTap = { x, y, time };
  return count > 1;
}

/** @param {string} order @param {Look} look @param {Send} send */
export function orderButton(order, { picture, label, hint, question }, send) {
  /** @param {Event} event */
  function onclick(event) {
    if (isSecondTap(order, /** @type {MouseEvent} */ (event))) return;
    if (!question || window.confirm(question)) send({ do: order });
  }
  const style = ["start", "resume"].includes(order) ? "button gold" : "button";
  return html(
    "button",
    { class: style, "data-action": order, "aria-label": hint ? `${label} ${hint}` : label, onclick },
    sign(picture),
    html("span", {}, label, hint && [" ", html("small", "order-hint", hint)]),
  );
}

/** Builds one panel's buttons for the open orders.
 * @param {Record<string, (Look & { panel: string }) | null>} looks @param {string[]} open
 * @param {string} panel @param {Send} send @param {Partial<Record<string, string>>} questions */
const buttons = (looks, open, panel, send, questions) =>
  Object.entries(looks).flatMap(([order, look]) =>
    look?.panel === panel && open.includes(order)
      ? [orderButton(order, { question: questions[order], ...look }, send)]
      : [],
  );

/** Builds one panel's buttons for the session's open orders.
 * @param {SessionOrder[]} open @param {Panel} panel @param {Send} send
 * @param {Partial<Record<SessionOrder, string>>} questions Extra confirmations, by order. */
export const orderButtons = (open, panel, send, questions = {}) =>
  buttons(SESSION_ORDERS, open, panel, send, questions);

/** Builds a button for each option of the class's vote, while it is open. @param {View} view @param {Send} send */
export const voteButtons = (view, send) =>
  (view.orders.includes("vote") ? view.vote_options : []).map((label, choice) =>
    orderButton("vote", { picture: "hand", label, hint: POSE_NAMES[choice] }, (order) =>
      send({ ...order, choice }),
    ),
  );

/** Builds the button that names the vote's winner, and offers the other option in its place.
 * @param {View} view @param {Send} send */
export function correctionButtons({ vote_options: options, vote_winner: winner }, send) {
  if (winner === null) return [];
  const choice = 1 - winner;
  const question = _("Change the vote’s winner to “%(name)s”?", { name: options[choice] });
  const hint = _("“%(name)s” won", { name: options[winner] });
  const look = { picture: "hand", label: _("Correct the vote"), hint, question };
  return [orderButton("correct_vote", look, (order) => send({ ...order, choice }))];
}

/** Builds the teacher's bar, which begins with an open vote. @param {View} view @param {Send} send */
export const barButtons = (view, send) => [
  ...voteButtons(view, send),
  ...orderButtons(view.orders, "bar", send),
  ...correctionButtons(view, send),
];

/** Builds one panel's buttons for a pawn's open orders.
 * @param {Tile} tile @param {PawnPanel} panel @param {Send} send
 * @param {Partial<Record<PawnOrder, string>>} questions Extra confirmations, by order. */
export const pawnOrderButtons = ({ id: pawn, orders }, panel, send, questions = {}) =>
  buttons(PAWN_ORDERS, orders, panel, (order) => send({ ...order, pawn }), questions);
