/** Flies what a child has just won to where it is kept. */
/** @import { TabletGameView } from "../connection/views.js" */
import { fly } from "../shared/motion.js";

/** @param {TabletGameView} before @param {TabletGameView} now
 * @param {{ panel: Element, kit: Element, purse: Element }} parts */
export function showGains(before, now, { panel, kit, purse }) {
  if (before.prompt.pawn !== now.prompt.pawn) return; // A shared tablet now shows another child's kit.
  for (const [name, count] of Object.entries(now.prompt.has)) {
    const pictures = [kit, purse].flatMap((part) => [...part.querySelectorAll(`use[href$="#${name}"]`)]);
    const gained = count - (before.prompt.has[name] ?? 0);
    if (gained > 0) pictures.slice(-gained).forEach((use) => fly(use.parentElement, panel));
  }
}
