/** The scene for a step of the ceremony: a picture, above a band with its words. */
/** @import { Step } from "./steps.js" */
import { html, region } from "../shared/dom.js";
import { keepFitted } from "../shared/fit.js";

/** Creates the scene. It stays from step to step, so that no button is swapped under a finger.
 * @param {Element[]} buttons One for each side of the words, or none. */
export function createStepScene([left, right] = []) {
  const [picture, words] = [html("div", "step-picture"), html("div")];
  const element = html("section", "ceremony-step", picture, html("footer", {}, left, words, right));
  const [showPicture, showWords] = [region(picture), region(words)];
  keepFitted(words, 3);

  /** @param {Step} step */
  function show(step) {
    element.dataset.part = step.part;
    showPicture(step, () => html("div", {}, step.picture()));
    showWords(step, () => html("div", "ceremony-words", html("h1", {}, step.words), step.under?.()));
  }
  return { element, show };
}
