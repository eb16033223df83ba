// At the gates of the Castle, the Inn, the Village and the Market.
import { bothSides, circle, loop } from "./patterns.js";

const akimbo = { hands: [20, -32, 4], elbows: [1, 0, 0], fingers: [-1, 0, 0], mouth: 0.7 };
const heel = { footR: [36, 2, 14], footL: [6, 0, 0], hips: [-4, -6, 0], lean: 8, tilt: 6 };
const reins = { turn: 62, look: -20, mouth: 0.7, footL: [10, 0, 10], footR: [10, 0, -8] };
const low = { hips: [0, -14, -6], bend: 20, hands: [8, -22, 38], horse: [8, 0, 8] };
const high = { bend: -4, hands: [8, -10, 34], horse: [8, 0, -12] };
const hop = { ...high, hips: [0, 10, 0], footL: [10, 22, 18], footR: [10, 12, -12] };
const pick = { handR: [46, 60, 0], tiptoe: 1, lean: -4, look: 25, tilt: -10 };
const squat = { hips: [0, -26, -14], bend: 30, hands: [26, -46, 18] };
const carry = { hands: [26, -22, 24] };
const lifted = { hands: [28, 50, 6], basket: [0, 12], mouth: 1 };

/** @type {import("../movements.js").Movements} */
export const TOWN = {
  climb_wall: {
    props: { wall: [0, 0] },
    standing: bothSides(
      { elbows: [1, -1, 0], fingers: [0, 2, 0] },
      { handL: [42, -4, 10], handR: [38, 56, 4], footL: [22, 30, 14], tilt: -8 },
      { hands: [44, 20, 8] },
    ),
  },
  guard_march: {
    standing: bothSides(
      { turn: 78, look: -30 },
      { handR: [18, -4, 42], handL: [22, -38, -32], footL: [10, 28, 22] },
      { hands: [22, -46, 8] },
    ),
  },
  raise_flag: {
    props: { mast: [62, 0], banner: [64, 70] },
    still: 20,
    standing: {
      all: { turn: 55, tilt: -10 },
      0: { hands: [4, 0, 36], banner: [64, 90, 0, 1] },
      20: { hands: [4, 26, 42], banner: [64, 90] },
      70: { hands: [4, -36, 28], hips: [0, -12, -6], bend: 14, banner: [64, 174] },
      85: { hands: [4, -26, 30], banner: [64, 174] },
      92: { hands: [4, -14, 34], banner: [64, 174, 0, 1] },
    },
  },
  inn_dance: {
    standing: bothSides(akimbo, heel, { hips: [0, 10, 0], feet: [10, 12, 0] }),
    quiet: bothSides({ ...akimbo, feet: [6, 0, 0] }, heel, {}),
    seated: bothSides({ mouth: 0.7 }, { handR: [52, 32, 0], handL: [20, -30, 8], lean: -10 }),
  },
  stir_pot: {
    props: { pot: [54, -14], spoon: [0, 0] },
    standing: circle({ turn: 60 }, (sin, cos) => ({
      hands: [3, -6 + 7 * cos, 38 + 8 * sin],
      bend: 12 + 10 * sin,
      spoon: [0, 0, 16 * sin],
    })),
  },
  knead_dough: {
    props: { dough: [54, 0] },
    standing: bothSides(
      { turn: 60, elbows: [0.6, 0, -1] },
      { handL: [2, -20, 40], handR: [14, 2, 26], bend: 22, hips: [0, -4, 0] },
      { hands: [10, -12, 30], bend: 8 },
    ),
  },
  gallop: {
    props: { horse: [8, 0] },
    standing: loop(reins, low, hop, low, hop),
    quiet: loop(reins, low, high, low, high),
  },
  windmill: {
    still: 30,
    standing: circle({ turn: 70, look: -30 }, (sin, cos) => ({
      handL: [26, 70 * cos, 70 * sin],
      handR: [26, -70 * cos, -70 * sin],
    })),
  },
  pick_apples: {
    props: { tree: [0, 0] },
    still: 25,
    standing: bothSides({ elbows: [1, -1, 0] }, { handR: [40, 4, 10] }, pick, pick, { handR: [18, -26, 22] }),
  },
  juggle: {
    props: { ballL: [0, 0], ballR: [0, 0] },
    standing: bothSides(
      { elbows: [0.3, -1, 0], mouth: 0.6 },
      { handR: [46, 2, 18], handL: [40, -34, 18], ballR: [-4, 52], look: 20, tilt: -6 },
      { hands: [42, -20, 22], hips: [0, -12, 0] },
    ),
  },
  lift_baskets: {
    props: { basket: [0, 0] },
    standing: loop({ turn: 20, feet: [16, 0, 0], elbows: [1, -1, 0] }, squat, carry, lifted, carry),
    seated: loop({ elbows: [1, -1, 0] }, { bend: 16, hands: [26, -34, 22] }, lifted),
  },
  scales: {
    props: { panL: [0, 0], panR: [0, 0] },
    standing: bothSides({ hands: [80, -5, 0], feet: [20, 0, 0] }, { lean: 22, hips: [-4, -2, 0] }),
  },
};
