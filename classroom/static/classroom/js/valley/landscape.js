/**
 * The picture of a chapter's board, drawn from its `land` and its rows. One cell is 100 units.
 * Only what matters to play has an outline in ink, so that it stands out from the land.
 */
/** @import { Chapter } from "../connection/views.js" */
/** @import { Box } from "./layout.js" */
/** @import { Point } from "./outlines.js" */
import { use } from "../shared/art.js";
import { svg, times } from "../shared/dom.js";
import { PLACES } from "../shared/labels.js";
import { isPlace } from "./layout.js";
import { DIRECTIONS, noise, outline, rounded } from "./outlines.js";

// In cells. What is at the map's edge goes on beyond it, and water as far as a frame of any shape shows.
const WATER_BEYOND = 6;
const GROWTH_BEYOND = 2;
const SWAY = 16; // Small enough that a stepping stone stays inside its cell.
const BEND_STEPS = 6;

/** The letters that colour the ground, from the lowest layer up. */
const GROUNDS = { wood: "T", upland: "^n", rock: "^", crop: "=", paving: "H", sand: ":", water: "~3" };

/** What may stand on each letter's cell: the symbols to pick from, their size, and how many there are.
 * @type {Record<string, [string[], number, number]>} */
const GROWTH = {
  T: [["tree", "fir", "other-tree", "fir", "tree"], 78, 2],
  "^": [["peak"], 132, 1],
  n: [["hill"], 128, 1],
  H: [["house", "other-house"], 92, 1],
  "=": [["furrows"], 84, 1],
  "*": [["blooms"], 90, 1],
  "~": [["ripples"], 80, 1],
  ":": [["pebbles"], 80, 1],
  ".": [["blades"], 90, 1],
};

/** Lists the map's cells, and those up to `beyond` outside it, row by row.
 * @param {string[]} land @param {number} beyond @returns {Point[]} */
const cellsOf = (land, beyond) =>
  times(land.length + 2 * beyond, (y) =>
    times(land[0].length + 2 * beyond, (x) => /** @type {Point} */ ([x - beyond, y - beyond])),
  ).flat();

/** Returns the letter of a cell, or of the nearest one on the map. @param {string[]} land @param {Point} cell */
function letterAt(land, [x, y]) {
  const row = land[Math.max(0, Math.min(land.length - 1, y))];
  return row[Math.max(0, Math.min(row.length - 1, x))];
}

/** Returns the letter of the ground in a cell. Under the chapter's own scenery it is as on its left.
 * @param {string[]} land @param {Point} cell @returns {string} */
function groundAt(land, [x, y]) {
  const letter = letterAt(land, [x, y]);
  if (!"L12".includes(letter)) return letter;
  const left = x > 0 ? groundAt(land, [x - 1, y]) : ".";
  return GROUNDS.water.includes(left) ? "." : left;
}

/** @param {string[]} land */
function grounds(land) {
  return Object.entries(GROUNDS).flatMap(([name, letters]) => {
    const beyond = ["sand", "water"].includes(name) ? WATER_BEYOND : GROWTH_BEYOND;
    const d = outline(cellsOf(land, beyond).filter((cell) => letters.includes(groundAt(land, cell))));
    return [name === "water" && svg("path", { class: "shore", d }), svg("path", { class: name, d })];
  });
}

/** @param {number} x @param {number} y The middle. @param {number} size */
const around = (x, y, size) => ({
  x: Math.round(x - size / 2),
  y: Math.round(y - size / 2),
  width: size,
  height: size,
});

/** Draws what grows and stands beside the roads. @param {string[]} rows @param {Chapter} chapter */
function growth(rows, { key, land }) {
  const sheet = `chapters/${key}/map`;
  const [grown, own] = /** @type {Element[][]} */ ([[], []]);
  for (const [x, y] of cellsOf(land, GROWTH_BEYOND)) {
    const [letter, isOutside] = [letterAt(land, [x, y]), !land[y]?.[x]];
    if (letter in GROWTH && (isOutside || rows[y][x] === ".")) {
      const [symbols, size, count] = GROWTH[letter];
      for (let index = 0; index < count; index++) {
        const apart = (index - (count - 1) / 2) * 34;
        const [across, down] = [noise(x, y, 1) - 0.5, noise(x, y, 2) - 0.5].map((by) => by * 16);
        const symbol = symbols[Math.floor(noise(x, y, 3 + index) * symbols.length)];
        const side = (x + y) % 2 ? apart : -apart;
        grown.push(
          use("land", symbol, around(x * 100 + 50 + across + side, y * 100 + 44 + down + apart, size)),
        );
      }
    } else if (!isOutside && "123".includes(letter)) {
      own.push(use(sheet, `scenery-${letter}`, around(x * 100 + 50, y * 100 + 50, 84)));
    } else if (letter === "L" && land[y - 1]?.[x] === "L" && land[y]?.[x - 1] === "L") {
      own.push(use(sheet, "landmark", around(x * 100, y * 100, 204)));
    }
  }
  return [...grown, ...own];
}

/** Moves a point to one side and then the other along a road, so that a straight one winds.
 * @param {Point} point @returns {Point} */
const swayed = ([x, y]) => [x + SWAY * Math.sin(y / 62 + x / 270), y + SWAY * Math.sin(x / 62 - y / 230)];

/** Returns the road through a square: a bend between each two of its ways out.
 * @param {string[]} rows @param {Box} box */
function roadThrough(rows, { x, y }) {
  const ways = DIRECTIONS.filter(([dx, dy]) => (rows[y + dy]?.[x + dx] ?? ".") !== ".");
  /** @param {number} across @param {number} down From the square's middle. */
  const at = (across, down) => swayed([x * 100 + 50 + across, y * 100 + 50 + down]).map(Math.round);
  /** @param {Point} from @param {Point} to */
  const bend = (from, to) =>
    times(BEND_STEPS + 1, (step) => {
      const [back, ahead] = [50 * (1 - step / BEND_STEPS) ** 2, 50 * (step / BEND_STEPS) ** 2];
      return at(from[0] * back + to[0] * ahead, from[1] * back + to[1] * ahead);
    });
  // It runs on into the next square, so that no seam shows, and further under a place's rounded edge.
  /** @param {Point} way */
  const beyond = ([dx, dy]) => {
    const reach = rows[y + dy][x + dx] === "#" ? 56 : 90;
    return at(dx * reach, dy * reach);
  };
  return ways
    .flatMap((from, index) =>
      ways.slice(index + 1).map((to) => [beyond(from), ...bend(from, to), beyond(to)]),
    )
    .map((points) => `M${points.join(" ")}`)
    .join("");
}

/** Returns the outline of a box, with soft, uneven sides.
 * @param {Box} box @param {number} inset @param {number} wobble */
function pebble({ x, y, width, height }, inset, wobble) {
  const [across, down] = [width * 50 - inset, height * 50 - inset];
  const corners = [
    [-0.5, -1],
    [0.5, -1],
    [1, -0.5],
    [1, 0.5],
    [0.5, 1],
    [-0.5, 1],
    [-1, 0.5],
    [-1, -0.5],
  ];
  return rounded(
    corners.map(([dx, dy], index) => [
      (x + width / 2) * 100 + dx * across + (noise(x, y, index) - 0.5) * wobble,
      (y + height / 2) * 100 + dy * down + (noise(y, x, index) - 0.5) * wobble,
    ]),
  );
}

/** Returns a square's stone, which lies in the middle of the road. @param {Box} box */
function steppingStone(box) {
  const [x, y] = swayed([box.x * 100 + 50, box.y * 100 + 50]).map((middle) => (middle - 50) / 100);
  return pebble({ ...box, x, y }, 20, 7);
}

/** @param {string[]} rows @param {Record<string, Box>} spots @param {Chapter} chapter
 * @param {boolean} withNames Whether the places' names are written over them. */
export function landscape(rows, spots, chapter, withNames) {
  const places = Object.entries(spots).filter(([, box]) => isPlace(box));
  const squares = Object.values(spots).filter((box) => !isPlace(box));
  const isWet = (/** @type {Box} */ { x, y }) => GROUNDS.water.includes(chapter.land[y][x]);
  /** @param {string} name @param {string[]} parts */
  const path = (name, parts) => svg("path", { class: name, d: parts.join("") });
  /** @param {Box[]} boxes */
  const roads = (boxes) => boxes.map((box) => roadThrough(rows, box));
  const bridges = roads(squares.filter(isWet));
  const tracks = roads(squares.filter((box) => !isWet(box)));
  const clearings = places.map(([, box]) => pebble(box, -6, 12));
  const stones = squares.filter((box) => box !== spots.start).map(steppingStone);
  const top = withNames ? 24 : 4;
  return svg(
    "svg",
    {
      class: "scenery landscape",
      viewBox: `0 0 ${rows[0].length * 100} ${rows.length * 100}`,
      "aria-hidden": "true",
    },
    grounds(chapter.land),
    growth(rows, chapter),
    path("haze", ["M-1000-1000H3000V2000H-1000Z"]),
    path("track-edge", [...tracks, ...bridges]),
    path("bridge", bridges),
    path("planks", bridges),
    path("track", tracks),
    path("yard", clearings),
    path("square", stones),
    path("square start", [pebble(spots.start, 0, 0)]),
    use("valley", "start", around(spots.start.x * 100 + 50, spots.start.y * 100 + 50, 76)),
    places.map(([place, { x, y }]) => [
      use("valley", place, { x: x * 100, y: y * 100 + top, width: 300, height: 192 - top }),
      withNames && svg("text", { x: x * 100 + 150, y: y * 100 + 20 }, PLACES[place]),
    ]),
  );
}
