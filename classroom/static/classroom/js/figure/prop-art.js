/** The drawing of every prop, and the format they are written in. */
import { CALLS } from "./art/calls.js";
import { LEGENDS } from "./art/legends.js";
import { LESSON } from "./art/lesson.js";
import { MARKS } from "./art/marks.js";
import { QUESTS } from "./art/quests.js";
import { TOWN } from "./art/town.js";
import { WORKS } from "./art/works.js";

/**
 * A prop's `art` is shapes round its anchor, back to front: a colour, then a path (whole numbers, absolute
 * M, L, Q and C) or an oval [x, y, r, ry], then perhaps a width: above 0 for a stick, 0 for a shape with no
 * outline, below 0 for a bare line. Art that reaches from the waist to the floor is a function of that
 * height.
 * A prop lies between the body and the arms, unless it has a `layer`. A `table` stands under it, a `cord`
 * ties points of it to an anchor, and it turns by `spin` degrees in each repeat.
 * @typedef {"handL" | "handR" | "hands" | "head" | "hips" | "waist" | "floor"} Anchor
 * @typedef {[colour: string, shape: string | number[], width?: number]} Shape
 * @typedef {{
 *   at: Anchor, art: Shape[] | ((floor: number) => Shape[]), layer?: "back" | "front", table?: true,
 *   cord?: { from: number[][], to: Anchor }, spin?: number,
 * }} Prop
 * @typedef {Record<string, Prop>} Props
 */

/** @type {Props} */
export const PROPS = { ...MARKS, ...TOWN, ...WORKS, ...QUESTS, ...CALLS, ...LESSON, ...LEGENDS };
