/** What the whole room does as one: the warm-up, a herald's call and his riddle, the closing, and a pause. */
/** @import { Exercise, Riddle } from "../connection/views.js" */
import { riddleBoard, keeper } from "../riddles/board.js";
import { sign } from "./art.js";
import { html } from "./dom.js";
import { showExercise } from "./exercise.js";
import { fitted } from "./fit.js";
import { _ } from "./i18n.js";

/** @type {Record<string, [() => Element, string]>} */
const OCCASIONS = {
  warm_up: [() => sign("heart"), _("Warm-up")],
  call: [() => keeper("herald"), _("The herald calls")],
  closing: [() => sign("star"), _("The finale")],
};

/** Builds the scene for an exercise that the whole room does.
 * @param {Exercise} exercise @param {{ hasTablet?: boolean, above?: import("./dom.js").Child }} options */
export function ledExercise(exercise, { hasTablet = false, above } = {}) {
  const [picture, occasion] = OCCASIONS[exercise.use];
  const heading = html(
    "h1",
    "led-title",
    picture(),
    exercise.use !== "warm_up" && html("small", {}, occasion),
    exercise.name,
  );
  const attributes = { class: "led", "data-use": exercise.use };
  return fitted(html("section", attributes, above, heading, showExercise(exercise, { hasTablet })), 1.6);
}

/** Builds the scene for a riddle that the whole room answers by taking poses.
 * @param {Riddle} riddle @param {import("./dom.js").Child} [above] */
export function ledRiddle(riddle, above) {
  const heading = html("h1", "led-title", keeper("herald"), html("span", {}, riddle.question.words));
  return fitted(
    html("section", { class: "led", "data-use": "riddle" }, above, heading, riddleBoard(riddle)),
    1.6,
  );
}

export const pauseSign = () =>
  html("section", "curtain", sign("pause"), html("h1", {}, _("Pause. Look at your teacher.")));

/** Builds the banner that says the herald is coming. */
export const fanfare = () =>
  html("p", "fanfare", keeper("herald"), sign("trumpet"), _("The herald is coming!"));
