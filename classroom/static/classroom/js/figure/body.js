// Builds the squire once, back to front. Each part returns the function that moves it.
import { createHead } from "./head.js";
import { createProps } from "./props.js";
import { group, hull, line, oval, path, place, set, tube } from "./shapes.js";
import { RAD, add, mix } from "./skeleton.js";

/** @typedef {(joints: import("./skeleton.js").Joints, pose: import("./timeline.js").Pose) => void} Part */

const HAND = "M-3-4Q1-12 4-9Q5-7 4-5C18-7 18 6 4 5.5Q-6 6-3-4Z";
const PAW = `${oval(3, 0, 8, 7)}M7-2.5h3M7 2.5h3`;
const BADGE = "M-6-6H6V0Q6 6 0 8Q-6 6-6 0Z";
const BELLY = `${oval(0, 10, 10, 19)}M-8 1H8M-10 10H10M-8 19H8`;
const CLAWS = "M5-8 18-10 10-3 21 0 10 3 18 10 5 8Z";

const SQUIRE = { hose: "blue", boot: "slate", sleeve: "gold", tunic: "red", skin: "peach" };
const DRAGON = { hose: "leaf", boot: "leaf", sleeve: "grass", tunic: "leaf", skin: "grass" };
/** @param {string} [costume] */
const colours = (costume) => (costume === "dragon" ? DRAGON : SQUIRE);

/** @param {Element} svg @returns {Part} */
function chair(svg) {
  const [legs, back, seat] = [tube(svg, "wood", 4), tube(svg, "sand", 4, true), tube(svg, "wood", 4, true)];
  return ({ projectLegs: project }) => {
    const posts = [
      [-25, -16],
      [25, -16],
      [21, 14],
      [-21, 14],
    ];
    legs(
      posts
        .map(([x, z]) =>
          line(
            [
              [x, 1, z],
              [x, z < 0 ? 76 : 29, z],
            ].map(project),
          ),
        )
        .join(""),
    );
    back(
      hull(
        [-25, 25]
          .flatMap((x) => [
            [x, 58, -16],
            [x, 76, -16],
          ])
          .map(project),
      ),
    );
    seat(hull(posts.map(([x, z]) => project([x, 29, z]))));
  };
}

/** @param {Element} svg @param {string} costume @returns {Part} */
function tail(svg, costume) {
  const root = group(svg);
  if (costume === "dog") path(root, "M4 4Q-40 6-40-32Q-24-10 4-8Z", "slate");
  else if (costume === "dragon") {
    path(root, "M-6-10-14-20-19-6-28-15-30-2-35-14-44-12-62-26-54-44-38-30-44-24Z", "orange");
    path(root, "M6-16Q-40 8-49-28Q-62 26 6 10Z", "leaf");
  } else tube(root, "orange", 6)("M0 0C-34 14-46-4-42-22S-46-50-54-42");
  return ({ trunk }, { wag }) => place(root, trunk(0, 4, -10), wag[0]);
}

/** @param {Element} svg @param {number} side @param {string} [costume] @returns {Part} */
function leg(svg, side, costume) {
  const [hose, boot] = [tube(svg, colours(costume).hose, 11), tube(svg, colours(costume).boot, 11)];
  const claws = costume === "dragon" && path(svg, "M1-5 12-2 5 1 11 6-1 6Z", "paper", "ink", 1.5);
  return ({ sides }) => {
    hose(line(sides[side].leg));
    boot(line(sides[side].boot));
    if (claws) place(claws, sides[side].boot[2]);
  };
}

/** @param {Element} svg @param {number} side @param {string} [costume] @returns {Part} */
function arm(svg, side, costume) {
  const sleeve = tube(svg, colours(costume).sleeve, 9);
  const hand = group(svg);
  if (costume === "dragon") path(hand, CLAWS, "paper", "ink", 1.5);
  path(hand, costume ? PAW : HAND, colours(costume).skin);
  return ({ sides }) => {
    const [wrist, tip] = sides[side].hand;
    const [x, y] = add(tip, wrist, -1);
    sleeve(line(sides[side].arm));
    place(hand, wrist, Math.atan2(y, x) / RAD, 1, side ? 1 : -1);
  };
}

/** @param {Element} svg @param {string} [costume] @returns {Part} */
function tunic(svg, costume) {
  const dragon = costume === "dragon";
  const [skirt, top] = [5, 12].map((width) => tube(svg, colours(costume).tunic, width, true));
  const belt = dragon ? undefined : tube(svg, "wood", 5);
  const badge = dragon ? path(svg, BELLY, "gold") : path(svg, BADGE, "paper");
  return ({ trunk, sides }, { turn, shrug }) => {
    /** @param {number} y @param {number} x @param {number} z */
    const girth = (y, x, z) =>
      [0, 1, 2, 3, 4, 5, 6, 7].map((i) => trunk(x * Math.cos(i * 45 * RAD), y, z * Math.sin(i * 45 * RAD)));
    const hem = sides.flatMap(({ leg: [hip, knee] }) => [-9, 9].map((x) => add(mix(hip, knee, 0.3), [x, 0])));
    skirt(hull([...girth(10, 12, 9), ...girth(0, 15, 10), ...hem]));
    top(hull([...girth(36 + shrug[0] * 9, 11 + shrug[0] * 5, 6), ...girth(15, 9, 6)]));
    const waist = trunk(0, 10, 0);
    const [x, y] = add(trunk(0, 11, 0), waist, -1);
    belt?.(line([-12.5, 12.5].map((out) => add(waist, [-y, x], out / Math.hypot(x, y)))));
    const facing = Math.cos(turn[0] * RAD);
    place(badge, trunk(0, 28, 6), Math.atan2(x, -y) / RAD, dragon || facing > 0.7 ? facing : 0, 1);
  };
}

/** @param {Element} svg @returns {Part} */
function sparks(svg) {
  const rays = Array.from({ length: 20 }, (_, i) => [
    Math.sin(i * 18 * RAD) * (i % 2 ? 38 : 19),
    Math.cos(i * 18 * RAD) * (i % 2 ? 23 : 13),
  ]);
  const star = path(svg, `${line(rays)}Z`, "paper");
  return ({ sides }, pose) => {
    const [burst] = pose.sparks;
    place(star, mix(sides[0].hand[1], sides[1].hand[1], 0.5), 0, burst > 0.7 ? burst : 0);
  };
}

/**
 * @param {Element} svg @param {boolean} seated @param {import("./movements.js").Movement} movement
 * @returns {Part}
 */
export function createBody(svg, seated, { costume, armsBehind, props = {} }) {
  /** @param {string} [layer] */
  const propsAt = (layer) => createProps(svg, Object.keys(props), seated, layer);
  path(svg, oval(0, 1, 52, 8), "grass", "");
  // A dragon's big tail is drawn first, or it would hide the wings and the chair.
  const parts = costume === "dragon" ? [tail(svg, costume)] : [];
  parts.push(...propsAt("back"));
  if (seated) parts.push(chair(svg));
  if (costume && costume !== "dragon") parts.push(tail(svg, costume));
  // The right arm is drawn twice, since it passes behind the body as the figure turns.
  const behind = group(svg);
  parts.push(arm(behind, 1, costume), leg(svg, 1, costume), leg(svg, 0, costume), tunic(svg, costume));
  const head = group(svg);
  parts.push(createHead(head, costume), ...propsAt(), sparks(svg), arm(svg, 0, costume));
  const before = group(svg);
  parts.push(arm(before, 1, costume));
  if (armsBehind) svg.append(head);
  parts.push(...propsAt("front"));
  return (joints, pose) => {
    set(before, { display: pose.turn[0] > 40 ? "none" : "inline" });
    set(behind, { display: pose.turn[0] > 40 ? "inline" : "none" });
    for (const part of parts) part(joints, pose);
  };
}
