/** The translated names of the game's things. The page embeds them, from classroom/labels.py. */
/** @import { Bag, PhaseKind } from "../connection/views.js" */
import { find } from "./dom.js";
import { _ } from "./i18n.js";

/** @type {{ items: Record<string, string>, places: Record<string, string>, kit: string[],
 *   points_for_training: number }} */
const embedded = JSON.parse(find("#game-labels").textContent ?? "");

export const { items: ITEMS, places: PLACES, kit: KIT, points_for_training: POINTS_FOR_TRAINING } = embedded;

/** @param {string} spot */
export const spotName = (spot) => PLACES[spot] ?? (spot === "start" ? _("Start square") : _("On the road"));

/** @param {Bag} bag */
export const bagName = (bag) =>
  Object.entries(bag)
    .map(([item, count]) => (count > 1 ? `${ITEMS[item]} × ${count}` : ITEMS[item]))
    .join(", ");

/** Says what a pawn is doing, for those who watch.
 * @param {{ kind: PhaseKind, exercise?: { name: string } | null }} phase */
export function doing(phase) {
  /** @type {Record<PhaseKind, string | undefined>} */
  const phases = {
    waiting: _("Waits for a turn"),
    rolling: _("Rolls the die"),
    moving: _("Picks a way"),
    visiting: _("Rolls the place’s die"),
    choosing: _("Picks a side of the die"),
    riddling: _("Thinks about a riddle"),
    exercising: phase.exercise?.name,
    paying: _("Decides whether to pay"),
    selling: _("Picks something to sell"),
    buying: _("Shops at the Forge"),
    trading: _("Thinks about a swap"),
    offering: _("Waits for an answer"),
    answering: _("Answers an offer"),
    resting: _("Rests"),
    benched: _("Sits on the bench"),
  };
  return phases[phase.kind];
}

/** @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;
