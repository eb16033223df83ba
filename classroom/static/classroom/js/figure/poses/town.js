/** Movements for the gates of the Castle, the Inn, the Village and the Market. */
import { both, bothSides, circle, gone, hold, loop, mirror } from "./patterns.js";

const akimbo = { hands: [24, -35, 4], elbows: [1, 0, 0], fingers: [-1, 0, 0], mouth: 0.7 };
const heel = { footR: [43, 2, 18], footL: [7, 0, 0], hips: [-5, -7, 0], lean: 8, tilt: 6 };
const point = { handR: [52, 32, 0], handL: [20, -30, 8], elbowL: [1, 0, 0], lean: -10, notes: [0, 50, 12] };
// The arms swing long and low, since a raised fist beside the other elbow is a rude gesture.
const stride = { handR: [20, -26, 46], handL: [22, -38, -40] };
const press = {
  gripL: [-12, 10],
  gripR: [34, 40],
  elbowR: [1, 0.8, -0.3],
  lean: -13,
  hips: [0, -6, 0],
  flourL: [50, 14],
};
const reins = { turn: 62, look: -20, mouth: 0.7, footL: [12, 0, 12], footR: [12, 0, -10] };
const low = { hips: [0, -17, -7], bend: 20, hands: [8, -22, 38], horse: [0, 0, 2] };
const high = { bend: -4, hands: [8, -10, 34], horse: [0, 2, -5] };
const hop = { ...high, horse: [0, 12, -8], hips: [0, 12, 0], footL: [12, 28, 22], footR: [12, 15, -15] };
const forward = { bend: 28, hands: [8, -20, 42], horse: [14, 0, 2] };
const back = { bend: -12, hands: [8, -12, 34], horse: [14, 4, -8] };
const reach = { gripR: [42, 83], gripL: [-32, 2], tiptoe: 1, lean: 3, look: 25, tilt: -10 };
const picked = { appleR: [0, 6], hangingR: gone(42, 89) };
const picking = [
  reach,
  { ...reach, ...picked },
  { ...picked, gripR: [58, 48], look: 35, mouth: 1 },
  { ...picked, gripR: [44, 4] },
  { gripR: [36, -6] },
];
const squat = { ...hold(36, -28), hips: [0, -31, -19], bend: 34 };
const lifted = { ...hold(33, 73), basket: [20, 14], tilt: -12, mouth: 1 };

/** @type {import("../movements.js").Movements} */
export const TOWN = {
  climb_wall: {
    fists: true,
    armsBehind: true,
    still: 0,
    props: { wall: [0, 0] },
    standing: loop(
      { turn: 70, look: -10, tilt: -12, hips: [0, 0, 7], elbows: [0.6, -1, 0] },
      { gripR: [48, 70], gripL: [42, 24], footL: [12, 45, 40] },
      { gripR: [48, 46], gripL: [40, 48] },
      { gripR: [48, 24], gripL: [40, 63], footR: [12, 45, 40] },
      { gripR: [44, 48], gripL: [42, 46] },
    ),
  },
  guard_march: {
    fists: true,
    still: 0,
    props: { helmet: [0, 0] },
    standing: bothSides(
      { turn: 78, look: -30, elbows: [0.3, -1, -0.6] },
      { ...stride, footL: [12, 38, 30] },
      { hands: [22, -56, 0] },
    ),
    seated: bothSides({ turn: 82, look: -35, elbows: [0.3, -1, -0.6] }, stride, { hands: [26, -56, 0] }),
  },
  raise_flag: {
    fists: true,
    armsBehind: true,
    props: { mast: [62, 0], banner: [64, 24] },
    still: 20,
    standing: {
      all: { turn: 55, tilt: -10 },
      0: { hands: [4, 10, 40] },
      20: { hands: [4, 26, 42] },
      66: { hands: [4, -36, 28], hips: [0, -14, -7], bend: 14, banner: [64, 112] },
      85: { hands: [4, -26, 30], banner: [64, 112] },
      91: { hands: [4, -14, 34], banner: gone(64, 112) },
      93: { hands: [4, -8, 36], banner: gone(64, 24) },
    },
  },
  inn_dance: {
    props: { notes: [0, 66] },
    standing: bothSides(akimbo, heel, { hips: [0, 12, 0], feet: [12, 15, 0], notes: [0, 78] }),
    quiet: bothSides({ ...akimbo, feet: [7, 0, 0] }, heel, {}),
    seated: loop({ turn: 0, mouth: 0.7 }, point, { ...mirror(point), notes: [0, 50, -12] }),
  },
  stir_pot: {
    fists: true,
    props: { soup: [76, -2], spoon: [0, 0], pot: [76, -2], toque: [0, 0], stir: [76, -20] },
    standing: circle({ turn: 70, look: -10, tilt: -10 }, (sin, cos) => ({
      ...hold(51 + 19 * sin, 26 + 8 * cos),
      bend: 10 + 20 * sin,
      spoon: [0, 0, -22 + 14 * sin],
    })),
  },
  knead_dough: {
    props: { bench: [0, 0], dough: [0, -2], ...both("flour", gone(34, 6)), toque: [0, 0] },
    standing: loop(
      { turn: 0, elbows: [1, -0.3, -0.3], fingers: [0, -1, 0] },
      { ...press, dough: [3, -2, -4, -0.2, 0, 0.45] },
      { gripL: [-32, 28], gripR: [32, 28] },
      { ...mirror(press), dough: [-3, -2, 4, -0.2, 0, 0.45] },
      { gripL: [-32, 28], gripR: [32, 28] },
    ),
  },
  gallop: {
    fists: true,
    props: { horse: [0, 0] },
    standing: loop(reins, low, hop, low, hop),
    quiet: loop(reins, low, high, low, high),
    seated: loop(reins, forward, back, forward, back),
  },
  windmill: {
    still: 30,
    props: { mill: [-72, 0, 0, 0.25], sails: [-72, 42, 0, 0.25], round: [0, 40, 0, 0.05] },
    standing: circle({ turn: 72, look: -15 }, (sin, cos) => ({
      handL: [30, 70 * cos, 70 * sin],
      handR: [30, -70 * cos, -70 * sin],
    })),
  },
  pick_apples: {
    props: {
      tree: [0, 0],
      crop: [70, 12, 0, 0.15],
      ...both("hanging", [42, 89]),
      ...both("apple", gone(0, 6)),
    },
    still: 15,
    standing: {
      all: { turn: 0, elbows: [1, -1, 0], gripL: [-32, -6], gripR: [32, -6] },
      ...Object.fromEntries(
        [10, 15, 28, 40, 46].flatMap((at, i) => [
          [at, picking[i]],
          [at + 50, mirror(picking[i])],
        ]),
      ),
    },
  },
  juggle: {
    props: { ballL: [0, 0], ballR: [0, 0] },
    standing: bothSides(
      { turn: 0, elbows: [0.3, -1, 0], mouth: 0.6 },
      { handR: [46, 2, 18], handL: [40, -34, 18], ballR: [-4, 52], look: 20, tilt: -6 },
      { hands: [42, -20, 22], hips: [0, -14, 0] },
    ),
  },
  lift_baskets: {
    fists: true,
    armsBehind: true,
    props: { basket: [16, 2] },
    standing: loop({ turn: 60, look: -15, feet: [17, 0, 0] }, squat, hold(42, 24), lifted, hold(42, 24)),
    seated: loop({ turn: 60, look: -15 }, { ...hold(26, 16), bend: 8 }, hold(44, 42), lifted, hold(44, 42)),
  },
  scales: {
    fists: true,
    props: { panL: [0, 0], panR: [0, 0] },
    standing: bothSides({ hands: [80, -5, 0], feet: [24, 0, 0] }, { lean: 22, hips: [-5, -2, 0] }),
  },
};
