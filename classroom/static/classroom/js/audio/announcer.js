/** Plays the sounds and announcements of the screen at the front of the room, so that 25 tablets need not. */
/** @import { GameEvent, Pawn, Table, View } from "../connection/views.js" */
import { twistHints } from "../legends/twist-hints.js";
import { celebrate } from "../shared/motion.js";
import { _ } from "../shared/i18n.js";
import { KIT } from "../shared/labels.js";
import { accompany } from "./music.js";
import { playSound } from "./sounds.js";
import { say } from "./voice.js";

const MOST_NAMES = 6; // A full table. Larger teams are called by their own names.

/** Tells how far the lesson has come. @param {View} view @param {Table[]} tables */
const progressOf = (view, tables) => ({
  isWarmingUp: tables.some(({ stage }) => stage.exercise?.use === "warm_up"),
  isHeraldNear: tables.some(({ stage }) => stage.kind === "fanfare"),
  isBellNear: tables.some((table) => table.bell_is_near),
  isClosing: tables.some(({ stage }) => stage.exercise?.use === "closing"),
  isOver:
    (view.status === "ended" && !("is_stopped" in view && view.is_stopped)) ||
    (tables.length > 0 && tables.every((table) => table.honours)),
});

/** Returns the sentence that names new knights, and a team by its children. @param {Pawn[]} knights */
function knightedLine(knights) {
  const children = knights.flatMap(({ name, members }) => (members.length ? members : [name]));
  const names = children.length > MOST_NAMES ? knights.map(({ name }) => name) : children;
  if (names.length === 1) return _("%(name)s is a knight!", { name: names[0] });
  const list = new Intl.ListFormat(document.documentElement.lang).format(names);
  return _("%(names)s are knights!", { names: list });
}

/** Creates the announcer. It announces only changes, so a reloaded screen repeats nothing. */
export function createAnnouncer() {
  /** @type {ReturnType<typeof progressOf> | undefined} */
  let before;

  /** @param {View} view @param {Table[]} tables */
  function announceLesson(view, tables) {
    const [now, then] = [progressOf(view, tables), before];
    before = now;
    accompany(view.status === "playing" ? tables.find(({ stage }) => stage.exercise)?.stage.exercise : null);
    if (!then) return;
    if (now.isOver && !then.isOver) {
      if (!tables[0]?.ceremony || view.is_quiet) playSound("knight"); // Otherwise the ceremony has music.
      celebrate();
    } else if (now.isClosing && !then.isClosing) {
      playSound("closing");
    } else if (now.isHeraldNear && !then.isHeraldNear) {
      playSound("fanfare");
      say([_("The herald is coming!")]);
    } else if (now.isBellNear && !then.isBellNear) {
      playSound("closing_soon");
      say([_("The finale is coming soon.")], { isAside: true });
    } else if (then.isWarmingUp && !now.isWarmingUp) {
      say(
        twistHints(tables[0]?.twist).map(({ words }) => words),
        { isAside: true },
      );
    }
  }

  /**
   * Announces new knights and an opened road. Other events sound only on a single board played in turns,
   * since a whole class's dice would be a rattle.
   * @param {Table[]} tables @param {GameEvent[]} events
   */
  function announceEvents(tables, events) {
    const knights = events
      .filter(({ kind }) => kind === "knighted" && !before?.isOver)
      .map(({ table, pawn }) => tables[table - 1].pawns[pawn]);
    const news = events
      .filter(({ kind }) => kind === "road_opened")
      .map(({ table: number }) =>
        tables.length > 1 ? _("Table %(number)s has opened the road!", { number }) : _("The road is open!"),
      );
    if (knights.length) news.unshift(knightedLine(knights));
    if (news.length) say(news, { isAside: true });
    if (knights.length) {
      playSound("knight");
      celebrate();
    } else if (tables.length === 1 && tables[0].in_turns) {
      soundEvents(events);
    }
  }
  return { announceLesson, announceEvents };
}

/** Plays one sound, for the most important of these events. @param {GameEvent[]} events */
export function soundEvents(events) {
  /** @param {GameEvent["kind"]} kind */
  const any = (kind) => events.some((event) => event.kind === kind);
  if (any("knighted")) playSound("knight");
  else if (events.some((event) => event.kind === "exchanged" && KIT.some((card) => card in event.gained)))
    playSound("prize");
  else if (any("duelled")) playSound("duel");
  else if (any("counted")) playSound("counted");
  else if (any("rolled")) playSound("die");
}
