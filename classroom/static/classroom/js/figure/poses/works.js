// At the gates of the Forge and the two mines.
import { bothSides, circle, loop } from "./patterns.js";

const smith = { turn: 15, look: 30, feet: [18, 0, 0], handL: [20, -32, 4], elbowL: [1, 0, 0] };
const raised = { handR: [44, 34, 0], hammer: [0, 0, -20], lean: -6 };
const struck = { handR: [44, -2, 10], hammer: [0, 0, 95], lean: 6, hips: [0, -6, 0], mouth: 1 };
const swung = { hands: [6, -30, 36], pick: [0, 0, 112], bend: 32, hips: [0, -12, -10], mouth: 1 };
const pushing = { turn: 78, look: -20, fingers: [0, 3, 0] };
const covered = { hands: [22, 36, 0], elbows: [1, 0, 0], fingers: [-1, 0, 0], feet: [16, 0, 0] };

/** @param {import("../movements.js").Key} down */
const duck = (down, all = {}) => ({
  all: { ...covered, ...all },
  0: { beam: [76, 80, 0, 1] },
  10: { beam: [76, 80] },
  35: { ...down, beam: [62, 80] },
  65: { ...down, beam: [-30, 80] },
  90: { beam: [-62, 80] },
  96: { beam: [-62, 80, 0, 1] },
});

/** @type {import("../movements.js").Movements} */
export const WORKS = {
  hammer: {
    props: { anvil: [80, -4], hammer: [0, 0] },
    still: 30,
    standing: {
      all: { ...smith, elbowR: [1, -1, 0] },
      30: raised,
      42: raised,
      62: struck,
      78: struck,
    },
  },
  bellows: {
    props: {
      bellows: [58, -20, 0, 0.25],
      leather: [76, -14, 0, 0.2],
      board: [76, -14],
      puff: [94, -14],
      fire: [108, -26],
    },
    still: 0,
    standing: loop(
      { turn: 75, look: -20, feet: [14, 0, 0] },
      { hands: [6, -22, 34], board: [76, -14, 34, 0.2], puff: [90, -14, 0, 1], fire: [108, -26, 0, 0.6] },
      {
        hands: [6, -30, 32],
        hips: [0, -22, -12],
        bend: 24,
        leather: [76, -14, -20, 0.35],
        board: [76, -14, 8, 0.2],
        mouth: 1,
      },
    ),
  },
  polish_shield: {
    props: { shieldToRub: [56, 28] },
    standing: circle(smith, (sin, cos) => ({
      handR: [44 + 14 * sin, -14 + 18 * cos, 14],
      lean: 4 * sin,
      hips: [0, 3 * cos - 3, 0],
    })),
  },
  pickaxe: {
    props: { rock: [84, 0], pick: [0, 0] },
    still: 35,
    standing: {
      all: { turn: 75, footL: [10, 0, 14], footR: [10, 0, -12] },
      12: { hands: [6, -4, 42], pick: [0, 0, 50] },
      40: { hands: [6, 36, 34], pick: [0, 0, -16], bend: -8 },
      56: { hands: [6, 6, 50], pick: [0, 0, 55], bend: 10 },
      76: swung,
      82: swung,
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
    props: { sieve: [0, 0] },
    standing: bothSides(
      { elbows: [1, -1, 0], feet: [16, 0, 0] },
      { handR: [46, -28, 22], handL: [10, -28, 22], hips: [-9, -6, 0], lean: 10 },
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
    standing: duck({ hips: [0, -32, -10], bend: 20, blink: 1 }),
    seated: duck({ bend: 60, hands: [22, 28, 18], blink: 1 }, { turn: 65 }),
  },
  lantern: {
    props: { lantern: [0, 0] },
    still: 0,
    standing: loop(
      { feet: [18, 0, 0], elbowR: [1, -1, 0] },
      { handR: [56, 44, 0], look: 40, tilt: -12, lean: -6, tiptoe: 1 },
      { handR: [70, -4, 10], look: 50 },
      { handR: [56, -26, 10], look: 40, tilt: 10, lean: 16, hips: [0, -16, 0] },
      { handR: [70, -4, 10], look: 50 },
    ),
  },
};
