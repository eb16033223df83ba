/** Movements that only the herald's calls use. */
import { both, bothSides, gone, hold, loop, mirror } from "./patterns.js";

const crouch = { hands: [34, -30, 14], hips: [0, -19, -5], bend: 12 };
const hooray = { hands: [52, 52, 0], mouth: 1, confetti: [0, 84] };
const jump = { hips: [0, 17, 0], feet: [17, 20, 0] };
const beat = { gripL: [-46, 34], stickL: [0, 0, 25], gripR: [36, 14], stickR: [0, 0, -118], lean: 3 };
const flash = both("bolt", [88, 98]);
const boom = {
  ...flash,
  ...both("dust", [28, 0]),
  hands: [36, -34, 10],
  feet: [22, 0, 0],
  hips: [0, -22, -10],
  bend: 16,
  mouth: 1,
};
// Both arms go up, since one straight raised arm looks like a salute.
const stretched = { ...flash, hands: [52, 52, 0], tiptoe: 1 };
const clapped = { ...flash, hands: [5, -19, 20], sparks: [0, 0], mouth: 1 };
const prowl = {
  turn: 72,
  look: -40,
  fingers: [0, -0.6, 1],
  elbows: [0.5, -1, 0],
  footL: [14, 0, -12],
  footR: [14, 0, 12],
};
const reared = { handR: [20, -2, 30], handL: [20, -16, 24], bend: -6, wag: 10 };
const stomped = {
  ...both("dust", [24, 0]),
  hands: [20, -20, 28],
  hips: [0, -16, -5],
  bend: 16,
  mouth: 1,
  wag: -12,
};
const bared = { hands: [46, 10, 8], fingers: [0, 1, 0], mouth: 0.4, wag: 8 };
const clawed = { hands: [34, -26, 24], bend: 22, mouth: 1, wag: -10, ...both("slash", [58, 30]) };
const breatheIn = { bend: -10, hands: [24, -38, -8], blink: 1 };
const blow = { bend: 20, tilt: -10, hands: [26, -34, -30], mouth: 1, flame: [13, -17], hips: [0, -7, 0] };
const tall = { hands: [48, 50, 0], leavesL: [0, 0], leavesR: [0, 0], tiptoe: 1, mouth: 1 };
const peer = { gripR: [52, 59], look: 65, lean: 6, spyglassR: [22, 66, -8] };
const lowered = { gripR: [44, 24], spyglassR: gone(25, 36, 20) };
const shut = { ...hold(42, 14), bend: 14, hips: [0, -7, -7] };
const ajar = { ...hold(46, 30), bend: 16, lid: [98, 12, 20], coins: [70, 6] };
const open = {
  ...hold(55, 48),
  bend: 22,
  lid: [98, 12, 42],
  coins: [70, 12],
  twinkles: [104, 56, 0, 0.3],
  mouth: 1,
};

/** @type {import("../movements.js").Movements} */
export const CALLS = {
  drum: {
    fists: true,
    props: { drum: [0, -2], ...both("stick", [0, 0]) },
    standing: bothSides({ turn: 0, elbows: [1, -0.6, -0.5], mouth: 0.6 }, beat, {
      gripL: [-44, 22],
      gripR: [44, 22],
      ...both("stick", [0, 0, -30]),
    }),
  },
  wave_flag: {
    fists: true,
    props: { flag: [0, 0] },
    standing: loop(
      { turn: 0, feet: [22, 0, 0], mouth: 1, elbowR: [1, -1, 0] },
      { handR: [42, 46, 0], flag: [0, 0, -14], lean: -10 },
      { handR: [66, 14, 0], flag: [0, 0, 40], lean: 10 },
    ),
  },
  raise_shield: {
    fists: true,
    props: { shield: [0, 0] },
    standing: loop(
      { turn: 0, feet: [26, 0, 0], handR: [20, -32, 4], elbowR: [1, -0.3, 0], elbowL: [0.5, -1, 0] },
      { gripL: [-34, 4], hips: [0, -17, 0] },
      { gripL: [-60, 38] },
      { gripL: [-50, 76], lean: 2, look: -20, mouth: 1 },
      { gripL: [-60, 38] },
    ),
  },
  cheer: {
    armsBehind: true,
    props: { confetti: [0, 62, 0, 0.15] },
    standing: loop({ turn: 0 }, crouch, { ...hooray, ...jump }),
    quiet: loop({}, crouch, { ...hooray, mouth: 0 }),
  },
  dragon_stomp: {
    costume: "dragon",
    still: 0,
    props: { ...both("dust", gone(14, 0, 0, 0.5)), ...both("slash", gone(66, 54)) },
    standing: {
      all: prowl,
      0: { ...reared, footR: [14, 45, 35] },
      10: { ...reared, footR: [14, 45, 35] },
      22: stomped,
      32: stomped,
      50: { ...reared, footL: [12, 42, 36] },
      60: { ...reared, footL: [12, 42, 36] },
      72: stomped,
      82: stomped,
    },
    quiet: bothSides(
      { ...prowl, footL: [14, 0, -4], footR: [14, 0, -4], bend: 14, hips: [0, -10, 0], hands: [20, -20, 26] },
      { footR: [12, 28, 38], handR: [20, -6, 30] },
      {},
    ),
    seated: loop({ turn: 0, elbows: [1, -1, 0] }, bared, clawed, bared, clawed),
  },
  flap_wings: {
    costume: "dragon",
    armsBehind: true,
    props: both("wing", [0, 0]),
    standing: loop(
      { turn: 0, elbows: [0, -1, 0] },
      { hands: [70, -40, 0], hips: [0, -17, 0], ...both("wing", [0, 0, 32]) },
      { hands: [70, 40, 0], tiptoe: 1, ...both("wing", [0, 0, -40]) },
    ),
  },
  breathe_fire: {
    costume: "dragon",
    props: { flame: [13, -15, 0, 1] },
    standing: {
      all: { turn: 70 },
      0: breatheIn,
      14: breatheIn,
      24: { ...blow, flame: [13, -17, 0, 0.85], bend: 8 },
      34: blow,
      58: { ...blow, flame: [13, -17, -5, -0.1] },
      76: blow,
      88: {},
    },
  },
  rain: {
    props: { ...both("puddle", [66, 0]), ...both("drops", [66, 74]), ...both("cloud", [58, 112]) },
    armsBehind: true,
    still: 25,
    standing: {
      all: { turn: 0, elbows: [1, -1, 0], fingers: [0, -1, 0] },
      0: { hands: [46, 40, 6], ...both("drops", [66, 88]) },
      30: { hands: [54, 10, 14], ...both("drops", [66, 68]) },
      62: { hands: [48, -26, 18], hips: [0, -19, 0], ...both("drops", [66, 44]) },
      86: { hands: [50, 16, 12], ...both("drops", gone(66, 36)) },
      88: { hands: [50, 21, 11], ...both("drops", gone(66, 94)) },
    },
  },
  thunder: {
    props: {
      ...both("bolt", gone(88, 102, 0, 0.3)),
      sparks: gone(0, 0, 0, 0.4),
      ...both("storm", [84, 116]),
      ...both("dust", gone(16, 0, 0, 0.5)),
    },
    standing: {
      all: { elbows: [1, -1, 0] },
      0: crouch,
      26: { hands: [42, 6, 10], hips: [0, 19, 0], feet: [14, 38, 0] },
      40: { hands: [42, -10, 10] },
      48: boom,
      78: boom,
    },
    quiet: { all: { elbows: [1, -1, 0] }, 0: crouch, 45: stretched, 75: stretched },
    seated: {
      all: { turn: 0, fingers: [0.5, 4, 0], elbows: [1, -1, 0] },
      0: { hands: [50, -10, 14] },
      28: { hands: [66, 8, 4] },
      42: { hands: [8, -18, 28] },
      48: clapped,
      78: clapped,
    },
  },
  sow: {
    props: { soil: [6, 0], bag: [-14, 6], seeds: gone(40, 20, 0, 0.6) },
    standing: {
      all: { turn: 10, gripL: [-28, 16], elbowL: [1, 0, 0], elbowR: [1, -1, 0], feet: [22, 0, 0] },
      0: { gripR: [-8, 22], lean: -4, look: -20 },
      16: { gripR: [40, 22], look: 20 },
      30: { gripR: [68, 32], lean: 8, look: 40, seeds: [78, 24] },
      58: { gripR: [66, 22], lean: 8, look: 40, seeds: [80, -2, 0, -0.1] },
      80: { gripR: [34, 12], look: 20, seeds: gone(80, -20) },
    },
  },
  grow: {
    props: { leavesL: [0, 0, 0, 1], leavesR: [0, 0, 0, 1] },
    still: 65,
    standing: {
      all: { turn: 0, elbows: [1, -1, 0] },
      5: { hips: [0, -38, -12], bend: 36, hands: [8, -24, 20], blink: 1 },
      35: { hands: [42, 0, 18] },
      60: tall,
      75: tall,
    },
  },
  look_out: {
    fists: true,
    props: both("spyglass", gone(25, 36, 20)),
    still: 15,
    standing: {
      all: { turn: 0, elbows: [1, -0.6, 0], feet: [22, 0, 0], gripL: [-22, 10], gripR: [22, 10] },
      0: peer,
      32: { ...peer, lean: 10, spyglassR: [26, 64, 2] },
      42: lowered,
      52: mirror(peer),
      82: mirror({ ...peer, lean: 10, spyglassR: [26, 64, 2] }),
      91: mirror(lowered),
    },
  },
  open_chest: {
    fists: true,
    armsBehind: true,
    props: { coins: [70, 0, 0, 0.2], chest: [70, -18], lid: [98, 12], twinkles: gone(72, 24, 0, 0.6) },
    standing: {
      all: { turn: 75, look: -10, tilt: -14 },
      0: shut,
      8: shut,
      26: ajar,
      45: open,
      75: open,
      88: ajar,
    },
  },
};
