/** The panel beside the board: what has just happened, and the one question that is open. */
/** @import { Phase, PhaseKind } from "../connection/views.js" */
/** @import { Question, Scene } from "./parts.js" */
import { item, nameTag, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { thrownDie } from "../shared/motion.js";
import { placeDieIn, story } from "./story.js";
import { _ } from "../shared/i18n.js";
import { POINTS_FOR_TRAINING } from "../shared/labels.js";
import { benched, resting, waiting } from "./idle.js";
import { answer } from "./parts.js";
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
  exercising,
  paying,
  selling,
  buying,
  trading,
  offering,
  answering,
  resting,
  benched,
};

/** @template {PhaseKind} Kind
 * @param {Scene} scene @param {Kind} kind @param {Phase & { kind: Kind }} phase */
const ask = (scene, kind, phase) => QUESTIONS[kind](scene, phase);

/** Builds the question for the prompt's phase. @param {Scene} scene */
export const question = (scene) => ask(scene, scene.prompt.phase.kind, scene.prompt.phase);

/** Builds the panel: the story, the question and its answers.
 * @param {Scene} scene @param {Question} asked
 * @param {boolean} isShared Whether to say whose question it is. */
export function panel(scene, { title, body, answers, isWide }, isShared) {
  const { prompt, table } = scene;
  const ten = html(
    "span",
    "pictures",
    html("b", {}, POINTS_FOR_TRAINING),
    item("points"),
    sign("arrow"),
    item("training", ""),
  );
  const train = prompt.phase.kind !== "rolling" && answer(scene, "train", "train", ten, _("Finish training"));
  const isBusy = isWide || prompt.phase.kind === "visiting";
  const outcomes = story(prompt, table, isBusy ? 1 : 2);
  // Show the die that set a task or a price in the title, since there is no outcome yet to show it in.
  const cause = !outcomes.length && prompt.story.pawn === prompt.pawn && placeDieIn(prompt.story.events);
  return html(
    "div",
    { class: isWide ? "question wide" : "question", "data-phase": prompt.phase.kind },
    html("div", "story", outcomes),
    html(
      "h1",
      { tabindex: -1 },
      isShared && nameTag(table.pawns[prompt.pawn]),
      cause && thrownDie(cause.dice[0]),
      html("span", {}, title),
    ),
    prompt.go && html("p", "go", sign("hand"), _("%(name)s taps", { name: prompt.go })),
    html("div", "body", body),
    scene.send && html("div", "answers", train, answers),
  );
}
