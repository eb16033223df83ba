/** A hand that points at the next tap, until a child has answered that kind of question once. */
/** @import { Prompt } from "../connection/views.js" */
import { sign } from "../shared/art.js";
import { html } from "../shared/dom.js";

/** The phases in which the hand points. It keeps out of real choices, such as what to buy. */
const GUIDED = ["rolling", "moving", "visiting", "exercising"];

/** @param {HTMLElement} root */
export function createPointer(root) {
  const hand = html("span", "pointer", sign("hand"));
  /** @type {Set<string>} */
  const answered = new Set();
  /** @param {Prompt} prompt */
  const lessonOf = ({ pawn, phase, go }) => [pawn, go, phase.kind].join();

  /** @param {Prompt} prompt */
  function point(prompt) {
    const isNew = GUIDED.includes(prompt.phase.kind) && !answered.has(lessonOf(prompt));
    const training = root.querySelector(".main[data-action=train]");
    const next = training || (isNew && root.querySelector(".target.advised, .main:not(.asleep)"));
    if (!next) hand.remove();
    else if (hand.parentNode !== next) next.append(hand);
  }
  return { point, learn: (/** @type {Prompt} */ prompt) => answered.add(lessonOf(prompt)) };
}
