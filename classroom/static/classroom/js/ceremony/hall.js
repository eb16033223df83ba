/** The throne room, where the queen leads the oath and touches each knight's shoulder with her sword. */
/** @import { Badge } from "../connection/views.js" */
import { pickChildren } from "../figure/children.js";
import { createFigure } from "../figure/figure.js";
import { set } from "../figure/shapes.js";
import { use } from "../shared/art.js";
import { svg } from "../shared/dom.js";
import { knight } from "./knight.js";

/** The squire waits outside with the banner, and the knight's own sword would cross the queen's. */
const WORN = ["armour", "horse", "training", "mission"];
/** Each one's x, y and size. */
const SPARKS = [
  [500, 150, 44],
  [690, 104, 56],
  [748, 176, 36],
];

/** @param {string} look A class. @param {Element[]} before Whoever stands before the queen. */
const hall = (look, before) =>
  svg(
    "svg",
    { class: `hall ${look}`, viewBox: "0 -30 960 480", "aria-hidden": "true" },
    use("ceremony", "hall", { x: -800, y: -900, width: 2560, height: 2100 }),
    before,
    use("ceremony", "queen", { x: 120, y: 4, width: 260, height: 400 }),
    svg(
      "g",
      { class: "sword-arm" },
      use("ceremony", "sword-arm", { x: 272, y: 120, width: 310, height: 100 }),
    ),
  );

/** Builds the queen with a standing child and a seated one, who show a gesture. @param {string} movement */
export const gesturing = (movement) =>
  hall(
    "",
    [false, true].map((seated, index) =>
      set(createFigure(movement, { seated, children: pickChildren("oath") }).element, {
        x: 440 + index * 255,
        y: 60 + index * 40,
        width: 250,
        height: 375 - index * 40,
      }),
    ),
  );

/** Builds the queen knighting a child's animal. @param {Badge} badge */
export const dubbing = (badge) =>
  hall("dubbing", [
    set(knight(badge, WORN), { x: 368, y: 80, width: 570, height: 360 }),
    svg(
      "g",
      { class: "sparks" },
      SPARKS.map(([x, y, size]) => use("signs", "star", { x, y, width: size, height: size })),
    ),
  ]);
