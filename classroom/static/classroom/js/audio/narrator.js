/** Reads each new scene or question aloud, once. */
/** @import { Badge, View } from "../connection/views.js" */
import { setMuted } from "./permission.js";
import { playSound } from "./sounds.js";
import { setPrivateNames, lineOf, say, wordsIn } from "./voice.js";

/** Returns a function that reads `part` aloud whenever its subject changes.
 * @param {Element} part @param {() => boolean} isWanted */
export function createNarrator(part, isWanted = () => true) {
  let told = "";

  // Beats time for an exercise, reads its instructions at the first count, and then joins in its chant.
  part.addEventListener("count", (event) => {
    const { detail, target } = /** @type {CustomEvent<{ isFirst: boolean }>} */ (event);
    if (!isWanted()) return;
    playSound("beat");
    const exercise = /** @type {Element} */ (target);
    const beat = exercise.querySelector(".beat[aria-current][data-speech]");
    if (detail.isFirst) say(wordsIn(exercise));
    else if (beat instanceof HTMLElement) say([lineOf(beat)], { isAside: true });
  });

  // Reads each new page of the story or the ceremony.
  part.addEventListener(
    "page",
    ({ target }) => isWanted() && say([lineOf(/** @type {HTMLElement} */ (target))]),
  );

  /** @param {unknown} subject Identifies the scene. */
  return (subject) => {
    const key = JSON.stringify(subject);
    if (key !== told && isWanted()) say(wordsIn(part));
    told = key;
  };
}

/** Applies the room's mute setting and keeps its names from online voices. Call it before reading a view.
 * @param {View} view @param {Badge[]} badges Every badge in the view. */
export function applyRoomSettings(view, badges) {
  setMuted(view.is_muted);
  setPrivateNames(badges.flatMap(({ name, members }) => [name, ...members]));
}
