/** The panel beside the board: what has just happened, and the one question that is open. */
/** @import { Phase, PhaseKind } from "../connection/views.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Question, Scene } from "./parts.js" */
import { item, nameTag, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { thrownDie } from "../shared/motion.js";
import { placeDieIn, story } from "./story.js";
import { _ } from "../shared/i18n.js";
import { POINTS_FOR_TRAINING } from "../shared/labels.js";
import { benched, resting, waiting } from "./idle.js";
import { giving } from "./lifts.js";
import { answer, offered } from "./parts.js";
import { riddling } from "./riddle.js";
import { moving, rolling } from "./roads.js";
import { answering, offering, trading } from "./trade.js";
import { buying, choosing, exercising, paying, selling, visiting } from "./visits.js";

/** The function that builds each phase's question. tsc fails here if one is missing.
 * @type {{ [Kind in PhaseKind]: (scene: Scene, phase: Phase & { kind: Kind }) => Question }} */
const QUESTIONS = {
  waiting,
  rolling,
  moving,
  visiting,
  choosing,
  riddling,
  exercising,
  paying,
  selling,
  buying,
  trading,
  offering,
  answering,
  giving,
  resting,
  benched,
};

/** @template {PhaseKind} Kind
 * @param {Scene} scene @param {Kind} kind @param {Phase & { kind: Kind }} phase */
const ask = (scene, kind, phase) => QUESTIONS[kind](scene, phase);

/** Builds the question for the prompt's phase. @param {Scene} scene */
export const question = (scene) => ask(scene, scene.prompt.phase.kind, scene.prompt.phase);

/** Returns how much room a question needs. A duel's sums or the training button can crowd the board out.
 * @param {Scene} scene @param {Question} asked */
export function roomFor(scene, { room, hidesStory, offersTraining = true }) {
  const { phase, story: events } = scene.prompt;
  if (room || phase.kind === "rolling" || phase.kind === "moving") return room ?? "beside";
  const hasDuel = !hidesStory && phase.kind !== "waiting" && events.some(({ kind }) => kind === "duelled");
  const mayTrain = offersTraining && scene.send && offered(scene, "train").length > 0;
  return hasDuel || mayTrain ? "wide" : "beside";
}

/** @param {Scene} scene */
function trainButton(scene) {
  const ten = [html("b", {}, POINTS_FOR_TRAINING), item("points"), sign("arrow"), item("training", "")];
  return answer(scene, "train", "lesser train", html("span", "pictures", ten), _("Finish training"));
}

/** Builds the line that tells everyone at the table to exercise too. */
const joinIn = () => html("p", "go join-in", sign("together"), _("Everybody joins in!"));

/** Builds the heading. On a shared screen it names the pawn, and at the start of a turn hands over to it.
 * @param {Scene} scene @param {string} title @param {Child} picture */
function heading({ prompt, table }, title, picture) {
  const { kind } = prompt.phase;
  const isNamed = prompt.is_shared && !["waiting", "resting"].includes(kind);
  const isHandover = isNamed && (kind === "rolling" || kind === "answering");
  return html(
    "h1",
    { class: isHandover && "handover", tabindex: -1 },
    isNamed && html("span", "whose-turn", isHandover && sign("arrow"), nameTag(table.pawns[prompt.pawn])),
    picture,
    html("span", {}, title),
  );
}

/** Builds the panel: the story, the question and its answers. @param {Scene} scene @param {Question} asked */
export function panel(scene, asked) {
  const { prompt, table } = scene;
  const outcomes = asked.hidesStory ? [] : story(prompt, table, scene.valley.chapter);
  // Show the die that set a task or a price in the title, since there is no outcome yet to show it in.
  const cause = !outcomes.length && !asked.hidesStory && placeDieIn(prompt.story);
  const die = cause && cause.pawn === prompt.pawn && thrownDie(cause.dice[0]);
  return html(
    "div",
    { class: "question", "data-phase": prompt.phase.kind, "data-room": roomFor(scene, asked) },
    html(
      "div",
      "asking",
      html("div", "story", outcomes),
      heading(scene, asked.title, asked.speaker ?? die),
      html(
        "div",
        "cues",
        asked.isJoinedIn && joinIn(),
        prompt.go && html("p", "go", sign("tablet"), _("Now it is %(name)s", { name: prompt.go })),
      ),
      html("div", "body", asked.body),
    ),
    scene.send && html("div", "answers", asked.offersTraining !== false && trainButton(scene), asked.answers),
  );
}
