/** Reads each new scene or question aloud, once. */
/** @import { Badge, View } from "../connection/views.js" */
import { setMuted } from "./permission.js";
import { playSound } from "./sounds.js";
import { guardNames, say, wordsIn } from "./voice.js";

/** @param {Element} part @param {() => boolean} isWanted */
export function createNarrator(part, isWanted = () => true) {
  let told = "";

  // It beats time for an exercise, and says how it is done as the count begins.
  part.addEventListener("count", (event) => {
    const { detail: count, target } = /** @type {CustomEvent<number>} */ (event);
    if (!isWanted()) return;
    playSound("beat");
    if (count === 1) say(wordsIn(/** @type {Element} */ (target)));
  });

  /** @param {unknown} subject What tells this scene from the last. */
  return (subject) => {
    const key = JSON.stringify(subject);
    if (key !== told && isWanted()) say(wordsIn(part));
    told = key;
  };
}

/** Call it before anything is said of a view. @param {View} view @param {Badge[]} badges All that it shows. */
export function applyRoomSettings(view, badges) {
  setMuted(view.is_muted);
  guardNames(badges.flatMap(({ name, members }) => [name, ...members]));
}
