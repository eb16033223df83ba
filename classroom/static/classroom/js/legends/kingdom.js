/** The kingdom: one picture of all that a class has built. */
/** @import { Building, Kingdom } from "../connection/views.js" */
import { use } from "../shared/art.js";
import { svg } from "../shared/dom.js";
import { plural } from "../shared/i18n.js";
import { BUILDING, building } from "./art.js";

const SHEET = "chapters/kingdom";
const FOOT = 288; // Where a building meets the ground, in its own box.

/** Each chapter's spot, from the back to the front: the middle of its foot, and its scale.
 * @type {Record<string, [number, number, number]>} */
const SPOTS = {
  valley: [790, 280, 0.86],
  giewont: [280, 300, 0.66],
  jurata: [1380, 334, 0.68],
  mermaid: [1000, 530, 0.68],
  ring: [190, 530, 0.66],
  eagle: [600, 530, 0.68],
  basilisk: [1410, 566, 0.62],
  dragon: [340, 756, 0.6],
  gingerbread: [780, 756, 0.64],
  goats: [1270, 756, 0.62],
};

/** Where the first, second and third of each ornament stand round a building, and their colours.
 * @type {Record<"flags" | "lights" | "flowers", [string, number, number, [number, number, string][]]>} */
const ORNAMENTS = {
  flags: [
    "flag",
    90,
    180,
    [
      [-36, 96, "red"],
      [384, 96, "blue"],
      [414, 140, "gold"],
    ],
  ],
  lights: [
    "light",
    90,
    126,
    [
      [-72, 176],
      [338, 180],
      [-14, 184],
    ].map(([x, y]) => [x, y, "gold"]),
  ],
  flowers: [
    "flowers",
    90,
    54,
    [
      [40, 268, "pink"],
      [272, 268, "red"],
      [-50, 276, "gold"],
    ],
  ],
};

/** @param {Building} built */
const ornaments = (built) =>
  Object.entries(ORNAMENTS).flatMap(([kind, [symbol, width, height, stands]]) =>
    stands
      .slice(0, built[/** @type {keyof typeof ORNAMENTS} */ (kind)])
      .map(([x, y, colour]) =>
        use(SHEET, symbol, { class: kind, x, y, width, height, color: `var(--${colour})` }),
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
 * @param {Kingdom} kingdom @param {string} key */
function spot({ buildings, today, next }, key) {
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
  if (key !== coming) return key !== "mermaid" && use(SHEET, "grove", BUILDING); // Her spot is the river.
  return svg(
    "g",
    { class: "coming", "data-chapter": key },
    building(key, 0, { class: "silhouette" }),
    svg("text", { x: 200, y: 262 }, "?"),
  );
}

/** @param {Building} built */
const inWords = ({ name, stones }) => `${name}, ${plural("%(count)s stone", "%(count)s stones", stones)}`;

/** Builds the kingdom's picture, which is 2:1. @param {Kingdom} kingdom */
export function kingdomPicture(kingdom) {
  const label = [kingdom.rank.name, ...kingdom.buildings.map(inWords)].join(". ");
  return svg(
    "svg",
    { class: "kingdom", viewBox: "-4 -4 1608 808", role: "img", "aria-label": label },
    use(SHEET, "land", { width: 1600, height: 800 }),
    svg("rect", { class: "border", width: 1600, height: 800, rx: 4 }),
    Object.entries(SPOTS).map(([key, [x, y, scale]]) =>
      svg(
        "g",
        { transform: `translate(${x} ${y}) scale(${scale}) translate(${-BUILDING.width / 2} ${-FOOT})` },
        spot(kingdom, key),
      ),
    ),
    use("signs", "crown", { x: 20, y: 10, width: 76, height: 76 }),
    svg("text", { class: "rank", x: 108, y: 68 }, kingdom.rank.name),
  );
}
