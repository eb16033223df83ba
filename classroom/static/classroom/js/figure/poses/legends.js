/** The chapters' own movements. */
import { both, bothSides, circle, gone, hold, loop } from "./patterns.js";

const sheltered = { hands: [34, 56, 0], elbows: [1, 0, 0], fingers: [-1, 1, 0], roof: [0, 14], mouth: 1 };
const horned = { hands: [44, 32, 2], elbows: [1, -0.4, 0], fingers: [0.3, 1, 0] };
const butting = { ...horned, bend: 34, lean: 12, hips: [0, -14, -6], mouth: 1 };
const tick = { handR: [80, -4, 0], handL: [44, -70, 0], look: 25, lean: -4 };
const ringing = { handR: [54, 24, 6], handL: [50, -18, 6], lean: -6 };
const asleep = { handL: [-12, -4, 16], handR: [26, 2, 10], tilt: 24, lean: 8, blink: 1, snore: [48, 78] };
const awake = { hands: [54, 52, 0], tiptoe: 1, mouth: 1, sun: [88, 96] };

/**
 * Makes a movement that picks a thing up from low down, and lifts it in both hands.
 * @param {string} thing A prop. @returns {import("../movements.js").Movement}
 */
function gather(thing) {
  const high = { ...hold(42, 62), [thing]: [12, 10], tilt: -12, mouth: 1 };
  const all = { turn: 60, look: -15, feet: [17, 0, 0] };
  return {
    fists: true,
    armsBehind: true,
    props: { [thing]: [10, 0] },
    standing: loop(all, { ...hold(38, -32), hips: [0, -33, -19], bend: 38 }, hold(42, 20), high, high),
    seated: loop(all, { ...hold(56, -4), bend: 42 }, hold(44, 28), high, high),
  };
}

/** @type {import("../movements.js").Movements} */
export const LEGENDS = {
  make_roof: {
    armsBehind: true,
    props: { roof: gone(0, 60, 0, 0.3), ...both("drops", [84, 70]), ...both("cloud", [74, 116]) },
    standing: {
      all: { turn: 0 },
      0: { hands: [40, -44, 0], hips: [0, -14, 0] },
      22: { hands: [70, 4, 0], ...both("drops", [84, 62]) },
      45: sheltered,
      78: { ...sheltered, ...both("drops", [84, 46]) },
    },
  },
  soar: {
    armsBehind: true,
    props: both("feathers", [0, 0]),
    standing: loop(
      { turn: 0, elbows: [0, -1, 0] },
      { hands: [70, -34, 0], hips: [0, -15, 0], ...both("feathers", [0, 0, 26]) },
      { hands: [70, 34, 0], tiptoe: 1, mouth: 0.6, ...both("feathers", [0, 0, -34]) },
    ),
  },
  gather_twigs: gather("twigs"),
  wind_well: {
    fists: true,
    props: { well: [100, 0], pail: [100, 10], crank: [48, 30] },
    standing: circle({ turn: 72, look: -15 }, (sin, cos) => ({
      ...hold(48 + 15 * sin, 30 + 15 * cos),
      bend: 12 + 14 * sin,
      hips: [0, -5 + 5 * cos, 0],
      pail: [100, 18 + 4 * cos],
    })),
  },
  make_waves: {
    still: 25,
    props: { waves: [0, 0] },
    standing: circle({ turn: 0, feet: [24, 0, 0], elbows: [0, -1, 0], mouth: 0.6 }, (sin, cos) => ({
      handR: [58, -4 + 26 * sin, 0],
      handL: [58, -4 - 26 * sin, 0],
      fingerR: [1, -cos, 0],
      fingerL: [1, cos, 0],
      lean: -7 * sin,
      hips: [6 * sin, -5, 0],
      waves: [8 * cos, 0],
    })),
  },
  find_ring: gather("ring"),
  butt_heads: {
    armsBehind: true,
    props: { horns: [0, 0], goat: [108, 0] },
    standing: loop({ turn: 25, feet: [20, 0, 0] }, { ...horned, bend: -6, tiptoe: 1 }, butting),
  },
  tick_tock: {
    armsBehind: true,
    still: 0,
    props: { clock: [0, 38] },
    standing: bothSides({ turn: 0, elbows: [1, -0.3, 0] }, tick, tick),
  },
  buzz: {
    props: { ...both("beeWing", [16, 30]), feelers: [0, 0], flower: [78, 0] },
    standing: loop(
      { turn: 0, hands: [24, -20, 12], mouth: 0.5 },
      ...[0, -12, -12, 0].flatMap((up) => [
        { elbows: [1, 0.9, 0], hips: [0, up, 0], ...both("beeWing", [16, 30 + up, -14]) },
        { elbows: [0.4, -1, 0], hips: [0, up, 0], ...both("beeWing", [16, 30 + up, 14]) },
      ]),
    ),
  },
  roll_dough: {
    fists: true,
    props: { pastry: [66, 0], pin: [0, 0], toque: [0, 0] },
    standing: loop({ turn: 70, look: -15 }, hold(40, 14), { ...hold(76, 14), bend: 38, mouth: 1 }),
  },
  shine_mirror: {
    fists: true,
    props: { sun: [72, 100], ...both("sunspot", gone(56, 34)), mirror: [0, 0] },
    still: 0,
    standing: bothSides(
      { turn: 0, feet: [24, 0, 0], elbows: [1, -1, 0] },
      { gripR: [52, 22], gripL: [22, 18], lean: 14, look: 45, mouth: 1, sunspotR: [56, 34] },
      { gripR: [15, 4], gripL: [-15, 4], hips: [0, -10, 0] },
    ),
  },
  gather_amber: gather("amber"),
  ring_bells: {
    fists: true,
    props: both("handbell", [0, 0]),
    still: 0,
    standing: bothSides(
      { turn: 0, elbows: [1, -1, 0], feet: [22, 0, 0], mouth: 0.8 },
      { ...ringing, ...both("handbell", [0, 0, -35]) },
      { ...ringing, hips: [0, -7, 0], ...both("handbell", [0, 0, 15]) },
    ),
  },
  wake_up: {
    armsBehind: true,
    still: 15,
    props: { snore: gone(54, 92), sun: gone(88, 60, 0, 0.4) },
    standing: { all: { turn: 0, elbows: [1, -1, 0] }, 0: asleep, 30: asleep, 55: awake, 82: awake },
  },
};
