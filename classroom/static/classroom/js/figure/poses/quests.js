/** Movements for a knight's quests. */
import { bothSides, circle, gone, loop, mirror } from "./patterns.js";

const bank = {
  hips: [62, -14, 0],
  footR: [82, 0, 0],
  footL: [-46, 0, 0],
  hands: [40, -26, 14],
  bend: 10,
  look: -25,
};
const wide = { hands: [70, 6, 0], mouth: 1 };
const stepping = { hips: [34, -5, 0], footR: [48, 0, 0], footL: [4, 28, 0] };
const aside = { handR: [68, -14, 10], handL: [-40, -22, 22], lean: 16, look: 40 };
const rising = { handR: [50, 14, 10], handL: [22, -4, 24], lean: 10, look: 20 };
const over = { hands: [50, 48, 6], elbows: [1, 0, 0], mouth: 1, frog: [6, -8] };
const nocked = { gripL: [30, 33], arrow: [108, 34] };
const drawn = { gripL: [-2, 33], arrow: [76, 34] };
const hit = { gripL: [-14, 34], arrow: [128, 32], loosed: 1, mouth: 1 };

/** @type {import("../movements.js").Movements} */
export const QUESTS = {
  row_boat: {
    fists: true,
    props: { boat: [6, 0], oar: [0, 0] },
    standing: loop(
      { turn: 75, look: -20, elbows: [0.5, -0.5, -1] },
      { hands: [16, -12, 52], bend: 28, hips: [0, -17, -7], oar: [0, 0, 24] },
      { hands: [20, -22, 8], bend: -14, oar: [0, 0, -20], mouth: 1 },
    ),
  },
  leap_stream: {
    armsBehind: true,
    props: { stream: [0, 0], hop: [0, 100], frog: gone() },
    still: 30,
    standing: bothSides({}, bank, bank, { ...wide, hips: [0, 19, 0], feet: [31, 35, 0] }),
    quiet: bothSides(
      { hands: wide.hands, stream: [0, -2, 0, 0.1, 0, 0.5] },
      stepping,
      { hips: [50, -5, 0], footR: [62, 0, 0], footL: [-41, 0, 0] },
      stepping,
      { hips: [0, -17, 0], feet: [41, 0, 0] },
    ),
    seated: loop(
      { turn: 0, stream: [6, -36, 0, 0, 0, 0.4], hop: [0, 90] },
      { ...aside, frog: [62, -42] },
      { ...rising, frog: [38, -18] },
      over,
      { ...mirror(rising), frog: [-26, -18] },
      { ...mirror(aside), frog: [-50, -42] },
      { ...mirror(rising), frog: [-26, -18] },
      over,
      { ...rising, frog: [38, -18] },
    ),
  },
  swim_moat: {
    props: { water: [10, 10], fish: [10, -14], splash: [0, 0] },
    still: 15,
    standing: circle(
      { turn: 74, look: -25, bend: 26, tilt: -10, mouth: 0.6, elbows: [1, 0.4, -0.4] },
      (sin, cos) => ({
        handL: [26, 50 * cos, 60 * sin],
        handR: [26, -50 * cos, -60 * sin],
        hips: [0, -4 - 8 * sin * sin, -4],
        splash: [66, 12, 0, 0.6 * cos * cos],
        fish: [10 + 4 * sin, -14],
      }),
    ),
  },
  archery: {
    fists: true,
    props: { target: [128, 0], bow: [0, 0], arrow: [0, 0] },
    standing: {
      all: { turn: 0, look: 60, feet: [22, 0, 0], gripR: [66, 32], elbowL: [1, -0.3, 0.4] },
      0: nocked,
      45: drawn,
      62: drawn,
      70: hit,
      84: hit,
      90: { ...hit, arrow: gone(128, 32) },
      94: { ...nocked, arrow: gone(108, 34) },
    },
  },
  tiptoe: {
    props: { dragon: [92, 0, 0, 0.4], snore: [94, 48], desk: gone() },
    standing: bothSides(
      { turn: 80, look: -50, bend: 16, tiptoe: 1, hips: [0, -7, 0], fingers: [0, -3, 1] },
      { handL: [16, -22, 22], handR: [16, -6, 28], footL: [12, 20, 30] },
      { hands: [16, -16, 26] },
    ),
    seated: loop(
      {
        turn: 65,
        look: -25,
        elbows: [0.6, -1, -0.4],
        fingers: [0, -3, 0.5],
        desk: [0, 0],
        dragon: [92, 62, 0, 0.58],
        snore: [104, 98],
      },
      { gripL: [30, 14], gripR: [38, 32], bend: 4 },
      { gripL: [30, 14], gripR: [54, 14], bend: 16 },
      { gripL: [42, 30], gripR: [54, 14], bend: 20 },
      { gripL: [66, 14], gripR: [54, 14], bend: 30 },
      { gripL: [42, 30], gripR: [54, 14], bend: 18 },
      { gripL: [30, 14], gripR: [54, 14], bend: 12 },
    ),
  },
};
