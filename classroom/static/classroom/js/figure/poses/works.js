// Movements for the gates of the Forge and the two mines.
import { both, bothSides, circle, gone, hold, loop } from "./patterns.js";

const smith = { turn: 15, look: 30, feet: [18, 0, 0], handL: [20, -32, 4], elbowL: [1, 0, 0] };
const raised = { gripR: [46, 76], hammer: [0, 0, -10], lean: -6 };
const struck = { gripR: [50, 31], hammer: [0, 0, 90], bang: [83, 16], lean: 6, hips: [0, -6, 0], mouth: 1 };
const swung = { ...hold(52, 22), pick: [0, 0, 98], bang: [84, -8], bend: 26, hips: [0, -10, -8], mouth: 1 };
const pushing = { turn: 78, look: -20, fingers: [0, 3, 0] };
const covered = {
  turn: 50,
  hands: [20, 38, -4],
  elbows: [1, 0, -0.3],
  fingers: [-1, 0, 0],
  feet: [14, 0, 0],
};

/** @param {import("../movements.js").Key} down */
const duck = (down) => ({
  all: covered,
  0: { beam: [78, 0, 0, 0.1] },
  26: { ...down, beam: [36, 0] },
  60: { ...down, beam: [4, 0] },
  76: { ...down, beam: [-14, 0] },
  85: { ...down, beam: gone(-24, 0) },
  88: { ...down, beam: gone(80, 0, 0, 0.1) },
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
  return { all: { turn: 75, look: -20, feet: [14, 0, 0], bellows: [92, up] }, 0: open, 48: shut, 60: shut };
}

/** @type {import("../movements.js").Movements} */
export const WORKS = {
  hammer: {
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
    props: { hearth: [44, 0], leather: [0, 0], board: [0, 0], bellows: [0, 0], fire: [0, 0], puff: [0, 0] },
    still: 20,
    standing: pump(-30, { hips: [0, -22, -14], bend: 24 }),
    seated: pump(-7, { bend: 18 }),
  },
  polish_shield: {
    props: { shieldToRub: [-22, 2, -6], rub: [-22, 2], cloth: [0, 0], twinkles: [0, 0] },
    standing: circle(
      { turn: 0, look: -20, tilt: -6, feet: [18, 0, 0], gripL: [-56, 16], elbows: [1, -0.3, 0], mouth: 0.5 },
      (sin, cos) => ({
        gripR: [-16 + 15 * sin, 6 + 15 * cos],
        lean: 2 * sin,
        twinkles: [-62, 36, 0, 0.15 + 0.15 * sin],
      }),
    ),
  },
  pickaxe: {
    armsBehind: true,
    props: { rock: [84, 0], pick: [0, 0], bang: gone(84, -8, 0, 0.5) },
    still: 55,
    standing: {
      all: { turn: 75, footL: [10, 0, 14], footR: [10, 0, -12] },
      0: { ...hold(42, 52), pick: [0, 0, 36] },
      26: { ...hold(30, 80), pick: [0, 0, -10], bend: -8 },
      40: { ...hold(50, 52), pick: [0, 0, 50], bend: 10 },
      49: { ...swung, bang: gone(84, -8, 0, 0.5) },
      53: swung,
      72: swung,
    },
  },
  shovel: {
    props: { spade: [0, 0], gold: [84, 6] },
    standing: loop(
      { turn: 70, footL: [10, 0, 14], footR: [10, 0, -12] },
      { hands: [6, -28, 18], spade: [0, 0, 35], bend: 10 },
      { hands: [6, -42, 20], spade: [0, 0, 35], bend: 34, hips: [0, -16, -10] },
      { hands: [6, -32, 22], spade: [0, 0, 0], bend: 16, hips: [0, -8, -4], gold: [80, 66] },
      { hands: [6, -8, 34], spade: [0, 0, -36], bend: -4, mouth: 1, gold: [84, 150] },
      { hands: [6, -22, 24], spade: [0, 0, 0], gold: [96, 110, 0, 1] },
    ),
  },
  sieve: {
    props: { sieve: [0, 0], ...both("out", [66, 30, 0, 0.35]) },
    standing: bothSides(
      { turn: 0, elbows: [1, -0.4, 0], feet: [16, 0, 0] },
      { gripR: [52, 12], gripL: [-24, 12], hips: [-8, -4, 0], lean: 12 },
    ),
  },
  push_cart: {
    props: { cart: [66, 0] },
    standing: bothSides(
      { ...pushing, bend: 26, hands: [14, -14, 42], hips: [0, -4, 0], feet: [10, 0, -14] },
      { footL: [10, 22, 10] },
      {},
    ),
    seated: loop(
      pushing,
      { hands: [16, -12, 26], cart: [38, 0] },
      { hands: [14, -8, 50], bend: 22, cart: [72, 0] },
    ),
  },
  duck_beams: {
    props: { beam: [0, 0] },
    standing: duck({ hips: [0, -28, -18], bend: 34, hands: [20, 34, 8] }),
    seated: duck({ turn: 65, bend: 62, hands: [22, 28, 18] }),
  },
  lantern: {
    props: { cave: [0, 0], glow: [0, 0], lantern: [0, 0] },
    still: 0,
    standing: loop(
      { turn: 0, feet: [18, 0, 0], elbowR: [1, -1, 0] },
      { handR: [56, 44, 0], look: 40, tilt: -12, lean: -6, tiptoe: 1 },
      { handR: [70, -4, 10], look: 50 },
      { handR: [60, -18, 10], look: 40, tilt: 10, lean: 14, hips: [0, -14, 0] },
      { handR: [70, -4, 10], look: 50 },
    ),
  },
};
