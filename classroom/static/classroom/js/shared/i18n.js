/** @typedef {Record<string, string | number>} Values */

/** Django's catalogue, which the page loads first.
 * @type {{ gettext(text: string): string, ngettext(one: string, many: string, count: number): string }} */
const catalogue = Reflect.get(window, "django");

/** @param {string} text @param {Values} values */
const fill = (text, values) => text.replace(/%\((\w+)\)s/g, (_whole, name) => String(values[name]));

/** @param {string} text @param {Values} values */
export const _ = (text, values = {}) => fill(catalogue.gettext(text), values);

/** @param {string} one @param {string} many @param {number} count @param {Values} values */
export const plural = (one, many, count, values = {}) =>
  fill(catalogue.ngettext(one, many, count), { count, ...values });

export const KIT = ["armour", "sword", "horse", "squire", "training", "crest", "mission"];

/** @type {Record<string, string>} */
export const ITEMS = {
  armour: _("Armour"),
  sword: _("Sword"),
  horse: _("Horse"),
  squire: _("Squire"),
  training: _("Training"),
  crest: _("Crest"),
  mission: _("Mission"),
  permit: _("Permit"),
  gold: _("Gold"),
  coal: _("Coal"),
  food: _("Food"),
  points: _("Training points"),
};

/** @type {Record<string, string>} */
export const PLACES = {
  castle: _("Castle"),
  inn: _("Inn"),
  forge: _("Forge"),
  gold_mine: _("Gold mine"),
  coal_mine: _("Coal mine"),
  village: _("Village"),
  market: _("Market"),
};

/** @param {string} spot */
export const spotName = (spot) => PLACES[spot] ?? (spot === "start" ? _("Start square") : _("On the road"));

/** @param {import("../connection/views.js").Bag} bag */
export const bagName = (bag) =>
  Object.entries(bag)
    .map(([item, count]) => (count > 1 ? `${ITEMS[item]} × ${count}` : ITEMS[item]))
    .join(", ");

/** What a pawn is doing, for those who watch. @param {import("../connection/views.js").Tagged} phase */
export function doing(phase) {
  /** @type {Record<string, string>} */
  const phases = {
    waiting: _("Waits for a turn"),
    rolling: _("Rolls the die"),
    moving: _("Picks a way"),
    visiting: _("Rolls the place’s die"),
    choosing: _("Picks a side of the die"),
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
