/** Movements for the gates of the Forge and the two mines. */
import { both, bothSides, circle, gone, hold, loop, mirror } from "./patterns.js";

const smith = { turn: 15, look: 30, feet: [22, 0, 0], handL: [20, -32, 4], elbowL: [1, 0, 0] };
const raised = { gripR: [46, 76], hammer: [0, 0, -10], lean: -6 };
const struck = { gripR: [50, 31], hammer: [0, 0, 90], bang: [83, 16], lean: 6, hips: [0, -7, 0], mouth: 1 };
const swung = { ...hold(52, 22), pick: [0, 0, 98], bang: [84, -8], bend: 26, hips: [0, -12, -10], mouth: 1 };
const shaken = { gripR: [68, 14], gripL: [-8, 14], hips: [-10, -5, 0], lean: 16 };
const pushing = { turn: 78, look: -20, fingers: [0, 3, 0] };
// Seen from the side and holding a hard hat on, since from the front this pose looks like surrender.
const covered = {
  turn: 58,
  look: -25,
  tilt: -8,
  handL: [36, 32, -6],
  handR: [30, 32, 16],
  elbowL: [1, 0, -1],
  elbowR: [1, 0, 1],
  fingers: [-1.2, 0.3, 0],
  mouth: 0.8,
};

/** @param {import("../movements.js").Key} down */
const duck = (down) => ({
  all: covered,
  0: { beam: [116, 0] },
  16: { ...down, beam: [108, 0] },
  50: { ...down, beam: [20, 0] },
  74: { ...down, beam: [-24, 0] },
  82: { ...down, beam: gone(-34, 0) },
  88: { ...down, beam: gone(120, 0) },
});

/**
 * Makes a form that opens the bellows, then presses them shut.
 * @param {number} up The height of their hinge. @param {import("../movements.js").Key} down
 */
function pump(up, down) {
  const open = {
    ...hold(50, up + 50),
    board: [92, up, 48],
    leather: [92, up],
    fire: [130, up - 6, 0, 0.35],
    puff: gone(108, up),
  };
  const shut = {
    ...down,
    ...hold(32, up + 22),
    board: [92, up, 18],
    leather: [92, up, 0, 0, 0, 0.62],
    fire: [134, up - 6, 0, -0.2],
    puff: [112, up],
    mouth: 1,
  };
  return { all: { turn: 75, look: -20, feet: [17, 0, 0], bellows: [92, up] }, 0: open, 48: shut, 60: shut };
}

/**
 * Makes a form that digs, lifts and tosses.
 * @param {number} slope The spade's, as it digs. @param {number} waist Its height above the floor.
 */
const dig = (slope, waist) =>
  loop(
    { turn: 70, footL: [12, 0, 18], footR: [12, 0, -15] },
    { hands: [6, -28, 18], spade: [0, 0, slope], bend: 10 },
    { hands: [6, -42, 20], spade: [0, 0, slope], bend: 34, hips: [0, -19, -12] },
    { hands: [6, -32, 22], spade: [0, 0, 0], bend: 16, hips: [0, -10, -5], gold: [88, waist + 10] },
    { hands: [6, -8, 34], spade: [0, 0, -36], bend: -4, mouth: 1, gold: [86, waist + 96] },
    { hands: [6, -22, 24], spade: [0, 0, 0], gold: [100, waist + 56, 0, 1] },
  );

/** @type {import("../movements.js").Movements} */
export const WORKS = {
  hammer: {
    fists: true,
    props: { anvil: [82, 0], hammer: [0, 0], bang: gone(83, 16, 0, 0.5) },
    still: 55,
    standing: {
      all: { ...smith, elbowR: [1, -1, 0] },
      12: raised,
      32: raised,
      46: { ...struck, bang: gone(83, 16, 0, 0.5) },
      50: struck,
      70: struck,
      86: { gripR: [52, 44], hammer: [0, 0, 55] },
    },
  },
  bellows: {
    fists: true,
    props: { hearth: [66, 0], leather: [0, 0], board: [0, 0], bellows: [0, 0], fire: [0, 0], puff: [0, 0] },
    still: 20,
    standing: pump(-34, { hips: [0, -26, -17], bend: 24 }),
    seated: pump(-2, { bend: 18 }),
  },
  polish_shield: {
    fists: true,
    props: { shieldToRub: [-22, 2, -6], rub: [-22, 2], cloth: [0, 0], twinkles: [0, 0] },
    standing: circle(
      { turn: 0, look: -20, tilt: -6, feet: [22, 0, 0], gripL: [-56, 16], elbows: [1, -0.3, 0], mouth: 0.5 },
      (sin, cos) => ({
        gripR: [-13 + 14 * sin, 8 + 14 * cos],
        lean: 2 * sin,
        twinkles: [-62, 36, 0, 0.15 + 0.15 * sin],
      }),
    ),
  },
  pickaxe: {
    fists: true,
    armsBehind: true,
    props: { rock: [84, 0], pick: [0, 0], bang: gone(84, -8, 0, 0.5) },
    still: 55,
    standing: {
      all: { turn: 75, footL: [12, 0, -12], footR: [12, 0, 14] },
      0: { ...hold(44, 48), pick: [0, 0, 46] },
      26: { ...hold(36, 66), pick: [0, 0, 18], bend: -4, tilt: -10 },
      40: { ...hold(50, 52), pick: [0, 0, 50], bend: 10 },
      49: { ...swung, bang: gone(84, -8, 0, 0.5) },
      53: swung,
      72: swung,
    },
  },
  shovel: {
    fists: true,
    props: { ore: [88, 0], spade: [0, 0], gold: [88, 18] },
    standing: dig(50, 86),
    seated: dig(28, 54),
  },
  sieve: {
    fists: true,
    props: { sieve: [0, 0], nuggets: [0, 0], ...both("out", [66, 56, 0, 0.25]) },
    standing: loop(
      { turn: 0, elbows: [1, -0.4, 0], feet: [19, 0, 0] },
      { ...shaken, nuggets: [12, 2] },
      { ...mirror(shaken), nuggets: [-12, 2] },
    ),
  },
  push_cart: {
    fists: true,
    props: { cart: [72, 0], outR: gone() },
    standing: bothSides(
      { ...pushing, bend: 26, ...hold(60, 14), hips: [0, -5, 0], feet: [12, 0, -18] },
      { footL: [12, 28, 12] },
      {},
    ),
    seated: loop(
      pushing,
      { ...hold(26, 16), bend: -8, cart: [40, 0], outR: [84, 50] },
      { ...hold(76, 16), bend: 40, cart: [90, 0], outR: [124, 50], mouth: 1 },
    ),
  },
  duck_beams: {
    props: { beam: [0, 0], hardHat: [0, 0] },
    standing: duck({ hips: [0, -32, -24], bend: 36 }),
    seated: duck({ bend: 64, tilt: 0, handL: [36, 34, 10], handR: [30, 30, 26] }),
  },
  lantern: {
    fists: true,
    props: { cave: [0, 0], glow: [0, 0], lantern: [0, 0] },
    still: 0,
    standing: loop(
      { turn: 0, feet: [22, 0, 0], elbowR: [1, -1, 0] },
      { handR: [56, 44, 0], look: 40, tilt: -12, lean: -6, tiptoe: 1 },
      { handR: [70, -4, 10], look: 50 },
      { handR: [60, -18, 10], look: 40, tilt: 10, lean: 14, hips: [0, -17, 0] },
      { handR: [70, -4, 10], look: 50 },
    ),
  },
};
