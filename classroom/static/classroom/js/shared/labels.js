/** The translated names of the game's things. The page embeds them, from classroom/labels.py. */
/** @import { Bag, PhaseKind } from "../connection/views.js" */
import { find } from "./dom.js";
import { _, plural } from "./i18n.js";

/** @type {{ items: Record<string, string>, places: Record<string, string>, kit: string[],
 *   points_for_training: number }} */
const embedded = JSON.parse(find("#game-labels").textContent ?? "");

export const { items: ITEMS, places: PLACES, kit: KIT, points_for_training: POINTS_FOR_TRAINING } = embedded;

/** @param {string} spot */
export const spotName = (spot) => PLACES[spot] ?? (spot === "start" ? _("Start square") : _("On the road"));

/** Each thing as the object of a sentence, which Polish and Ukrainian decline: "Dostajesz zbroję!"
 * @type {Record<string, (count: number) => string>} */
const OBJECTS = {
  armour: () => _("armour"),
  sword: () => _("a sword"),
  horse: () => _("a horse"),
  squire: () => _("a squire"),
  training: () => _("the training card"),
  crest: () => _("a crest"),
  mission: () => _("a mission"),
  permit: () => _("a permit"),
  gold: (n) => (n > 1 ? plural("%(count)s piece of gold", "%(count)s pieces of gold", n) : _("gold")),
  coal: (n) => (n > 1 ? plural("%(count)s lump of coal", "%(count)s lumps of coal", n) : _("coal")),
  food: (n) => (n > 1 ? plural("%(count)s helping of food", "%(count)s helpings of food", n) : _("food")),
  points: (n) => plural("%(count)s training point", "%(count)s training points", n),
};

/** Names a bag's things as the object of a sentence, such as "gold and coal". @param {Bag} bag */
export const bagName = (bag) =>
  new Intl.ListFormat(document.documentElement.lang).format(
    Object.entries(bag).map(([item, count]) => OBJECTS[item](count)),
  );

/** The way to each place, as a whole phrase. @type {Record<string, string>} */
export const TOWARDS = {
  castle: _("Towards the Castle"),
  inn: _("Towards the Inn"),
  forge: _("Towards the Forge"),
  gold_mine: _("Towards the Gold mine"),
  coal_mine: _("Towards the Coal mine"),
  village: _("Towards the Village"),
  market: _("Towards the Market"),
};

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
    giving: _("Picks a friend for a lift"),
    resting: _("Rests"),
    benched: _("Takes a break"),
  };
  return phases[phase.kind];
}

/** @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;
