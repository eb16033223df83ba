/** The ceremony's pictures, and which of them is due: the legend's finale, the oath, and each child's knighting. */
/** @import { Ceremony, Chapter, Table } from "../connection/views.js" */
/** @import { Child } from "../shared/dom.js" */
/** @typedef {{ words: string, picture: () => Child, under?: () => Child }} Page */
/** Its times are in seconds from the ceremony's start.
 * @typedef {Page & { part: "finale" | "oath" | "names", starts: number, ends: number }} Step */
import { secondsSinceEnd } from "../connection/clock.js";
import { storyPicture } from "../legends/story.js";
import { _ } from "../shared/i18n.js";
import { steadyTimeout } from "../shared/timers.js";
import { dubbing, gesturing } from "./hall.js";
import { deed, honouredAt } from "./honours.js";

const CHECK_EVERY_MS = 100;

/** Each line has its gesture, which is one of the figure's movements. */
const OATH = [
  ["oath_ready", _("Here is the queen! Say the knights’ oath with her.")],
  ["oath_heart", _("I promise to be kind.")],
  ["oath_help", _("I promise to help others.")],
  ["oath_strong", _("I promise to try my best.")],
].map(([gesture, words]) => ({ words, picture: () => gesturing(gesture) }));

/** @param {Chapter} chapter @param {Table} table @returns {Page} */
const finale = (chapter, { castle }) => ({
  words: chapter.finale,
  picture: () => storyPicture(chapter, "finale", castle.choice),
});

/** Lists a page for each child, or for a team that has no names. @param {Table[]} tables @returns {Page[]} */
const names = (tables) =>
  honouredAt(tables).flatMap(({ pawn, honour }) =>
    (pawn.members.length ? pawn.members : [pawn.name]).map((words) => ({
      words,
      picture: () => dubbing(pawn),
      under: () => deed(honour),
    })),
  );

/** Lists the steps. A part's pages share its seconds equally.
 * @param {Ceremony} seconds @param {Table[]} tables @param {Chapter | null} chapter @returns {Step[]} */
export function stepsOf(seconds, tables, chapter) {
  /** @param {Step["part"]} part @param {number} from @param {Page[]} pages */
  function timed(part, from, pages) {
    const at = (/** @type {number} */ index) => from + (seconds[part] * index) / pages.length;
    return pages.map((page, index) => ({ ...page, part, starts: at(index), ends: at(index + 1) }));
  }
  return [
    ...timed("finale", 0, chapter ? [finale(chapter, tables[0])] : []),
    ...timed("oath", seconds.finale, OATH),
    ...timed("names", seconds.finale + seconds.oath, names(tables)),
  ];
}

/** Returns a function that finds the step that is due, if any still is.
 * @param {() => void} redraw Called when the step that was last found is over. */
export function createStepFinder(redraw) {
  let latest = 0;

  /** @param {Step[]} steps @param {number} starts The ceremony's, in seconds since the session's end. */
  return (steps, starts) => {
    const search = ++latest;
    const due = () => steps.find(({ ends }) => secondsSinceEnd() < starts + ends);
    const step = due();
    function check() {
      if (search !== latest) return;
      if (due() === step) steadyTimeout(check, CHECK_EVERY_MS);
      else redraw();
    }
    if (step) steadyTimeout(check, CHECK_EVERY_MS);
    return step;
  };
}
