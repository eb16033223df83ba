/** What a tablet or the whiteboard shows once its game is over. */
/** @import { Send } from "../connection/messages.js" */
/** @import { Ceremony, TabletGameView, TabletView } from "../connection/views.js" */
import { badges } from "../ceremony/badges.js";
import { createCeremony } from "../ceremony/ceremony.js";
import { ownKnights, printedEnding } from "../ceremony/endings.js";
import { honouredAt } from "../ceremony/honours.js";
import { createStepScene } from "../ceremony/step-scene.js";
import { createStepFinder, stepsOf } from "../ceremony/steps.js";
import { isForTeacher } from "../connection/live-page.js";
import { shield, sign } from "../shared/art.js";
import { find, html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { newGameButton } from "./seat.js";

/** @param {TabletView} view */
const newGameLink = (view) =>
  isForTeacher(view) &&
  html("a", { class: "button", href: find("#tablet").dataset.newGame }, sign("door"), _("New game"));

/** @param {TabletView} view @param {number} pawn Its id. */
const holds = ({ seats }, pawn) => seats.some(({ id }) => id === pawn);

/** Builds the end of a game that has no ceremony. @param {TabletView} view @param {Send} send */
function plainEnding(view, send) {
  const tables = "table" in view ? [view.table] : [];
  return printedEnding(tables, {
    title: tables.length ? _("Well done!") : _("This game is over"),
    isShown: ({ id }) => view.has_control || holds(view, id),
    footer: view.has_control ? newGameLink(view) : newGameButton(send),
  });
}

/** @param {TabletGameView} view @param {Element | undefined} footer */
function ownEnding(view, footer) {
  const earned = badges(view.badges, view.valley.chapter?.key);
  const own = honouredAt([view.table]).filter(({ pawn }) => holds(view, pawn.id));
  return ownKnights(own, earned && html("div", "arms", shield(view.seats[0]), earned), footer);
}

/**
 * Returns a function that draws the scene for each view after the end, and returns what the room is doing.
 * @param {ReturnType<typeof import("../shared/dom.js").region>} showScene @param {Send} send
 * @param {() => void} redraw Called when the ceremony moves on.
 */
export function createFarewell(showScene, send, redraw) {
  const findStep = createStepFinder(redraw);
  /** @type {ReturnType<typeof createCeremony> | undefined} */
  let ceremony;

  /** Plays the whole ceremony, on the whiteboard.
   * @param {TabletGameView} view @param {Ceremony} timetable @param {boolean} leadsRoom */
  function lead(view, timetable, leadsRoom) {
    showScene("ceremony", () => (ceremony ??= createCeremony(send)).element);
    ceremony?.show({
      ...view,
      timetable,
      tables: [view.table],
      chapter: view.valley.chapter,
      hasMusic: leadsRoom && !view.is_quiet,
      footer: newGameLink(view),
    });
    return "ceremony";
  }

  /** Shows the room's finale and oath, and then the tablet's own knights. New game waits for the last name.
   * @param {TabletGameView} view @param {Ceremony} timetable */
  function follow(view, timetable) {
    const step = findStep(stepsOf(timetable, [view.table], view.valley.chapter), timetable.starts);
    if (step && step.part !== "names") {
      showScene(step, () => {
        const scene = createStepScene();
        scene.show(step);
        return html("div", "ceremony-screen", scene.element);
      });
      return `${step.part} ${step.starts}`;
    }
    const shown = ["own knights", view.table.honours, view.seats, view.badges, !step];
    showScene(shown, () => ownEnding(view, step ? undefined : newGameButton(send)));
    return "farewell";
  }

  /** @param {TabletView} view @param {boolean} leadsRoom */
  return (view, leadsRoom) => {
    const game = "table" in view ? view : undefined;
    const timetable = game?.table.ceremony;
    if (timetable) return game.has_control ? lead(game, timetable, leadsRoom) : follow(game, timetable);
    showScene(["farewell", game?.table.honours, view.seats, isForTeacher(view)], () =>
      plainEnding(view, send),
    );
    return "farewell";
  };
}
