/** Movements for the seven printed tasks. */
import { gone } from "./patterns.js";

const wide = { hands: [80, 0, 0], elbows: [0, -1, 0] };
const leap = { ...wide, hips: [0, 14, 0], feet: [26, 18, 0] };
const star = { hands: [58, 58, 0], elbows: [1, 0, 0], feet: [43, 0, 0], hips: [0, -8, 0], mouth: 1 };
const step = { ...star, hips: [17, -5, 0], footL: [13, 0, 0], footR: [50, 0, 0] };
const unheard = gone(0, 0, 0, 0.4);
const clap = { hands: [5, -19, 20], sparks: [0, 0], mouth: 1 };
const squat = { hips: [0, -30, -26], bend: 30, hands: [16, 2, 70] };
const fold = { bend: 48, hands: [16, -52, 26] };
const flight = {
  turn: 48,
  bend: 62,
  look: -18,
  tilt: -22,
  footR: [7, 0, 0],
  footL: [29, 72, -88],
  handL: [80, 44, -14],
  handR: [80, -24, 6],
};
const glide = {
  turn: 52,
  look: -10,
  tilt: -14,
  bend: 36,
  handL: [80, 20, -40],
  handR: [80, -14, 10],
  bird: [104, 84],
  outR: [104, 44],
};
const touch = {
  handR: [-29, 14, 8],
  elbowR: [-0.5, -1, 0],
  fingerR: [0.8, 2, 0],
  tilt: -10,
};
const toEar = {
  0: {},
  14: { handR: [50, 6, 10] },
  28: { handR: [-8, -20, 22] },
  42: touch,
  78: touch,
  89: { handR: [0, -24, 24] },
};
const beg = { hips: [0, -14, -10], bend: 20, hands: [18, -16, 28], wag: -30, tilt: 6 };
const sitUp = { hips: [0, -1, 0], bend: -4, hands: [18, -6, 38], wag: 4, tilt: -14 };
const bark = { ...sitUp, mouth: 1, woof: [48, 0] };
const paws = { turn: 50, look: -32, fingers: [0, -3, 1] };
const pawsDown = { bend: 30, hands: [16, -32, 22], wag: -30, tilt: 6 };
const pawsUp = { ...bark, bend: -8, hands: [20, 0, 30] };
const lick = { handR: [22, 4, 14], fingerR: [-2, 1, 0], tilt: 8, mouth: 0.7, wag: 12 };
const wash = { handR: [36, 34, 6], tilt: 18, lean: 10, blink: 1, wag: -12 };

/** @type {import("../movements.js").Movements} */
export const TASKS = {
  jumping_jacks: {
    standing: { 0: { hips: [0, -5, 0], feet: [10, 0, 0] }, 25: leap, 46: star, 54: star, 75: leap },
    seated: { all: { turn: 0 }, 0: { hands: [36, -56, 0] }, 25: wide, 46: star, 54: star, 75: wide },
    quiet: { 0: {}, 25: { ...wide, footR: [31, 6, 0] }, 46: step, 54: step, 75: wide },
  },
  claps: {
    props: { sparks: unheard },
    standing: {
      all: { turn: 0, fingers: [0.5, 4, 0], elbows: [1, -1, 0] },
      0: { hands: [56, -12, 16] },
      40: { ...clap, sparks: unheard },
      50: clap,
      60: clap,
      66: { ...clap, sparks: unheard },
    },
  },
  squats: {
    standing: { all: { turn: 80, look: -35, feet: [14, 0, 0] }, 0: {}, 42: squat, 58: squat, 95: {} },
    seated: { all: { turn: 70, look: -25 }, 0: { hands: [16, 2, 70] }, 42: fold, 58: fold },
  },
  swallow: {
    props: { bird: gone(60, 90), outR: gone(70, 44) },
    standing: {
      0: {},
      8: wide,
      14: wide,
      28: flight,
      40: { ...flight, bend: 67 },
      52: { ...flight, bend: 60 },
      66: { ...flight, bend: 66 },
      80: flight,
      92: wide,
    },
    seated: {
      0: {},
      8: wide,
      14: wide,
      28: glide,
      42: { ...glide, bend: 42 },
      64: { ...glide, bend: 34 },
      80: glide,
      92: wide,
    },
  },
  ear: {
    props: { outR: [-68, 70] },
    standing: { ...toEar, all: { turn: 0 } },
    seated: { ...toEar, all: { turn: 0, handL: [12, -44, 20] } },
  },
  dog: {
    costume: "dog",
    still: 25,
    props: { bone: [66, 6, -12], woof: gone(40, 0) },
    standing: { all: paws, 0: beg, 28: bark, 52: beg, 78: bark },
    seated: { all: { ...paws, turn: 62 }, 0: pawsDown, 28: pawsUp, 52: pawsDown, 78: pawsUp },
    quiet: { all: paws, 0: beg, 28: sitUp, 52: beg, 78: sitUp },
  },
  cat: {
    costume: "cat",
    still: 54,
    standing: {
      all: { turn: 0, handL: [36, -44, 4], elbowR: [1, -1, 0], fingerR: [-1.5, 0, 0], hips: [0, -6, 0] },
      0: lick,
      14: { ...lick, handR: [40, -8, 14], mouth: 0 },
      28: lick,
      54: wash,
      78: { handR: [34, 0, 18], lean: -4, wag: -4 },
    },
  },
};
