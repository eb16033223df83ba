/** An exercise on the screen: the standing and seated figures, and the count. */
/** @import { Exercise } from "../connection/views.js" */
import { sign } from "./art.js";
import { lessonTime } from "../connection/clock.js";
import { keepCount } from "./count.js";
import { html } from "./dom.js";
import { pickChildren } from "../figure/children.js";
import { animate, createFigure } from "../figure/figure.js";
import { createChant, solution } from "../riddles/solved.js";
import { _ } from "./i18n.js";
import { prefers } from "./preferences.js";

/** @param {Exercise} exercise */
const hasOneSentence = (exercise) => exercise.standing === exercise.seated;

/** Every screen in the room is told the same start, so each shows the same children.
 * @param {Exercise} exercise */
const childrenFor = (exercise) => pickChildren(exercise.starts.toFixed(1));

/** Builds the standing or seated form of an exercise: a figure for each movement, shown one at a time.
 * @param {Exercise} exercise @param {boolean} seated */
function form(exercise, seated) {
  const figures = exercise.movements.map((movement) =>
    createFigure(movement, { seated, quiet: exercise.quiet, children: childrenFor(exercise) }),
  );
  const frame = html("div", "figure-frame", figures[0].element);
  const caption =
    !hasOneSentence(exercise) && html("figcaption", {}, seated ? exercise.seated : exercise.standing);
  /** @param {number} beats How many repeats have gone by. */
  function pose(beats) {
    const figure =
      figures[Math.floor((Math.floor(beats) / exercise.repeats) * figures.length) % figures.length];
    if (frame.firstChild !== figure.element) frame.replaceChildren(figure.element);
    figure.pose(beats % 1);
  }
  return { element: html("figure", "form", frame, caption), pose };
}

/** @param {Exercise} exercise @param {boolean} hasTablet */
function gettingReady(exercise, hasTablet) {
  const options = { seated: prefers("seated_first"), children: childrenFor(exercise) };
  const room = exercise.solved
    ? solution(exercise.solved)
    : html("div", "figure-frame", createFigure("make_room", options).element);
  const usual = hasTablet ? _("Tablet down, make room") : _("Arms out, touch nobody");
  const words = exercise.solved && !hasTablet ? _("This is the right answer!") : usual;
  return html(
    "div",
    "ready",
    html(
      "div",
      exercise.solved ? "ready-pictures has-solution" : "ready-pictures",
      hasTablet && sign("tablet_down"),
      room,
    ),
    html("p", {}, words),
  );
}

/**
 * Shows an exercise by the lesson's clock, so that every screen in the room moves in step.
 * The figure carries on after the count, for a child who began late.
 * @param {Exercise} exercise
 */
export function showExercise(exercise, { hasTablet = false } = {}) {
  const forms = (prefers("seated_first") ? [true, false] : [false, true]).map((seated) =>
    form(exercise, seated),
  );
  const [count, bar] = [html("b", "count-now"), html("i")];
  const chant = exercise.solved?.chant.length ? createChant(exercise.solved.chant) : null;
  const element = html(
    "div",
    // Not live, or a screen reader would read out the count over everything else.
    { class: "exercise", "aria-live": "off" },
    gettingReady(exercise, hasTablet),
    html(
      "div",
      "forms",
      forms.map((each) => each.element),
    ),
    hasOneSentence(exercise) && html("p", "caption", exercise.standing),
    html(
      "div",
      "count",
      chant?.element ??
        (exercise.repeats > 1 && html("span", "count-number", count, ` / ${exercise.repeats}`)),
      html("span", "count-bar", bar),
    ),
  );

  keepCount(element, exercise, (counted) => {
    element.classList.toggle("is-ready", counted === 0);
    count.textContent = String(counted);
    chant?.show(counted);
  });

  function draw() {
    const share = (lessonTime() - exercise.starts) / (exercise.ends - exercise.starts);
    bar.style.transform = `scaleX(${Math.min(1, Math.max(0, share)).toFixed(3)})`;
    if (share >= 0) forms.forEach((each) => each.pose(share * exercise.repeats));
  }
  draw();
  animate(element, draw);
  return element;
}
