/** Builds a child once, back to front. Each part returns the function that moves it. */
import { createHead } from "./head.js";
import { createProps } from "./props.js";
import { drawChair, drawWheelchair } from "./seats.js";
import {
  LINE,
  beside,
  group,
  hull,
  limb,
  line,
  onChange,
  oval,
  path,
  place,
  ring,
  set,
  solid,
  tube,
  warp,
} from "./shapes.js";
import { RAD, mix, view } from "./skeleton.js";

/**
 * @typedef {(joints: import("./skeleton.js").Joints, pose: import("./timeline.js").Pose) => void} Part
 * @typedef {import("./children.js").Child} Child
 */

// A hand points right from its wrist, with its thumb up.
const OPEN_HAND =
  "M-3-3.6Q0-4.4 1-6C3-11.5 7.5-9.5 5.5-5C16-7 17 5 8 5.6Q1 6.4-3 3.6ZM8.5-1.6 13-1.8M8.5 2 12.5 2";
const FIST = "M-3-3.6Q1-7.5 7-6C13-5 13 6 6 6.4Q0 6.4-3 3.6ZM3-2.4Q7-1 8-5.5M7.5 2 11 2";
const PAW = `${oval(4, 0, 8, 7)}M8-2.5h3M8 2.5h3`;
const CLAWS = "M6-8 19-10 11-3 22 0 11 3 19 10 6 8Z";
// The tunic's trimmings are drawn from the front, upwards from the hips.
const COLLAR = "M-10-53Q-12-44-4-43L0-47 4-43Q12-44 10-53Q0-46-10-53Z";
const BADGE = "M-6-37 6-37 6-31Q6-25 0-23Q-6-25-6-31Z";
const BUCKLE = "M-4-17 4-17 4-9-4-9Z";
const BELLY = "M0-44C14-44 14 0 0 0C-14 0-14-44 0-44ZM-8-33 8-33M-10-22 10-22M-8-11 8-11";
const PAW_COLOURS = { dog: "paper", cat: "orange", dragon: "grass" };
const DRAGON = { tunic: "leaf", sleeves: "grass", hose: "leaf", boots: "leaf" };

/** @param {Point} from @param {Point} to @typedef {import("./skeleton.js").Point} Point */
const heading = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]) / RAD;

/** @param {Element} svg @param {string} costume @returns {Part} */
function tail(svg, costume) {
  const root = group(svg);
  if (costume === "dog") path(root, "M4 4Q-44 6-44-34Q-26-10 4-8Z", "paper");
  else if (costume === "dragon") {
    path(root, "M-6-10-14-20-19-6-28-15-30-2-35-14-44-12-62-26-54-44-38-30-44-24Z", "orange");
    path(root, "M6-16Q-40 8-49-28Q-62 26 6 10Z", "leaf");
  } else tube(root, "orange", 6)("M0 0C-34 14-46-4-42-22S-46-50-54-42");
  return ({ rump }, { wag }) => place(root, rump, wag[0]);
}

/** @param {Element} svg @param {number} side @param {Child} child @param {string} [costume] @returns {Part} */
function leg(svg, side, child, costume) {
  const [hose, boot] = [solid(svg, child.hose), solid(svg, child.boots)];
  const claws = costume === "dragon" && path(svg, "M1-5 12-2 5 1 11 6-1 6Z", "paper", "ink", 1.5);
  return ({ sides }) => {
    const { hip, knee, ankle, heel, toes } = sides[side];
    hose(limb(hip, 8.4, knee, 6.4) + limb(knee, 6.4, ankle, 4.2));
    boot(limb(mix(ankle, knee, 0.24), 5.8, heel, 4.8, true) + limb(heel, 4.8, toes, 4.8));
    if (claws) place(claws, toes);
  };
}

/**
 * @param {Element} svg @param {number} side @param {Child} child
 * @param {import("./movements.js").Movement} movement @returns {Part}
 */
function arm(svg, side, child, { costume, fists }) {
  const [cap, sleeve, hand] = [path(svg, "", child.tunic), solid(svg, child.sleeves), group(svg)];
  if (costume === "dragon") path(hand, CLAWS, "paper", "ink", 1.5);
  const shape = costume ? PAW : fists ? FIST : OPEN_HAND;
  path(hand, shape, costume ? PAW_COLOURS[costume] : child.skin, "ink", 1.8);
  return ({ sides }) => {
    const { shoulder, elbow, wrist, palm } = sides[side];
    const cuff = mix(shoulder, elbow, 0.45);
    // The short sleeve is open at the shoulder, so that it runs into the tunic.
    const [a, d] = beside(shoulder, 6.4 + LINE / 2, shoulder, elbow);
    const [b, c] = beside(cuff, 7.8, shoulder, elbow);
    set(cap, { d: line([a, b, c, d]) });
    sleeve(
      limb(mix(shoulder, elbow, 0.52), 4.8, elbow, 4.6, true) +
        limb(mix(wrist, elbow, 0.1), 4, elbow, 4.6, true),
    );
    place(hand, wrist, heading(wrist, palm), 0.95, side ? 0.95 : -0.95);
  };
}

/** @param {Element} svg @param {Child} child @param {boolean} seated @param {string} [costume]
 * @returns {Part} */
function tunic(svg, child, seated, costume) {
  const isDragon = costume === "dragon";
  const [cloth, trimmings] = [solid(svg, child.tunic), group(svg)];
  path(trimmings, "M-5.5-60-5.5-50Q0-42 5.5-50L5.5-60", isDragon ? "leaf" : child.skin);
  const belt = !isDragon && path(trimmings, "", "wood", "ink", 1.8);
  const art = isDragon
    ? [[BELLY, "gold"]]
    : [
        [COLLAR, child.sleeves],
        [BADGE, "paper"],
        [BUCKLE, "gold"],
      ];
  const shapes = art.map(([, colour]) => path(trimmings, "", colour, "ink", 1.6));
  // A seated child's tunic rides up, so that the thighs show.
  const [flare, length] = seated ? [8.6, 0.1] : child.isGirl && !isDragon ? [12.5, 0.48] : [10, 0.32];
  /** Returns half the width of the body as seen. @param {number} turn @param {number} wide @param {number} deep */
  const girth = (turn, wide, deep) => Math.hypot(wide * Math.cos(turn * RAD), deep * Math.sin(turn * RAD));
  const face = onChange((/** @type {number} */ turn) => {
    const [sin, cos, half] = [Math.sin(turn * RAD), Math.cos(turn * RAD), girth(turn, 14.5, 12) + LINE / 2];
    if (belt) set(belt, { d: warp("M-1-16Q0-15 1-16L1-10Q0-9-1-10Z", (x, y) => [x * half, y]) });
    art.forEach(([d], i) => {
      const forward = d === COLLAR ? 3 : 9;
      const width = Math.max(cos, d === COLLAR ? 0.8 : 0.45);
      set(shapes[i], { d: warp(d, (x, y) => [x * width + forward * sin, y]) });
    });
  });
  return ({ hips, neck, sides }, pose) => {
    const turn = Math.round(pose.turn[0]);
    const waist = beside(mix(hips, neck, 0.25), girth(turn, 14.5, 12), hips, neck);
    const chest = ring(mix(hips, neck, 0.69), girth(turn, 15.5, 13.5), 16);
    const hem = sides.flatMap(({ hip, knee }) => beside(mix(hip, knee, length), flare, hip, knee));
    cloth(
      hull([...waist, ...chest]) +
        hull([...waist, ...hem, ...sides.flatMap(({ hip }) => ring(hip, seated ? 8.8 : 9.6))]) +
        sides.map(({ shoulder }) => limb(mix(hips, neck, 0.9), 6, shoulder, 6.4)).join(""),
    );
    const height = Math.hypot(neck[0] - hips[0], neck[1] - hips[1]) / 51;
    place(trimmings, hips, heading(hips, neck) + 90, 1, height);
    face(turn);
  };
}

/**
 * @param {Element} svg @param {import("./movements.js").Movement} movement @param {Child} look
 * @param {import("./skeleton.js").Seat} [seat] @returns {Part}
 */
export function createBody(svg, movement, look, seat) {
  const { costume, armsBehind, props = {} } = movement;
  const child = costume === "dragon" ? { ...look, ...DRAGON } : look;
  /** @param {string} [layer] */
  const propsAt = (layer) => createProps(svg, Object.keys(props), Boolean(seat), layer);
  path(svg, oval(seat ? 8 : 0, 2, seat ? 54 : 46, seat ? 13 : 8), "grass", "");
  const parts = propsAt("back");
  if (costume) parts.push(tail(svg, costume));
  const [seatBehind, hairBehind, farSide] = [group(svg), group(svg), group(svg)];
  parts.push(
    leg(svg, 1, child, costume),
    leg(svg, 0, child, costume),
    tunic(svg, child, Boolean(seat), costume),
  );
  const [seatBefore, head] = [group(svg), group(svg)];
  if (seat?.hasWheels) drawWheelchair(seatBehind, seatBefore, view(seat.turn));
  else if (seat) drawChair(seatBehind, view(seat.turn));
  parts.push(createHead(head, hairBehind, child, costume), ...propsAt());
  parts.push(arm(svg, 0, child, movement));
  const nearSide = group(svg);
  // The right arm passes behind the body as the figure turns.
  const rightArm = group(nearSide);
  const sendBehind = onChange((isBehind) => (isBehind ? farSide : nearSide).append(rightArm));
  parts.push(arm(rightArm, 1, child, movement));
  if (armsBehind) svg.append(head);
  parts.push(...propsAt("front"));
  return (joints, pose) => {
    sendBehind(pose.turn[0] > 40);
    for (const part of parts) part(joints, pose);
  };
}
