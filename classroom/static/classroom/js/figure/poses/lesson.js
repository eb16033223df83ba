/** Movements for the space check, the poses that answer a riddle, the warm-up, the closing and the oath. */
import { both, gone, hold, loop } from "./patterns.js";

const down = { hands: [48, -44, 0], ...both("out", [58, 16, 0, 0.3]) };
const raised = {
  shrug: 1.7,
  hands: [54, -12, 10],
  fingers: [1, 0.3, 0],
  mouth: 0.5,
  ...both("up", [58, 70]),
};
const dropped = { shrug: -0.4, hands: [30, -60, 2], ...both("down", [56, 40, 180]) };
const crowned = { crown: [76, 26], twinkles: [78, 48], mouth: 1 };
const bowed = { bend: 52, hips: [0, -2, -14], blink: 1, handL: [30, 22, -60], handR: [0, -20, -16] };
const handOnHeart = { handL: [-2, -26, 12], elbowL: [1, -0.6, -0.6], handR: [18, -54, -6] };
const nodded = { ...handOnHeart, handL: [0, -22, -4], handR: [18, -44, -24], bend: 46, tilt: 10, blink: 1 };

/** Returns a pose that carries a stone in both hands. @param {number} right @param {number} up */
const carry = (right, up) => ({ ...hold(right - 12, up - 2), stone: [right, up] });
/** Returns a pose that holds the crown by its rim. @param {number} right @param {number} up */
const offer = (right, up) => ({ ...hold(right - 16, up + 2), crown: [right, up] });

/** @type {import("../movements.js").Movements} */
export const LESSON = {
  make_room: {
    still: 20,
    props: { room: [0, 0], ...both("out", [64, 14]) },
    standing: {
      all: { turn: 0, hands: [80, -5, 0] },
      0: down,
      20: {},
      40: { look: 55 },
      65: { look: -55 },
      85: {},
    },
  },
  pose_tall: { armsBehind: true, standing: { 0: { turn: 0, hands: [58, 62, 0], shrug: 0.8 } } },
  pose_wide: { standing: { 0: { turn: 0, hands: [80, -3, 0], feet: [28, 0, 0] } } },
  pose_small: {
    standing: { 0: { turn: 65, bend: 38, hips: [0, -42, -16], hands: [12, -34, 16] } },
    seated: { 0: { turn: 65, bend: 52, hands: [12, -46, 6] } },
  },
  oath_ready: { standing: { 0: { turn: 0 } } },
  oath_heart: { standing: { 0: { turn: 0, handL: [-6, -22, 14], elbowL: [1, -0.6, 0], mouth: 0.5 } } },
  oath_help: { standing: { 0: { turn: 0, hands: [58, -24, 10], fingers: [1, 0.3, 0], mouth: 0.5 } } },
  oath_strong: {
    fists: true,
    standing: { 0: { turn: 0, hands: [42, 18, 0], elbows: [1, -1, 0], feet: [20, 0, 0], mouth: 0.5 } },
  },
  shrug: {
    armsBehind: true,
    props: { ...both("up", gone(56, 46)), ...both("down", gone(56, 56, 180)) },
    standing: {
      all: { turn: 0, elbows: [0.2, -1, 0] },
      0: dropped,
      14: { shrug: -0.4, hands: [30, -60, 2] },
      30: raised,
      60: raised,
      74: { shrug: 1, hands: [46, -30, 6] },
      88: dropped,
    },
  },
  sway: {
    armsBehind: true,
    props: { wind: [0, 44], ...both("leaves", [0, 0]) },
    standing: loop(
      { turn: 0, feet: [24, 0, 0], elbows: [1, 0, 0] },
      { lean: 18, hips: [-7, -2, 0], handR: [60, 36, 0], handL: [34, 54, 0], wind: [10, 40] },
      { lean: -18, hips: [7, -2, 0], handL: [60, 36, 0], handR: [34, 54, 0], wind: [-10, 46] },
    ),
  },
  lay_stone: {
    fists: true,
    props: { masonry: [70, 0], stone: [0, 0] },
    standing: {
      all: { turn: 60 },
      0: { ...carry(36, 2), bend: 20, hips: [0, -14, -12] },
      28: { ...carry(54, 34) },
      52: { ...carry(70, 12), bend: 22 },
      62: { ...carry(70, 12), bend: 22 },
      80: { ...hold(34, 16), stone: [70, 12] },
      88: { ...hold(28, 8), bend: 10, stone: gone(70, 12) },
      90: { ...hold(27, 6), bend: 12, stone: gone(36, 2) },
    },
  },
  lift_crown: {
    fists: true,
    armsBehind: true,
    still: 30,
    props: { castle: [76, 0], crown: [0, 0], twinkles: gone(78, 40, 0, 0.5) },
    standing: {
      all: { turn: 65 },
      0: offer(42, 6),
      16: offer(56, 32),
      32: { ...offer(58, 60), tiptoe: 1, tilt: -10 },
      52: { ...offer(76, 26), ...crowned, bend: 16 },
      72: { ...hold(32, 20), ...crowned },
      86: { ...hold(28, 12), ...crowned },
      92: { ...hold(26, 8), crown: gone(76, 26) },
      94: { ...hold(26, 8), crown: gone(42, 6) },
    },
  },
  bow: {
    props: { castle: [112, 0], crown: [112, 26] },
    standing: { all: { turn: 70, look: -20 }, 0: {}, 32: bowed, 62: bowed, 90: {} },
    seated: {
      all: { turn: 60, look: -15, castle: [132, 0], crown: [132, 26] },
      0: handOnHeart,
      10: handOnHeart,
      34: nodded,
      62: nodded,
      86: handOnHeart,
    },
  },
};
