/** A child's own animal as a knight. */
/** @import { Badge } from "../connection/views.js" */
import { use } from "../shared/art.js";
import { html, svg, withVariables } from "../shared/dom.js";
import { KIT } from "../shared/labels.js";

// templates/teacher/parts/knight.html puts the same layers together for the diploma.
const WHOLE = { width: 570, height: 360 };
const FACE = { x: 155, y: 12, width: 190, height: 190 };
const SHIELD = { x: 274, y: 196, width: 96, height: 96 };

/** Builds a knight with these cards of the kit. @param {Pick<Badge, "animal" | "shape">} badge */
export const knight = ({ animal, shape }, cards = KIT) =>
  svg(
    "svg",
    {
      class: "knight-picture",
      viewBox: `0 0 ${WHOLE.width} ${WHOLE.height}`,
      preserveAspectRatio: "xMidYMax",
      "data-animal": animal,
      "data-shape": shape,
      "aria-hidden": "true",
    },
    ["cape", animal, "body"].map((layer) => use("knight", layer, WHOLE)),
    svg(
      "g",
      { class: "earned" },
      cards.map((card, order) => withVariables(use("knight", card, WHOLE), { order })),
    ),
    use("pawns", animal, FACE),
    use("pawns", `shield-${shape}`, SHIELD),
    use("pawns", animal, SHIELD),
  );

/** Lays out cards with a knight on each, in even rows. Safari 15 cannot work a column count out in CSS.
 * @param {HTMLElement[]} cards */
export function knightList(cards) {
  const knights = Math.max(1, cards.length);
  const across = knights > 3 ? Math.ceil(knights / 2) : knights;
  return withVariables(html("ul", "knight-list", cards), { knights, across, upright: knights > 2 ? 2 : 1 });
}
