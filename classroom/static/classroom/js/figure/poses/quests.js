// Movements for a knight's quests.
import { bothSides, circle, gone, loop, mirror } from "./patterns.js";

const bank = {
  hips: [52, -12, 0],
  footR: [68, 0, 0],
  footL: [-38, 0, 0],
  hands: [40, -26, 14],
  bend: 10,
  look: -25,
};
const wide = { hands: [70, 6, 0], mouth: 1 };
const stepping = { hips: [28, -4, 0], footR: [40, 0, 0], footL: [0, 20, 0] };
const aside = { handR: [68, -14, 10], handL: [-40, -22, 22], lean: 16, look: 40 };
const over = { hands: [34, 50, 6], mouth: 1, frog: [0, 22] };
const nocked = { gripL: [28, 34], arrow: [108, 35] };
const drawn = { gripL: [8, 34], arrow: [88, 35] };
const hit = { gripL: [0, 32], arrow: [128, 32], loosed: 1, mouth: 1 };

/** @type {import("../movements.js").Movements} */
export const QUESTS = {
  row_boat: {
    props: { boat: [6, 0], oar: [0, 0] },
    standing: loop(
      { turn: 75, look: -20, elbows: [0.5, -0.5, -1] },
      { hands: [16, -12, 52], bend: 28, hips: [0, -14, -6], oar: [0, 0, 45] },
      { hands: [20, -22, 8], bend: -14, oar: [0, 0, -28], mouth: 1 },
    ),
  },
  leap_stream: {
    armsBehind: true,
    props: { stream: [0, 0], bridge: gone(), hop: [0, 100], frog: gone() },
    still: 30,
    standing: bothSides({}, bank, bank, { ...wide, hips: [0, 16, 0], feet: [26, 28, 0] }),
    quiet: bothSides(
      { hands: wide.hands },
      stepping,
      { hips: [42, -4, 0], footR: [52, 0, 0], footL: [-34, 0, 0] },
      stepping,
      { hips: [0, -14, 0], feet: [34, 0, 0] },
    ),
    seated: loop(
      { turn: 0, stream: [0, -12], bridge: [0, 0], hop: [0, 84] },
      { ...aside, frog: [62, -28] },
      over,
      { ...mirror(aside), frog: [-62, -28] },
      over,
    ),
  },
  swim_moat: {
    armsBehind: true,
    props: { water: [10, 10, 0, 0, 0.2], fish: [10, -14], splash: [0, 0] },
    still: 15,
    standing: circle(
      { turn: 70, look: -25, bend: 26, tilt: -10, mouth: 0.6, elbows: [1, 0.4, -0.4] },
      (sin, cos) => ({
        handL: [24, 46 * cos, 60 * sin],
        handR: [24, -46 * cos, -60 * sin],
        hips: [0, -4 - 8 * sin * sin, -4],
        splash: [66, 12, 0, 0.6 * cos * cos],
        fish: [10 + 4 * sin, -14],
      }),
    ),
  },
  archery: {
    props: { target: [128, 0], bow: [0, 0], arrow: [0, 0] },
    standing: {
      all: { turn: 0, look: 60, feet: [18, 0, 0], gripR: [70, 26], elbowL: [1, 0.1, 0.3] },
      0: nocked,
      45: drawn,
      62: drawn,
      70: hit,
      84: hit,
      90: { ...hit, arrow: gone(128, 32) },
      94: { ...nocked, arrow: gone(108, 35) },
    },
  },
  tiptoe: {
    props: { dragon: [77, 2, 0, 0.15], snore: [82, 64] },
    standing: bothSides(
      { turn: 80, look: -50, bend: 16, tiptoe: 1, hips: [0, -6, 0], fingers: [0, -3, 1] },
      { handL: [16, -22, 22], handR: [16, 4, 40], footL: [10, 16, 24] },
      { hands: [16, -12, 30] },
    ),
  },
};
