/**
 * The ceremony at the front of the room: the legend's finale, the queen, the oath, each child's knighting,
 * and a last picture that stays. The lesson's clock has stopped by then, so each screen plays it by its own.
 */
/** @import { Chapter, Kingdom, Table } from "../connection/views.js" */
/** @import { Child } from "../shared/dom.js" */
/** @typedef {{ tables: Table[], chapter: Chapter | null, kingdom: Kingdom | null, hasMusic: boolean,
 *   footer?: Element | false }} Occasion */
/** @typedef {{ part: string, seconds: number, words: string, picture: () => Child, under?: () => Child }} Step */
import { createPlayer } from "../audio/music.js";
import { USUAL_BEAT } from "../audio/score.js";
import { FINALE_TUNE } from "../audio/tunes.js";
import { kingdomPicture } from "../legends/kingdom.js";
import { storyPicture } from "../legends/story.js";
import { sign } from "../shared/art.js";
import { createCastle } from "../shared/castle.js";
import { find, html, region } from "../shared/dom.js";
import { keepFitted } from "../shared/fit.js";
import { _ } from "../shared/i18n.js";
import { steadyTimeout } from "../shared/timers.js";
import { dubbing, gesturing } from "./hall.js";
import { company, deed, honouredAt } from "./honours.js";

/** Each is whole bars of the tune, which are two seconds long. */
const SECONDS = { finale: 8, queen: 6, oath: 6, name: 2, lastChords: 6 };
const TICK_MS = 100;

/** Each line has its gesture, which is one of the figure's movements. */
const OATH = [
  ["oath_heart", _("I promise to be kind.")],
  ["oath_help", _("I promise to help others.")],
  ["oath_strong", _("I promise to try my best.")],
];

const now = () => performance.now() / 1000;
const playMusic = createPlayer(now);

/** @param {Occasion} occasion @returns {Step[]} */
function stepsOf({ tables, chapter }) {
  const finale = chapter && {
    part: "finale",
    seconds: SECONDS.finale,
    words: chapter.finale,
    picture: () => storyPicture(chapter, "finale", tables[0].castle.choice),
  };
  const welcome = {
    part: "oath",
    seconds: SECONDS.queen,
    words: _("Here is the queen! Say the knights’ oath with her."),
    picture: () => gesturing("oath_ready"),
  };
  const oath = OATH.map(([gesture, words]) => ({
    part: "oath",
    seconds: SECONDS.oath,
    words,
    picture: () => gesturing(gesture),
  }));
  const calls = honouredAt(tables).flatMap(({ pawn, honour }) =>
    (pawn.members.length ? pawn.members : [pawn.name]).map((name) => ({
      part: "names",
      seconds: SECONDS.name,
      words: name,
      picture: () => dubbing(pawn),
      under: () => deed(honour),
    })),
  );
  return [...(finale ? [finale] : []), welcome, ...oath, ...calls];
}

/** @param {Step[]} steps */
const lengthOf = (steps) => steps.reduce((total, step) => total + step.seconds, 0);

/** Builds the kingdom or, for a lesson with no chapter, its castle. @param {Occasion} occasion */
function built({ tables, kingdom }) {
  if (kingdom) return kingdomPicture(kingdom);
  const castle = createCastle();
  castle.show(tables[0].castle.laid, tables[0].castle.stones);
  return castle.element;
}

/** @param {string} action @param {string} picture @param {string} label @param {() => void} onclick */
const button = (action, picture, label, onclick) =>
  html("button", { class: "button", "data-action": action, onclick }, sign(picture), html("span", {}, label));

/**
 * Creates the ceremony. Its heading sends a `page` event whenever it moves on, for the narrator.
 * @param {boolean} isLive Whether this page saw the lesson end. If not, it opens on the last picture, from
 *   which the teacher can begin.
 */
export function createCeremony(isLive) {
  const [picture, words, element] = [html("div", "stage"), html("div"), html("div", "ceremony-screen")];
  const next = button("next_picture", "arrow", _("Next"), () => goTo(shown + 1));
  const toTheEnd = html(
    "button",
    { class: "button to-the-end", "data-action": "skip_ceremony", onclick: () => goTo(steps.length) },
    _("To the end"),
  );
  const performed = html("section", "ceremony-step", picture, html("footer", {}, toTheEnd, words, next));
  const showScene = region(element);
  keepFitted(words, 3);
  /** @type {Occasion} */
  let occasion;
  /** @type {Step[]} */
  let steps = [];
  let began = isLive ? now() : -Infinity;
  let shown = -1;

  /** Returns the index of the step that is due, or after the last one their number. */
  const due = () =>
    steps.filter((_step, index) => lengthOf(steps.slice(0, index + 1)) <= now() - began).length;

  /** @param {number} index */
  function goTo(index) {
    began = now() - lengthOf(steps.slice(0, index)) - 0.001; // Just past its start, despite rounding.
    draw();
  }

  /** @param {Step} step */
  function perform(step) {
    performed.dataset.part = step.part;
    picture.replaceChildren(html("div", {}, step.picture()));
    words.replaceChildren(html("div", "ceremony-words", html("h1", {}, step.words), step.under?.()));
    showScene("performed", () => performed);
  }

  function draw() {
    const { tables, kingdom, hasMusic, footer } = occasion;
    const [before, ends] = [shown, began + lengthOf(steps) + SECONDS.lastChords];
    shown = due();
    playMusic(hasMusic && now() < ends ? { tune: FINALE_TUNE, starts: began, ends, beat: USUAL_BEAT } : null);
    if (shown === steps.length) {
      const again = () => button("hold_ceremony", "again", _("Watch the ceremony"), () => goTo(0));
      showScene([tables, kingdom, Boolean(footer)], () =>
        company(honouredAt(tables), built(occasion), [again(), footer]),
      );
    } else if (shown !== before) perform(steps[shown]);
    if (shown === before) return;
    if (before >= 0) find("h1", element).dispatchEvent(new Event("page", { bubbles: true }));
    keepTime(shown);
  }

  /** Waits for the step after this one. @param {number} index */
  function keepTime(index) {
    if (index !== shown || index === steps.length) return;
    if (due() === index) steadyTimeout(() => keepTime(index), TICK_MS);
    else draw();
  }

  /** @param {Occasion} latest */
  function show(latest) {
    [occasion, steps] = [latest, stepsOf(latest)];
    draw();
  }
  return { element, show };
}
