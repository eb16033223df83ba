/** Draws the props: the pretend things that make a mime easy to recognise. */
import { PROPS } from "./prop-art.js";
import { group, line, oval, path, place, set, tube } from "./shapes.js";
import { RAD, add, mix, waistHeight } from "./skeleton.js";

/** @typedef {import("./skeleton.js").Joints} Joints @typedef {import("./timeline.js").Pose} Pose */

/** @param {string} name @param {Joints} joints @param {Pose} pose @param {boolean} seated */
function locate(name, { sides, head, headTilt, hips }, pose, seated) {
  const [handL, handR] = sides.map(({ palm }) => palm);
  const waist = [0, -waistHeight(seated)];
  const anchors = {
    handL,
    handR,
    hands: mix(handL, handR, 0.5),
    head,
    hips,
    waist,
    floor: [0, 0],
  };
  const { at, spin = 0 } = PROPS[name];
  const [right, up, turned, shrunk, faded, squashed] = pose[name];
  const flip = name.endsWith("L") ? -1 : 1;
  const degrees = (turned + spin * pose.time[0]) * flip + (at === "head" ? headTilt : 0);
  // Hide a very small or faint prop, which would show as a speck.
  const size = shrunk > 0.8 || faded > 0.95 ? 0 : 1 - shrunk;
  const [width, height] = [size * flip, size * (1 - squashed)];
  const origin = add(anchors[at], [right * flip, -up]);
  const [sin, cos] = [Math.sin(degrees * RAD), Math.cos(degrees * RAD)];
  /** @param {number[]} point */
  const onScreen = ([x, y]) => add(add(origin, [cos, sin], x * width), [-sin, cos], y * height);
  return { anchors, origin, degrees, width, height, faded, onScreen };
}

/** @param {string} name @param {boolean} seated */
function shapesOf(name, seated) {
  const { art } = PROPS[name];
  return Array.isArray(art) ? art : art(waistHeight(seated));
}

/**
 * Returns points on the screen that span a prop.
 * @param {string} name @param {Joints} joints @param {Pose} pose @param {boolean} seated
 */
export function propPoints(name, joints, pose, seated) {
  return shapesOf(name, seated)
    .flatMap(([, shape]) => {
      if (Array.isArray(shape))
        return [-1, 1].map((out) => add(shape.slice(0, 2), [shape[2], shape[3] ?? shape[2]], out));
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
      const { table, cord } = PROPS[name];
      const stand = table && tube(svg, "wood", 5);
      const root = group(svg);
      for (const [colour, shape, width] of shapesOf(name, seated)) {
        const d = Array.isArray(shape) ? oval(shape[0], shape[1], shape[2], shape[3]) : shape;
        if (width === undefined) path(root, d, colour);
        else if (width > 0) tube(root, colour, width)(d);
        else if (width < 0) path(root, d, "", colour, -width);
        else path(root, d, colour, "");
      }
      const string = cord && path(svg, "");
      return (joints, pose) => {
        const { anchors, origin, degrees, width, height, faded, onScreen } = locate(
          name,
          joints,
          pose,
          seated,
        );
        const [x, y] = origin;
        place(root, origin, degrees, width, height);
        set(root, { opacity: (1 - faded).toFixed(2) });
        if (stand) stand(`M${x - 16} 0V${y}m-8 0h48m-8 0V0`);
        if (!string) return;
        const ends = cord.from.map(onScreen);
        const held = mix(anchors[cord.to], mix(ends[0], ends[ends.length - 1], 0.5), pose.loosed[0]);
        set(string, { d: line(ends.flatMap((end) => [end, held])) });
      };
    });
}
