// Draws the pretend things that make a mime easy to name.
import { PROPS } from "./prop-art.js";
import { group, line, oval, path, place, set, tube } from "./shapes.js";
import { RAD, add, mix } from "./skeleton.js";

/** @typedef {import("./skeleton.js").Joints} Joints @typedef {import("./timeline.js").Pose} Pose */

/** @param {string} name @param {Joints} joints @param {Pose} pose @param {boolean} seated */
function locate(name, { sides, head }, pose, seated) {
  const [handL, handR] = sides.map(({ hand }) => hand[1]);
  const waist = [0, seated ? -37 : -60];
  const anchors = { handL, handR, hands: mix(handL, handR, 0.5), head, waist, floor: [0, 0] };
  const [right, up, turned, shrunk] = pose[name];
  const flip = name.endsWith("L") ? -1 : 1;
  const [degrees, size] = [turned * flip, 1 - shrunk];
  const origin = add(anchors[PROPS[name].at], [right * flip, -up]);
  const [sin, cos] = [Math.sin(degrees * RAD), Math.cos(degrees * RAD)];
  /** @param {number[]} point */
  const onScreen = ([x, y]) => add(origin, [flip * x * cos - y * sin, flip * x * sin + y * cos], size);
  return { anchors, origin, degrees, size, flip, onScreen };
}

/**
 * Points on the screen that span a prop.
 * @param {string} name @param {Joints} joints @param {Pose} pose @param {boolean} seated
 */
export function propPoints(name, joints, pose, seated) {
  return PROPS[name].art
    .flatMap(([, shape]) => {
      if (Array.isArray(shape))
        return [-1, 1].map((out) => add(shape.slice(0, 2), [shape[2], shape[2]], out));
      return (shape.match(/-?\d+ ?-?\d+/g) ?? []).map((pair) => (pair.match(/-?\d+/g) ?? []).map(Number));
    })
    .map(locate(name, joints, pose, seated).onScreen);
}

/**
 * @param {Element} svg @param {string[]} names @param {boolean} seated @param {string} [layer]
 * @returns {import("./body.js").Part[]}
 */
export function createProps(svg, names, seated, layer) {
  return names
    .filter((name) => PROPS[name].layer === layer)
    .map((name) => {
      const { art, table, cord } = PROPS[name];
      const stand = table && tube(svg, "wood", 5);
      const root = group(svg);
      for (const [colour, shape, width] of art) {
        const d = Array.isArray(shape) ? oval(shape[0], shape[1], shape[2], shape[3]) : shape;
        if (width) tube(root, colour, width)(d);
        else path(root, d, colour);
      }
      const string = cord && path(svg, "");
      return (joints, pose) => {
        const { anchors, origin, degrees, size, flip, onScreen } = locate(name, joints, pose, seated);
        const [x, y] = origin;
        place(root, origin, degrees, size * flip, size);
        if (stand) stand(`M${x - 16} 0V${y}m-8 0h48m-8 0V0`);
        if (string) set(string, { d: line(cord.from.flatMap((end) => [onScreen(end), anchors[cord.to]])) });
      };
    });
}
