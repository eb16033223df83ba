/** Draws the parts that game/riddles/pictures/number_pictures.py declares. */
/** @import { TenFramePart } from "../connection/views.js" */
/** @import { Drawing } from "./drawing.js" */
import { svg, times } from "../shared/dom.js";

/** @param {TenFramePart} part @returns {Drawing} */
function tenFrame({ cells, filled }) {
  const nodes = times(cells, (index) =>
    svg("rect", {
      class: index < filled ? "gap" : "",
      x: (index % 5) * 100,
      y: Math.floor(index / 5) * 100,
      width: 96,
      height: 96,
    }),
  );
  return { width: 500, height: Math.ceil(cells / 5) * 100, nodes };
}

export const NUMBER_PICTURES = { ten_frame: tenFrame };
