/** What children are told of a chapter's twists as play begins. */
/** @import { Twist } from "../connection/views.js" */
/** @typedef {{ symbol: "find" | "guest" | "barrier", words: string }} Hint */
import { _ } from "../shared/i18n.js";

/** Lists a line for each twist that is on the board, with the symbol that it is about.
 * @param {Twist | null | undefined} twist */
export function twistHints(twist) {
  /** @type {Hint[]} */
  const hints = [];
  if (twist?.finds.length) hints.push({ symbol: "find", words: _("Pick up what you find on the road!") });
  if (twist?.wanderer) hints.push({ symbol: "guest", words: _("Meet our guest and get a gift!") });
  if (twist?.barred.length) hints.push({ symbol: "barrier", words: _("Our stones will open the road!") });
  return hints;
}
