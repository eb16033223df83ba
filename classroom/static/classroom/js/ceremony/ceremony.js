/** The ceremony at the front of the room: its steps with their music and buttons, and a last picture that stays. */
/** @import { Send } from "../connection/messages.js" */
/** @import { Ceremony, Chapter, Kingdom, SessionOrder, Table } from "../connection/views.js" */
/** @import { Step } from "./steps.js" */
/** @typedef {{ timetable: Ceremony, tables: Table[], chapter: Chapter | null, kingdom: Kingdom | null,
 *   orders: SessionOrder[], hasMusic: boolean, footer?: Element | false }} Occasion */
import { createPlayer } from "../audio/music.js";
import { USUAL_BEAT } from "../audio/score.js";
import { FINALE_TUNE } from "../audio/tunes.js";
import { secondsSinceEnd } from "../connection/clock.js";
import { kingdomPicture } from "../legends/kingdom.js";
import { sign } from "../shared/art.js";
import { createCastle } from "../shared/castle.js";
import { find, html, region } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { lastPicture } from "./endings.js";
import { honouredAt } from "./honours.js";
import { createStepScene } from "./step-scene.js";
import { createStepFinder, stepsOf } from "./steps.js";

const LAST_CHORDS_SECONDS = 6;

const playMusic = createPlayer(secondsSinceEnd);

/** @param {Ceremony} timetable */
const lengthOf = ({ finale, oath, names }) => finale + oath + names;

/** Builds the kingdom or, for a lesson with no chapter, its castle. @param {Occasion} occasion */
function builtPicture({ tables, kingdom }) {
  if (kingdom) return kingdomPicture(kingdom);
  const castle = createCastle();
  castle.show(tables[0].castle.laid, tables[0].castle.stones);
  return castle.element;
}

/** @param {string} action @param {string} picture @param {string} label @param {() => void} onclick */
const button = (action, picture, label, onclick) =>
  html("button", { class: "button", "data-action": action, onclick }, sign(picture), html("span", {}, label));

/** Creates the ceremony. Its heading sends a `page` event whenever it moves on, for the narrator.
 * @param {Send} send */
export function createCeremony(send) {
  const element = html("div", "ceremony-screen");
  const showScene = region(element);
  const findStep = createStepFinder(draw);
  const skip = () => goTo(lengthOf(occasion.timetable));
  const scene = createStepScene([
    html(
      "button",
      { class: "button to-the-end", "data-action": "skip_ceremony", onclick: skip },
      _("To the end"),
    ),
    button("next_picture", "arrow", _("Next"), () => step && goTo(step.ends)),
  ]);
  const watchAgain = button("hold_ceremony", "again", _("Watch the ceremony"), () => goTo(0));
  /** @type {Occasion} */
  let occasion;
  /** @type {Step | undefined} */
  let step;
  /** The start that this screen's buttons have set, in place of the timetable's.
   * @type {number | undefined} */
  let ownStart;

  /** Moves this screen at once and, if it is the teacher's, the rest of the room after it.
   * @param {number} seconds */
  function goTo(seconds) {
    const milliseconds = Math.round(seconds * 1000) + 1; // Just past a step's start, despite rounding.
    ownStart = secondsSinceEnd() - milliseconds / 1000;
    if (occasion.orders.includes("move_ceremony")) send({ do: "move_ceremony", milliseconds });
    draw();
  }

  function draw() {
    const { timetable, tables, chapter, kingdom, hasMusic, footer } = occasion;
    const starts = ownStart ?? timetable.starts;
    const ends = starts + lengthOf(timetable) + LAST_CHORDS_SECONDS;
    playMusic(
      hasMusic && secondsSinceEnd() < ends ? { tune: FINALE_TUNE, starts, ends, beat: USUAL_BEAT } : null,
    );

    const [before, isFirstDraw] = [step, !element.hasChildNodes()];
    step = findStep(stepsOf(timetable, tables, chapter), starts);
    if (step) {
      scene.show(step);
      showScene("step", () => scene.element);
    } else {
      showScene([tables, kingdom, Boolean(footer)], () =>
        lastPicture(honouredAt(tables), builtPicture(occasion), [watchAgain, footer]),
      );
    }
    if (!isFirstDraw && step?.starts !== before?.starts)
      find("h1", element).dispatchEvent(new Event("page", { bubbles: true }));
  }

  /** @param {Occasion} latest */
  function show(latest) {
    occasion = latest;
    draw();
  }
  return { element, show, isRunning: () => step !== undefined };
}
