/** The kingdom: one picture of all that a class has built. */
/** @import { Building, Kingdom, KingdomSpot } from "../connection/views.js" */
import { use } from "../shared/art.js";
import { svg } from "../shared/dom.js";
import { _, plural } from "../shared/i18n.js";
import { BUILDING, building } from "./art.js";

const SHEET = "chapters/kingdom";
const FOOT = 288; // Where a building meets the ground, in its own box.

/** Each ornament's symbol, and where its first, second and third stand round a building. */
const ORNAMENTS = /** @type {const} */ ([
  {
    kind: "flags",
    symbol: "flag",
    height: 180,
    stands: [
      [-36, 96, "red"],
      [384, 96, "blue"],
      [414, 140, "gold"],
    ],
  },
  {
    kind: "lights",
    symbol: "light",
    height: 126,
    stands: [
      [-72, 176, "gold"],
      [338, 180, "gold"],
      [-14, 184, "gold"],
    ],
  },
  {
    kind: "flowers",
    symbol: "flowers",
    height: 54,
    stands: [
      [40, 268, "pink"],
      [272, 268, "red"],
      [-50, 276, "gold"],
    ],
  },
]);

/** @param {Building} built */
const ornaments = (built) =>
  ORNAMENTS.flatMap(({ kind, symbol, height, stands }) =>
    stands
      .slice(0, built[kind])
      .map(([x, y, colour]) =>
        use(SHEET, symbol, { class: kind, x, y, width: 90, height, color: `var(--${colour})` }),
      ),
  );

/** @param {number} stones */
const plaque = (stones) =>
  svg(
    "g",
    { class: "plaque" },
    svg("rect", { x: 112, y: 288, width: 176, height: 56, rx: 24 }),
    use("signs", "stone", { x: 122, y: 293, width: 46, height: 46 }),
    svg("text", { x: 224, y: 331 }, String(stones)),
  );

/** Draws a chapter's spot: its building, its silhouette if it comes next, or else a grove.
 * @param {Kingdom} kingdom @param {KingdomSpot} spot */
function onSpot({ buildings, today, next }, { chapter: key, is_on_water: isOnWater }) {
  const built = buildings.find(({ chapter }) => chapter === key);
  const coming = buildings.some(({ chapter }) => chapter === today) ? next : today;
  if (built) {
    return svg(
      "g",
      { class: key === today ? "built is-today" : "built", "data-chapter": key },
      svg("ellipse", { class: "plot", cx: 200, cy: FOOT, rx: 250, ry: 40 }),
      building(key, built.choice),
      ornaments(built),
      plaque(built.stones),
    );
  }
  if (key !== coming) return !isOnWater && use(SHEET, "grove", BUILDING);
  return svg(
    "g",
    { class: "coming", "data-chapter": key },
    building(key, 0, { class: "silhouette" }),
    svg("text", { x: 200, y: 262 }, "?"),
  );
}

/** Returns the transform that stands a building's box on a spot. @param {KingdomSpot} spot */
const standingOn = ({ x, y, scale }) =>
  `translate(${x} ${y}) scale(${scale}) translate(${-BUILDING.width / 2} ${-FOOT})`;

/** @param {Building} built */
const inWords = ({ name, stones }) => `${name}, ${plural("%(count)s stone", "%(count)s stones", stones)}`;

/** Builds the kingdom's picture, which is 2:1. @param {Kingdom} kingdom */
export function kingdomPicture(kingdom) {
  const carries = _("Our class carries");
  const label = [`${carries} ${kingdom.rank.name}`, ...kingdom.buildings.map(inWords)].join(". ");
  return svg(
    "svg",
    { class: "kingdom", viewBox: "-4 -4 1608 808", role: "img", "aria-label": label },
    use(SHEET, "land", { width: 1600, height: 800 }),
    svg("rect", { class: "border", width: 1600, height: 800, rx: 4 }),
    kingdom.spots.map((spot) => svg("g", { transform: standingOn(spot) }, onSpot(kingdom, spot))),
    use("signs", "crown", { x: 20, y: 10, width: 76, height: 76 }),
    svg(
      "text",
      { class: "rank" },
      svg("tspan", { x: 108, y: 42 }, `${carries} `),
      svg("tspan", { x: 108, y: 88 }, kingdom.rank.name),
    ),
  );
}
