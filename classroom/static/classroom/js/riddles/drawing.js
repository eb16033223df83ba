/** The pieces from which riddles' pictures are built. A symbol is 100 units square. */
/** @typedef {{ width: number, height: number, nodes: import("../shared/dom.js").Child }} Drawing */
import { svg } from "../shared/dom.js";

const GAP = 24;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** Places a drawing by its top left corner. @param {Drawing} drawing @param {number} x @param {number} y */
export const placed = (drawing, x, y, scale = 1) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, drawing.nodes);

/** Places a drawing by its middle. @param {Drawing} drawing @param {number} x @param {number} y */
export const centred = (drawing, x, y) => placed(drawing, x - drawing.width / 2, y - drawing.height / 2);

/** Draws one line of text, as wide as this device's font makes it. @param {string} text @returns {Drawing} */
export function lettering(text, size = 80, look = "") {
  ruler.font = `900 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  const { width } = ruler.measureText(text);
  const attributes = { class: `lettering ${look}`, x: width / 2, y: size * 0.96, "font-size": size };
  return { width, height: size * 1.25, nodes: svg("text", attributes, text) };
}

/** Draws the box that stands for what is asked. @returns {Drawing} */
export function gap(size = 80) {
  const mark = lettering("?", size * 0.8);
  const side = size * 1.15;
  const box = svg("rect", { class: "gap", x: 2, y: size * 0.05, width: side, height: side, rx: size / 5 });
  return {
    width: side + 4,
    height: size * 1.25,
    nodes: [box, placed(mark, (side + 4 - mark.width) / 2, size * 0.13)],
  };
}

/** @param {Drawing[]} drawings @returns {Drawing} */
export function sideBySide(drawings, space = GAP) {
  const height = Math.max(...drawings.map((each) => each.height));
  let width = -space;
  const nodes = drawings.map((each) => {
    width += space + each.width;
    return placed(each, width - each.width, (height - each.height) / 2);
  });
  return { width, height, nodes };
}

/** @param {Drawing[]} drawings @returns {Drawing} */
export function oneUnderAnother(drawings, space = GAP) {
  const width = Math.max(...drawings.map((each) => each.width));
  let height = -space;
  const nodes = drawings.map((each) => {
    height += space + each.height;
    return placed(each, (width - each.width) / 2, height - each.height);
  });
  return { width, height, nodes };
}
