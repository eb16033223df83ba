// Movements that only the herald's calls use.
import { bothSides, loop } from "./patterns.js";

const crouch = { hands: [26, -16, 18], hips: [0, -16, -4], bend: 12 };
const hooray = { hands: [48, 56, 0], mouth: 1 };
const jump = { hips: [0, 14, 0], feet: [14, 16, 0] };
const boom = { hands: [60, -50, 0], feet: [30, 0, 0], hips: [0, -18, 0], bolt: [56, 10], mouth: 1 };
const claws = { hands: [42, 6, 16], elbows: [1, -1, 0], fingers: [0, -1, 1], feet: [22, 0, 0], mouth: 1 };
const clawUp = { handR: [44, 30, 14], handL: [40, -14, 18], lean: -8 };
const blow = { bend: 24, hands: [26, -34, -34], mouth: 1, flame: [20, -14, 10], hips: [0, -6, 0] };
const tall = { hands: [48, 50, 0], leavesL: [0, 0], leavesR: [0, 0], tiptoe: 1, mouth: 1 };
const peer = { handR: [24, 38, 8], fingerR: [-4, -1, 0], look: 22, lean: 14, handL: [20, -32, 4] };
const open = { hands: [12, 16, 44], lid: [80, 16, 75], mouth: 1 };

/** @type {import("../movements.js").Movements} */
export const CALLS = {
  drum: {
    props: { drum: [0, -2], stickL: [0, 0], stickR: [0, 0] },
    standing: bothSides(
      { turn: 0, elbows: [1, -1, 0], mouth: 0.6 },
      { handL: [40, 10, 16], handR: [26, -26, 22], stickR: [0, 0, -115], lean: 4 },
    ),
  },
  wave_flag: {
    props: { flag: [0, 0] },
    standing: loop(
      { feet: [18, 0, 0], mouth: 1, elbowR: [1, -1, 0] },
      { handR: [30, 50, 0], flag: [0, 0, -22], lean: -10 },
      { handR: [66, 14, 0], flag: [0, 0, 40], lean: 10 },
    ),
  },
  raise_shield: {
    props: { shield: [0, 0] },
    standing: loop(
      { feet: [22, 0, 0], handR: [20, -32, 4], elbows: [1, -0.3, 0] },
      { handL: [10, -28, 26], hips: [0, -16, 0] },
      { handL: [50, 40, 8], lean: 6, look: -20, mouth: 1 },
    ),
  },
  cheer: {
    standing: loop({}, crouch, { ...hooray, ...jump }),
    quiet: loop({}, crouch, { ...hooray, mouth: 0 }),
  },
  dragon_stomp: {
    standing: bothSides(claws, { ...clawUp, footR: [32, 28, 10], hips: [-10, -3, 0] }, { hips: [0, -14, 0] }),
    quiet: bothSides(claws, { ...clawUp, hips: [-10, -10, 0] }, {}),
  },
  flap_wings: {
    props: { wingL: [0, 0], wingR: [0, 0] },
    standing: loop(
      { elbows: [0, -1, 0] },
      { hands: [70, -50, 0], hips: [0, -14, 0], wingL: [0, 0, 36], wingR: [0, 0, 36] },
      { hands: [70, 46, 0], tiptoe: 1, wingL: [0, 0, -40], wingR: [0, 0, -40] },
    ),
  },
  breathe_fire: {
    props: { flame: [22, -12, 0, 1] },
    standing: { all: { turn: 70 }, 15: { bend: -10, hands: [18, -14, 20] }, 45: blow, 75: blow },
  },
  rain: {
    props: { dropsL: [0, 0], dropsR: [0, 0] },
    still: 25,
    standing: loop(
      { elbows: [1, -1, 0], fingers: [0, -1.5, 0] },
      { hands: [42, 44, 6], dropsL: [0, 0, 0, 1], dropsR: [0, 0, 0, 1] },
      { hands: [52, 14, 14] },
      { hands: [44, -24, 18], hips: [0, -16, 0] },
      { hands: [44, 0, 14], dropsL: [0, 0, 0, 1], dropsR: [0, 0, 0, 1] },
    ),
  },
  thunder: {
    props: { bolt: [56, 10, 0, 1] },
    standing: loop({}, crouch, { hands: [40, 10, 10], ...jump }, boom, boom),
    quiet: loop({}, crouch, { handR: [34, 60, 0], lean: -8, tiptoe: 1, bolt: [52, 30] }),
    seated: loop({}, { hands: [60, 0, 10] }, { hands: [4, -14, 30], sparks: 1, bolt: [52, 10] }),
  },
  sow: {
    props: { seeds: [0, 0, 0, 1] },
    standing: loop(
      { handL: [14, -30, 18], elbowL: [1, 0, 0], feet: [18, 0, 0] },
      { handR: [-8, -26, 22], lean: -6, look: -20 },
      { handR: [30, -16, 44] },
      { handR: [70, -10, 6], lean: 10, look: 40, seeds: [10, -10] },
      { handR: [44, -28, 20], look: 30, seeds: [36, -44] },
    ),
  },
  grow: {
    props: { leavesL: [0, 0, 0, 1], leavesR: [0, 0, 0, 1] },
    still: 65,
    standing: {
      all: { elbows: [1, -1, 0] },
      5: { hips: [0, -32, -10], bend: 36, hands: [8, -24, 20], blink: 1 },
      35: { hands: [30, 0, 22] },
      60: tall,
      75: tall,
    },
  },
  look_out: { standing: bothSides({ turn: 0, elbows: [1, 0, 0], feet: [18, 0, 0] }, peer, peer, {}) },
  open_chest: {
    props: { chest: [59, -4], lid: [80, 16] },
    standing: {
      all: { turn: 65 },
      0: { hands: [12, -16, 30], bend: 16, hips: [0, -10, -6] },
      40: open,
      65: open,
    },
  },
};
