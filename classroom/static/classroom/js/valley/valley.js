/** Draws a board, with its pawns and an overlay for tap targets. It knows no rules. */
/** @import { Valley } from "../connection/views.js" */
import { html, withVariables } from "../shared/dom.js";
import { dieTable } from "../shared/faces.js";
import { landscape } from "./landscape.js";
import { boxes, growthOf, isPlace } from "./layout.js";
import { createPawns } from "./pawns.js";
import { scenery } from "./scenery.js";
import { createTwist } from "./twist.js";

const LEAST_TARGET_PX = 64;
const LEAST_NAMED_PX = 26; // In a smaller cell, a place's name could not be read.
const MARGIN = 0.25;
const MARGIN_FOR_DIE_TABLES = 1.3;

/** @param {Valley} valley */
export function createValley(valley, { withDieTables = false, withNames = false } = {}) {
  const { chapter } = valley;
  const [columns, rows] = [valley.rows[0].length, valley.rows.length];
  const spots = boxes(valley);
  const pawns = createPawns(spots);
  const overlay = html("div", "overlay");

  /** Lays an element over a spot. @template {HTMLElement} E @param {string} spot @param {E} element */
  const over = (spot, element) =>
    withVariables(element, { ...spots[spot], ...growthOf(spots[spot], columns, rows) });

  const twist = chapter && createTwist(chapter, over);

  /** Builds each place's die table, in the margin nearest to the place. */
  const dieTables = () =>
    Object.entries(spots)
      .filter(([, box]) => isPlace(box))
      .map(([spot, box]) => {
        const side =
          box.y === 0 ? "top" : box.y + box.height === rows ? "bottom" : box.x === 0 ? "left" : "right";
        return over(spot, html("div", `die-table ${side}`, dieTable(valley, spot)));
      });

  const field = html(
    "div",
    "field",
    chapter ? landscape(valley.rows, spots, chapter, withNames) : scenery(valley.rows, spots),
    withDieTables && dieTables(),
    pawns.element,
    overlay,
    twist?.element,
  );
  const element = html(
    "div",
    { class: "valley has-small-squares", "data-season": chapter?.season },
    withVariables(field, { columns, rows }),
  );
  new ResizeObserver(([{ contentRect: frame }]) => {
    const margins = 2 * (withDieTables ? MARGIN_FOR_DIE_TABLES : MARGIN);
    const cell = Math.min(frame.width / (columns + margins), frame.height / (rows + margins));
    withVariables(field, { cell: `${cell}px` });
    element.classList.toggle("has-names", cell >= LEAST_NAMED_PX);
    element.classList.toggle("has-small-squares", cell < LEAST_TARGET_PX);
  }).observe(element);

  return { element, overlay, over, showPawns: pawns.show, showTwist: twist?.show };
}
