/** Draws the chair and the wheelchair. Each has a part behind the child, and the wheelchair one in front. */
import { hull, line, path, solid, tube } from "./shapes.js";
import { RAD } from "./skeleton.js";

/** @typedef {import("./skeleton.js").Point} Point @typedef {(point: Point) => Point} Project */

/** Returns the corners of a box between two opposite ones. @param {Point} a @param {Point} b */
const corners = (a, b) =>
  [a, b].flatMap(([x]) => [a, b].flatMap(([, y]) => [a, b].map(([, , z]) => [x, y, z])));

/** @param {Element} behind @param {Project} project */
export function drawChair(behind, project) {
  /** @param {string} colour @param {Point} a @param {Point} b */
  const box = (colour, a, b) => path(behind, hull(corners(a, b).map(project)), colour);
  /** @param {number} x @param {number} z @param {number} height */
  const post = (x, z, height) => box("wood", [x - 2.5, 0, z - 2.5], [x + 2.5, height, z + 2.5]);
  post(23, -18, 96);
  post(23, 24, 32);
  box("pine", [-23, 36, -18], [23, 92, -18]);
  post(-23, -18, 96);
  box("wood", [-23, 11, -16], [-23, 15, 22]);
  post(-23, 24, 32);
  box("wood", [-26, 29, -20], [26, 36, 27]);
  box("pine", [-26, 36, -20], [26, 36, 27]);
}

/** @param {Element} behind @param {Element} before @param {Project} project */
export function drawWheelchair(behind, before, project) {
  /** @param {Point[]} points */
  const through = (...points) => line(points.map(project));
  /** Returns points round a wheel. @param {Point} hub @param {number} radius @param {number} count */
  const rim = ([x, y, z], radius, count) =>
    Array.from({ length: count }, (_, i) => (i * 360 * RAD) / count).map((angle) => [
      x,
      y + radius * Math.cos(angle),
      z + radius * Math.sin(angle),
    ]);
  /** @param {Element} layer @param {number} x */
  function wheel(layer, x) {
    const hub = [x, 27, -8];
    const tyre = `${through(...rim(hub, 25, 32))}Z`;
    path(layer, tyre, "paper", "");
    const spokes = rim(hub, 24, 10).map((end) => through(hub, end));
    path(layer, spokes.join(""), "", "slate", 1.2);
    tube(layer, "slate", 3)(tyre);
    path(layer, `${through(...rim(hub, 19, 32))}Z`, "", "stone", 2.2);
    path(layer, `${through(...rim(hub, 4, 12))}Z`, "gold");
  }
  /** Draws one side's frame, from its handle to the footrest, and its caster. @param {number} x */
  function frame(x) {
    solid(behind, "slate")(hull(rim([x, 6, 31], 4.5, 12).map(project)));
    const bar = through([x, 86, -30], [x, 86, -20], [x, 34, -16], [x, 34, 26], [x, 14, 31], [x, 7, 44]);
    tube(behind, "sky", 3)(bar + through([x, 14, 31], [x, 6, 31]));
    tube(behind, "slate", 4)(through([x, 86, -33], [x, 86, -25]));
  }
  wheel(behind, 26);
  frame(20);
  solid(behind, "ink")(hull(corners([-19, 38, -18], [19, 78, -18]).map(project)));
  solid(behind, "ink")(hull(corners([-19, 33, -16], [19, 37, 23]).map(project)));
  solid(behind, "stone")(hull(corners([-18, 5, 38], [18, 5, 56]).map(project)));
  frame(-20);
  wheel(before, -26);
}
