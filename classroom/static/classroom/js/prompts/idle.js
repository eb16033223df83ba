/** What a pawn sees while it is asked nothing. */
/** @import { Awaited, RestingPhase } from "../connection/views.js" */
/** @import { Question, Scene } from "./parts.js" */
import { crowned, shield, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { showExercise } from "../shared/exercise.js";
import { _ } from "../shared/i18n.js";
import { doing } from "../shared/labels.js";
import { riddling } from "./riddle.js";

/** Builds the panel for watching another pawn's turn, or joining in its riddle and exercise.
 * @param {Scene} scene @param {Awaited} awaited @returns {Question} */
export function watching(scene, { pawn, phase }) {
  const { table, hasTablet } = scene;
  if (phase.kind === "riddling") return riddling({ ...scene, send: null }, phase);
  const player = table.pawns[pawn];
  if (table.joining_in && phase.kind === "exercising") {
    const body = showExercise(phase.exercise, { hasTablet });
    return { title: phase.exercise.name, body, room: "exercise", hidesStory: true, isJoinedIn: true };
  }
  return {
    title: _("%(name)s is playing", { name: player.name }),
    body: [html("div", "pictures large", shield(player), sign("hourglass")), html("p", {}, doing(phase))],
  };
}

/** @returns {Question} */
export const waiting = () => ({
  title: _("Wait for your turn"),
  body: html("div", "pictures large", sign("hourglass")),
});

/** @param {Scene} scene @param {RestingPhase} phase @returns {Question} */
export const resting = ({ prompt, table }, { until }) => ({
  title: until === null ? _("Time for a rest!") : _("Have a rest. A quest is coming."),
  body: html("div", "pictures large", crowned(table.pawns[prompt.pawn]), until !== null && sign("hourglass")),
});

/** @param {Scene} scene @returns {Question} */
export const benched = ({ prompt, table }) => ({
  title: _("Take a little break"),
  body: html("div", "pictures large", shield(table.pawns[prompt.pawn]), sign("bench")),
});
