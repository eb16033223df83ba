// A knight's quests.
import { bothSides, loop } from "./patterns.js";

const bank = { hips: [34, -10, 0], footR: [44, 0, 0], footL: [-24, 0, 0], hands: [36, -40, 10] };
const wide = { hands: [70, 6, 0], mouth: 1 };
const drawn = { handL: [10, -6, 14] };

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
    props: { stream: [0, 0], hop: [0, 92] },
    still: 0,
    standing: bothSides({}, bank, bank, { ...wide, hips: [0, 16, 0], feet: [16, 22, 0] }),
    quiet: bothSides({}, bank, { ...wide, hips: [0, -12, 0], feet: [34, 0, 0] }),
    seated: bothSides(
      { turn: 0, stream: [0, -16] },
      { handR: [68, -8, 10], handL: [-36, -14, 22], lean: 16, look: 40 },
      { hands: [26, 50, 6], mouth: 1 },
    ),
  },
  swim_moat: {
    props: { water: [8, 0] },
    standing: loop(
      { turn: 38, elbows: [1, -0.4, 0] },
      { hands: [6, -16, 20], hips: [0, -14, 0] },
      { hands: [4, -2, 70], bend: 20, hips: [0, -4, 0] },
      { hands: [56, -2, 44], bend: 10, mouth: 1 },
      { hands: [62, -18, 0], hips: [0, -6, 0] },
    ),
  },
  archery: {
    props: { bow: [0, 0], arrow: [0, 0] },
    standing: {
      all: { turn: 0, look: 60, handR: [80, -6, 6], handL: [-36, -8, 18], elbowL: [1, 0.1, 0.3] },
      0: { arrow: [0, 0, 0, 1] },
      10: {},
      50: drawn,
      66: drawn,
      76: { ...drawn, arrow: [30, 0] },
      84: { ...drawn, arrow: [40, 0, 0, 1] },
    },
  },
  tiptoe: {
    props: { dragon: [48, 2, 0, 0.35], snore: [56, 40] },
    standing: bothSides(
      { turn: 80, look: -50, bend: 16, tiptoe: 1, hips: [0, -6, 0], fingers: [0, -3, 1] },
      { handL: [16, -22, 22], handR: [16, 4, 40], footL: [10, 16, 24] },
      { hands: [16, -12, 30] },
    ),
  },
};
