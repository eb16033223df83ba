/** The plain picture of a board with no chapter, drawn from its rows. One cell is 100 units. */
import { use } from "../shared/art.js";
import { svg } from "../shared/dom.js";
import { isPlace } from "./layout.js";

const GROWTH = [
  "oak",
  "flowers",
  "pine",
  "sheep",
  "tufts",
  "apple_tree",
  "bush",
  "mushrooms",
  "pine",
  "haystack",
  "rocks",
];
const POND = { width: 3, height: 2 };

/** @param {import("./layout.js").Box} box @param {number} inset */
const frame = ({ x, y, width, height }, inset = 0) => ({
  x: x * 100 + inset,
  y: y * 100 + inset,
  width: width * 100 - 2 * inset,
  height: height * 100 - 2 * inset,
});

/** Returns one path of every stretch of road between two cells that touch. @param {string[]} rows */
function roads(rows) {
  const stretches = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      const joins = (other = ".") => letter !== "." && other !== "." && (letter !== other || letter === "#");
      const from = `M${x * 100 + 50} ${y * 100 + 50}`;
      return [joins(row[x + 1]) ? `${from}h100` : "", joins(rows[y + 1]?.[x]) ? `${from}v100` : ""];
    }),
  );
  return stretches.join("");
}

/** Draws trees and such on the grass, the same on every screen, and a pond if one fits.
 * @param {string[]} rows */
function meadows(rows) {
  const grass = rows.flatMap((row, y) => [...row].flatMap((letter, x) => (letter === "." ? [{ x, y }] : [])));
  /** @param {{ x: number, y: number }} corner @param {{ x: number, y: number }} cell */
  const covers = (corner, { x, y }) =>
    x >= corner.x && x < corner.x + POND.width && y >= corner.y && y < corner.y + POND.height;
  const corners = grass.filter(
    (corner) => grass.filter((cell) => covers(corner, cell)).length === POND.width * POND.height,
  );
  const pond = corners[Math.floor(corners.length / 2)];
  const growth = grass
    .filter((cell) => !(pond && covers(pond, cell)))
    .map(
      ({ x, y }, index) =>
        index % 4 !== 3 &&
        use("valley", GROWTH[(x * 5 + y * 3) % GROWTH.length], frame({ x, y, width: 1, height: 1 }, 13)),
    );
  return [pond && use("valley", "pond", frame({ ...pond, ...POND }, 12)), ...growth];
}

/** @param {string[]} rows @param {Record<string, import("./layout.js").Box>} spots */
export function scenery(rows, spots) {
  const d = roads(rows);
  const viewBox = `0 0 ${rows[0].length * 100} ${rows.length * 100}`;
  return svg(
    "svg",
    { class: "scenery", viewBox, "aria-hidden": "true" },
    meadows(rows),
    svg("path", { class: "road-edge", d }),
    svg("path", { class: "road", d }),
    Object.entries(spots).map(([spot, box]) =>
      isPlace(box)
        ? [svg("rect", { class: "clearing", rx: 36, ...frame(box, 2) }), use("valley", spot, frame(box, 9))]
        : [
            svg("rect", {
              class: spot === "start" ? "square start" : "square",
              rx: 24,
              ...frame(box, spot === "start" ? 2 : 13),
            }),
            spot === "start" && use("valley", "start", frame(box, 10)),
          ],
    ),
  );
}
