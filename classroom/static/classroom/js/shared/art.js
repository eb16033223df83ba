/** Small pictures: signs, items, places, shields and dice. */
/** @import { Badge, Bag } from "../connection/views.js" */
import { html, svg, times } from "./dom.js";
import { ITEMS, PLACES } from "./labels.js";

const MOST_DRAWN = 5; // Of one token. Beyond that a number is easier.

/** Where each face's pips lie on a grid of nine. */
export const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Builds a reference to a symbol in one of the SVG sprite sheets.
 * @param {string} sheet @param {string} symbol @param {import("./dom.js").Attributes} box */
export const use = (sheet, symbol, box = {}) =>
  svg("use", { href: `${new URL(`../../art/${sheet}.svg`, import.meta.url).pathname}#${symbol}`, ...box });

/** @param {string} kind @param {string} label Empty, if words beside it say the same.
 * @param {Node[]} parts */
function picture(kind, label, parts, viewBox = "0 0 100 100") {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return svg("svg", { class: `art ${kind}`, viewBox, ...meaning }, parts);
}

/** Builds a decorative icon. @param {string} name */
export const sign = (name) => picture(`sign sign-${name}`, "", [use("signs", name)]);

/** @param {string} name */
export const item = (name, label = ITEMS[name]) => picture("item", label, [use("items", name)]);

/** @param {string} name */
export const place = (name, label = PLACES[name]) =>
  picture("place", label, [use("valley", name)], "0 0 300 200");

export const startFlag = () => picture("start-flag", "", [use("valley", "start")]);

/** @param {Pick<Badge, "animal" | "shape">} badge */
export const shield = (badge, label = "") =>
  picture("shield", label, [use("pawns", `shield-${badge.shape}`), use("pawns", badge.animal)]);

/** @param {number} pips */
export function die(pips) {
  const body = svg("rect", { x: 5, y: 5, width: 90, height: 90, rx: 20 });
  const dots = PIPS[pips - 1].map((at) =>
    svg("circle", { cx: 28 + (at % 3) * 22, cy: 28 + Math.floor(at / 3) * 22, r: 8.5 }),
  );
  return picture("die", String(pips), [body, ...dots]);
}

/** Draws `count` of an item, or one and a number if there are many.
 * @param {string} name @param {number} count */
export function heap(name, count) {
  const drawn =
    count > MOST_DRAWN ? [item(name, ""), html("b", {}, count)] : times(count, () => item(name, ""));
  const label = count > 1 ? `${ITEMS[name]} × ${count}` : ITEMS[name];
  return html("span", { class: "heap", role: "img", "aria-label": label }, drawn);
}

/** @param {Bag} bag */
export const heaps = (bag) => Object.entries(bag).map(([name, count]) => heap(name, count));

/** @param {Badge} badge */
export const nameTag = (badge) => html("span", "name-tag", shield(badge), html("span", "name", badge.name));

/** @param {Pick<Badge, "animal" | "shape">} badge */
export const crowned = (badge, hasCrown = true) =>
  html("span", "crowned", shield(badge), hasCrown && sign("crown"));
