/** A solved riddle in the exercise that follows it: its solution while the children get ready, then its chant. */
/** @import { Illustration, Solved } from "../connection/views.js" */
import { sign } from "../shared/art.js";
import { html, withVariables } from "../shared/dom.js";
import { framesFor, nameOf, shapeOf, speaking } from "./pictures.js";
import { pose } from "./poses.js";

/** @param {Solved} solved */
export function solution({ solution: shown, pose: index }) {
  const [picture] = framesFor([shown]);
  return html(
    "div",
    "solution",
    html(
      "div",
      "solution-sheet",
      picture,
      shown.words && html("p", {}, shown.words),
      html("span", speaking(shown), sign("tick")),
    ),
    index !== null && pose(index),
  );
}

/** Builds one round of a chant, with a function that lights the beat for a count. @param {Illustration[]} chant */
export function createChant(chant) {
  const beats = framesFor(chant).map((frame, index) =>
    html(
      "span",
      {
        class: "beat",
        role: "img",
        "aria-label": nameOf(chant[index]),
        ...speaking(chant[index], chant[index].words),
      },
      frame,
    ),
  );
  /** @param {number} count It is 0 while the children get ready. */
  function show(count) {
    beats.forEach((beat, index) => {
      if (index === (count - 1) % beats.length) beat.setAttribute("aria-current", "true");
      else beat.removeAttribute("aria-current");
    });
  }
  return {
    element: withVariables(html("span", "chant", beats), { shape: Math.max(1.3, shapeOf(beats[0])) }),
    show,
  };
}
