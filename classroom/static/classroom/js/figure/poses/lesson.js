// The space check, the warm-up and the closing.
import { bothSides, loop } from "./patterns.js";

const down = { hands: [48, -44, 0] };
const crowned = { hands: [10, 10, 42], tiptoe: 1, mouth: 1, tilt: -10 };
const bowed = { bend: 48, hips: [0, -2, -8], blink: 1, handL: [0, -26, 2], handR: [40, -10, -40], tilt: 14 };

/** @type {import("../movements.js").Movements} */
export const LESSON = {
  wave: {
    standing: { all: { mouth: 0.6, tilt: -5 }, 0: { handR: [44, 24, 8] }, 50: { handR: [60, 14, 8] } },
  },
  make_room: {
    still: 20,
    standing: { all: { hands: [80, -5, 0] }, 0: down, 20: {}, 40: { look: 55 }, 65: { look: -55 }, 85: {} },
  },
  shrug: {
    props: { liftL: [0, 0], liftR: [0, 0] },
    standing: loop(
      { elbows: [1, -1, 0] },
      { hands: [27, -60, 2], liftL: [46, 40, 180], liftR: [46, 40, 180] },
      { shrug: 1.4, hands: [27, -40, 2], blink: 1, liftL: [46, 66], liftR: [46, 66] },
    ),
  },
  sway: {
    standing: bothSides(
      { feet: [20, 0, 0], elbows: [1, 0, 0] },
      { lean: 18, hips: [-6, -2, 0], handR: [56, 42, 0], handL: [20, 54, 0] },
    ),
  },
  lay_stone: {
    props: { tower: [66, -14], stone: [0, 0] },
    standing: loop(
      { turn: 55 },
      { hands: [12, -44, 16], bend: 26, hips: [0, -18, -10] },
      { hands: [12, -24, 24] },
      { hands: [12, 4, 50], bend: 12 },
      { hands: [12, -18, 30], stone: [30, 16, 0, 1] },
    ),
  },
  lift_crown: {
    props: { tower: [68, -18], crown: [0, 0] },
    standing: loop({ turn: 55 }, { hands: [12, -30, 24] }, crowned, { hands: [12, 0, 54], bend: 14 }),
  },
  bow: { standing: { all: { turn: 65, look: -15 }, 0: {}, 40: bowed, 60: bowed, 90: {} } },
};
