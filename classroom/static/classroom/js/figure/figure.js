/** The animated squire who shows how an exercise is done. */
import { createBody } from "./body.js";
import { MOVEMENTS } from "./movements.js";
import { propPoints } from "./props.js";
import { set } from "./shapes.js";
import { add, solve } from "./skeleton.js";
import { timeline } from "./timeline.js";

/**
 * Returns the square viewBox that holds a whole repeat.
 * @param {ReturnType<typeof timeline>} poseAt @param {boolean} seated
 * @param {import("./movements.js").Movement} movement
 */
function frame(poseAt, seated, { costume: dressed, props = {} }) {
  const points = [
    [-46, 2],
    [46, 2],
  ];
  for (let i = 0; i < 40; i++) {
    const pose = poseAt(i / 40);
    const joints = solve(pose, seated);
    const { sides, head, trunk } = joints;
    for (const name in props) points.push(...propPoints(name, joints, pose, seated));
    points.push(...sides.flatMap((side) => Object.values(side).flat()));
    points.push(add(head, [-30, dressed ? -38 : -20]), add(head, [30, 0]));
    if (dressed) points.push(add(trunk(0, 4, -10), [-58, 0]));
  }
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const size = Math.max(right - left, bottom - top) + 28;
  return [(left + right - size) / 2, bottom + 12 - size, size, size].map(Math.round).join(" ");
}

/**
 * Builds the squire doing a movement. It shows its key pose until `pose(t)` draws fraction t of one repeat.
 * @param {string} movement An id in MOVEMENTS.
 */
export function createFigure(movement, { seated = false, quiet = false } = {}) {
  const data = MOVEMENTS[movement];
  if (!data) throw new Error(`The figure has no movement called ${movement}`);
  const form = (seated && data.seated) || (quiet && data.quiet) || data.standing;
  const poseAt = timeline(form, seated, data.props);
  const element = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  set(element, {
    class: "figure",
    "aria-hidden": "true",
    viewBox: frame(poseAt, seated, data),
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  const draw = createBody(element, seated, data);
  /** @param {number} t */
  function pose(t) {
    const now = poseAt(t);
    draw(solve(now, seated), now);
  }
  pose((data.still ?? 50) / 100);
  return { element, pose };
}
