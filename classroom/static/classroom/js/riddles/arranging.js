/** Draws the parts that hold other parts: grids, running totals, marks, labels and changes of size. */
/** @import { MarkedPart } from "../connection/views.js" */
/** @import { Drawing } from "./drawing.js" */
import { use } from "../shared/art.js";
import { svg } from "../shared/dom.js";
import { centred, lettering, placed } from "./drawing.js";

const CELL = 100;
const JOINT = 64; // The room for a sign or an arrow.

/** @param {Drawing} drawing @param {number} scale @returns {Drawing} */
export const scaled = (drawing, scale) => ({
  width: drawing.width * scale,
  height: drawing.height * scale,
  nodes: placed(drawing, 0, 0, scale),
});

/** @param {Drawing[]} cells @param {number} columns @param {boolean} isRuled @returns {Drawing} */
export function grid(cells, columns, isRuled) {
  const nodes = cells.flatMap((cell, index) => {
    const [x, y] = [(index % columns) * CELL, Math.floor(index / columns) * CELL];
    const fitted = scaled(cell, (isRuled ? 88 : 94) / Math.max(CELL, cell.width, cell.height));
    return [
      isRuled && svg("rect", { class: "card-face", x, y, width: CELL, height: CELL }),
      centred(fitted, x + CELL / 2, y + CELL / 2),
    ];
  });
  return { width: columns * CELL, height: Math.ceil(cells.length / columns) * CELL, nodes };
}

/** @param {Drawing[]} parts @param {string} sign @param {Drawing[]} totals @returns {Drawing} */
export function runningTotals(parts, sign, totals) {
  const width = Math.max(...[...parts, ...totals].map((each) => each.width));
  const height = Math.max(...parts.map((each) => each.height));
  const level = height + 66;
  const nodes = parts.flatMap((part, index) => {
    const left = index * (width + JOINT);
    const pair = [
      centred(part, left + width / 2, height / 2),
      centred(totals[index], left + width / 2, level),
    ];
    if (!index) return pair;
    const arrow = use("signs", "arrow", { x: left - JOINT + 4, y: level - 28, width: 56, height: 56 });
    return [centred(lettering(sign, 64), left - JOINT / 2, height / 2), arrow, ...pair];
  });
  return { width: parts.length * (width + JOINT) - JOINT, height: level + 50, nodes };
}

/** @param {Drawing} symbol @param {string} label @returns {Drawing} */
export function labelled(symbol, label) {
  const writing = lettering(label, [52, 40, 32][Math.min(label.length, 3) - 1]);
  return { ...symbol, nodes: [svg("g", {}, symbol.nodes), centred(writing, 50, 51)] };
}

/** Draws a box with room to spare round a drawing, and at its left a point `point` long.
 * @param {Drawing} drawing @param {number} spare @param {number} point @returns {Drawing} */
function boxed(drawing, spare, point = 0) {
  const [width, height] = [drawing.width + 2 * spare + point, drawing.height + spare];
  const box = point
    ? [
        svg("path", { class: "card-face", d: `M0 ${height / 2}L${point} 0H${width}V${height}H${point}Z` }),
        svg("circle", { class: "pip", cx: point * 0.65, cy: height / 2, r: 7 }),
      ]
    : [svg("rect", { class: "card-face", width, height, rx: 24 })];
  return { width, height, nodes: [...box, placed(drawing, spare + point, spare / 2)] };
}

/** Draws a wrong choice so that it is not what catches the eye. @param {Drawing} drawing @returns {Drawing} */
function wrong(drawing) {
  const small = scaled(drawing, 0.6);
  const [width, height, cross] = [small.width + 24, small.height + 24, 48];
  const card = svg(
    "g",
    { class: "wrong-card", transform: `translate(${cross / 3} ${cross / 2})` },
    svg("rect", { width, height, rx: 10 }),
    placed(small, 12, 12),
  );
  const sign = use("signs", "cross", { x: width - cross / 6, width: cross, height: cross });
  return { width: width + (cross * 5) / 6, height: height + cross, nodes: [card, sign] };
}

/** @type {Record<MarkedPart["mark"], (drawing: Drawing) => Drawing>} */
export const MARKS = {
  boxed: (drawing) => boxed(drawing, 14),
  tag: (drawing) => boxed(scaled(drawing, 0.85), 8, 34),
  lit: (drawing) => ({
    width: CELL,
    height: CELL,
    nodes: [
      svg("rect", { class: "lit", width: CELL, height: CELL, rx: 16 }),
      centred(scaled(drawing, 88 / Math.max(CELL, drawing.width)), CELL / 2, CELL / 2),
    ],
  }),
  next: (drawing) => ({
    width: CELL,
    height: CELL,
    nodes: [
      centred(drawing, CELL / 2, CELL / 2),
      svg("path", { class: "onward", d: "M-15 27L17 50L-15 73Z" }),
    ],
  }),
  wrong,
  crossed: ({ width, height, nodes }) => ({
    width,
    height,
    nodes: [
      svg("g", { class: "is-faint" }, nodes),
      svg("path", {
        class: "cross",
        d: `M12 12L${width - 12} ${height - 12}M${width - 12} 12L12 ${height - 12}`,
      }),
    ],
  }),
};
