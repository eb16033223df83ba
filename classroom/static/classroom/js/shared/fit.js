/** Scales text and pictures to the room that there is, whatever the screen, font, language or names. */
import { html } from "./dom.js";

const STEP = 0.93;
const SMALLEST_PX = 9;
const BROAD = 1.55; // Width over height.

/**
 * Keeps a box's font size at the largest at which its children fit, up to `most` rem. They are to be
 * measured in em, and the class `fit` makes them grow past the box when they need more room.
 * A low, wide box also gets the class `is-broad`, since Safari 15 has no container queries.
 * It measures again when the box is resized or its children are replaced.
 * @param {HTMLElement} box @returns {() => void} Measures again, for a change deeper inside.
 */
export function keepFitted(box, most = 1) {
  // Compare offset sizes, since scroll sizes count animations and whatever is pinned on.
  const overflows = () =>
    [.../** @type {HTMLCollectionOf<HTMLElement>} */ (box.children)].some(
      (child) => child.offsetHeight > box.clientHeight || child.offsetWidth > box.clientWidth,
    );

  function fit() {
    if (!box.clientHeight) return;
    box.classList.toggle("is-broad", box.clientWidth > BROAD * box.clientHeight);
    const largest = most * parseFloat(getComputedStyle(document.documentElement).fontSize);
    /** @param {number} steps */
    function fitsAfter(steps) {
      box.style.fontSize = `${Math.max(SMALLEST_PX, largest * STEP ** steps)}px`;
      return !overflows();
    }
    if (fitsAfter(0)) return;
    let [tooFew, enough] = [0, Math.ceil(Math.log(SMALLEST_PX / largest) / Math.log(STEP))];
    while (enough - tooFew > 1) {
      const middle = Math.floor((tooFew + enough) / 2);
      if (fitsAfter(middle)) enough = middle;
      else tooFew = middle;
    }
    fitsAfter(enough);
  }

  box.classList.add("fit");
  new ResizeObserver(fit).observe(box);
  new MutationObserver(fit).observe(box, { childList: true });
  return fit;
}

/** Puts a scene in a fitted box, which measures again when the scene's children change.
 * @param {Element} scene */
export function fitted(scene, most = 1) {
  const box = html("div", {}, scene);
  new MutationObserver(keepFitted(box, most)).observe(scene, { childList: true });
  return box;
}
