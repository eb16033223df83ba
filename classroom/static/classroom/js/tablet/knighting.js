/** The knighting, which fills the screen of whoever has just become a knight in play. */
/** @import { Pawn, TabletGameView } from "../connection/views.js" */
import { knight, knightList } from "../ceremony/knight.js";
import { lessonTime } from "../connection/clock.js";
import { sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { fitted } from "../shared/fit.js";
import { _ } from "../shared/i18n.js";
import { celebrate } from "../shared/motion.js";
import { createTapGuard } from "./tap-guard.js";

/** How long it stays where somebody waits. It is less than the gathering before the closing. */
const BRIEF_SECONDS = 7;

/** Lists this screen's pawns whose knighting is the last thing that happened. @param {TabletGameView} view */
const newKnights = ({ prompt, table, seats }) =>
  prompt.story
    .filter(({ kind }) => kind === "knighted")
    .map(({ pawn }) => table.pawns[pawn])
    .filter(({ id }) => seats.some((seat) => seat.id === id));

/** Tells whether it would hide nothing that the child should be doing now. @param {TabletGameView} view */
function hasRoom({ prompt, table: { stage } }) {
  if (stage.exercise?.use === "closing") return lessonTime() < stage.exercise.starts;
  const isPlaying = stage.kind === "playing" || stage.kind === "fanfare";
  return isPlaying && (prompt.is_shared || prompt.phase.kind === "resting");
}

/** Tells whether only a rest is waiting, and it will end by itself. @param {TabletGameView} view */
const isAtLeisure = ({ prompt: { phase, is_shared: isShared }, table }) =>
  !isShared && !table.in_turns && !table.stage.exercise && phase.kind === "resting" && phase.until !== null;

/** @param {Pawn[]} knights @param {boolean} isShared */
function title(knights, isShared) {
  if (knights.length > 1 || knights[0].members.length > 0) return _("You are all knights!");
  return isShared ? _("%(name)s is a knight!", { name: knights[0].name }) : _("You are a knight!");
}

/** @param {() => void} redraw Called when the knighting gives way to the game. */
export function createKnighting(redraw) {
  let current = { ids: "", since: 0, isClosed: false };
  /** @type {TabletGameView} */
  let latest;

  /** Returns the knights to show now, if any. @param {TabletGameView} view */
  function due(view) {
    latest = view;
    const knights = newKnights(view);
    const ids = knights.map(({ id }) => id).join();
    if (ids !== current.ids) current = { ids, since: lessonTime(), isClosed: false };
    const hasTime = isAtLeisure(view) || lessonTime() < current.since + BRIEF_SECONDS;
    return knights.length > 0 && !current.isClosed && hasTime && hasRoom(view) ? knights : null;
  }

  function close() {
    current.isClosed = true;
    redraw();
  }

  /** @param {Pawn[]} knights */
  function scene(knights) {
    const onward = html(
      "button",
      {
        class: "button main gold",
        "data-action": "play_on",
        "aria-label": _("Play on"),
        disabled: true,
        onclick: close,
      },
      sign("play"),
    );
    const cards = knights.map((pawn) =>
      html(
        "li",
        {},
        knight(pawn),
        html("b", "name ribbon", pawn.name),
        pawn.members.length > 0 && html("span", "members", pawn.members.join(", ")),
      ),
    );
    const element = html(
      "section",
      "knighting",
      html("h1", {}, title(knights, latest.prompt.is_shared)),
      knightList(cards),
      onward,
    );
    // The finger that earned the last card may still be drumming.
    createTapGuard(element, () => onward.removeAttribute("disabled")).handOver();
    const timer = setInterval(() => {
      if (!element.isConnected) clearInterval(timer);
      else if (!due(latest)) redraw();
    }, 250);
    celebrate();
    return fitted(element, 1.6);
  }
  return { due, scene };
}
