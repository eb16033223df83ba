/**
 * A prop's `art` is shapes round its anchor, back to front: a colour, then a path (whole numbers, absolute
 * M, L, Q and C) or an oval [x, y, r, ry], then a width if it is a stick. It lies between the body and the
 * arms, unless it has a `layer`. A `table` stands under it, and a `cord` ties points of it to an anchor.
 * @typedef {"handL" | "handR" | "hands" | "head" | "waist" | "floor"} Anchor
 * @typedef {[colour: string, shape: string | number[], width?: number]} Shape
 * @typedef {{
 *   at: Anchor, art: Shape[], layer?: "back" | "front", table?: true,
 *   cord?: { from: number[][], to: Anchor },
 * }} Prop
 */

/** @param {Anchor} at @param {Shape[]} art @returns {Prop} */
const on = (at, ...art) => ({ at, art });
/** @param {Anchor} at @param {Shape[]} art @returns {Prop} */
const behind = (at, ...art) => ({ at, art, layer: "back" });
/** @param {Shape[]} art @returns {Prop} */
const onTable = (...art) => ({ at: "waist", art, table: true });
/** @param {string} name @param {Shape[]} art The left one is a mirror image. */
const pair = (name, ...art) => ({ [`${name}L`]: on("handL", ...art), [`${name}R`]: on("handR", ...art) });

/** @type {Shape[]} */
const SHIELD = [
  ["blue", "M-22-24 22-24Q24 16 0 28Q-24 16-22-24Z"],
  ["gold", "M-12 6 0-8 12 6", 4],
];

/** @type {Shape} */
const UP = ["gold", "M0-14 12 0 5 0 5 14-5 14-5 0-12 0Z"];

/** @type {Record<string, Prop>} */
export const PROPS = {
  wall: behind(
    "floor",
    ["stone", "M-60 0-60-172-36-172-36-158-12-158-12-172 12-172 12-158 36-158 36-172 60-172 60 0Z"],
    ["", "M-60-120 60-120M-60-80 60-80M-60-40 60-40M-44-80-44-40M44-80 44-40"],
  ),
  mast: { ...behind("floor", ["wood", "M0 0 0-176", 4]), cord: { from: [[0, -174]], to: "hands" } },
  banner: behind("floor", ["red", "M0 0 38 0 28 12 38 24 0 24Z"]),
  flag: on("handR", ["wood", "M0 8 0-48", 3], ["blue", "M2-48 36-48 27-37 36-26 2-26Z"]),
  pot: onTable(["slate", "M-22-22Q-30 2 0 2Q30 2 22-22Z"], ["orange", [0, -22, 22, 6]]),
  spoon: on("hands", ["wood", "M-3-14 6 22", 4]),
  dough: onTable(["paper", "M-21-4C-26-26 26-26 21-4Z"]),
  anvil: onTable(["slate", "M-22-22 32-22Q24-12 8-12L14-4-16-4-10-12-22-14Z"]),
  hammer: on("handR", ["wood", "M0 8 0-30", 4], ["stone", "M-14-40 14-40 14-24-14-24Z"]),
  // They hinge at the nozzle, so the top board lifts and the leather opens.
  bellows: onTable(["wood", "M-40-3 26-3", 5], ["slate", "M24-6 44-6", 5]),
  leather: on("waist", ["red", "M0 0-50 0-44-8-52-14-42-19-46-28Z"], ["", "M-14-3-44-8M-14-6-42-19"]),
  board: on("waist", ["wood", "M0 0-68 0", 5]),
  puff: on("waist", ["sky", "M0-3 12-8M2 2 14 2", 2]),
  fire: on("waist", ["orange", "M0 0C-26 0-18-24-12-32L-6-22 2-46C10-30 30 0 0 0Z"], ["gold", [0, -9, 7]]),
  shield: { ...on("handL", ...SHIELD), layer: "front" },
  shieldToRub: on("waist", ...SHIELD),
  pick: on("hands", ["wood", "M0 10 0-44", 4], ["stone", "M-28-34Q0-62 28-34Q0-46-28-34Z"]),
  rock: on("floor", ["stone", "M-24 0-18-24 2-34 20-22 26 0Z"], ["gold", [-6, -12, 5]]),
  spade: on("hands", ["wood", "M-20 0 36 0", 4], ["stone", "M34-10Q60-12 62 0Q60 12 34 10Z"]),
  gold: on("floor", ["gold", [-7, 0, 6]], ["gold", [7, 0, 6]], ["gold", [0, -8, 6]]),
  sieve: on(
    "hands",
    ["wood", "M-30-4-25 10 25 10 30-4Z"],
    ["sand", [0, -4, 30, 7]],
    ["gold", [-9, -7, 5]],
    ["gold", [9, -6, 5]],
    ["", "M-12 16-12 21M0 20 0 26M12 16 12 21"],
  ),
  cart: on(
    "floor",
    ["ink", "M4-54 14-68 28-62 40-70 54-54Z"],
    ["stone", "M0-56 58-56 50-16 8-16Z"],
    ["wood", "M2-50-2-90", 4],
    ["slate", [14, -10, 10]],
    ["slate", [44, -10, 10]],
  ),
  beam: on("waist", ["wood", "M-22-8 22-8 22 8-22 8Z"], ["", "M-14-2 4-2M-2 3 15 3"]),
  lantern: on(
    "handR",
    ["slate", "M-13 14 0 2 13 14Z"],
    ["gold", "M-11 14 11 14 8 34-8 34Z"],
    ["paper", [0, 24, 3, 5]],
    ["", "M-18 24-25 24M18 24 25 24"],
  ),
  horse: on(
    "hands",
    ["wood", "M6 10-30 46", 4],
    ["sand", "M0 14Q2-14 16-22L16-34 25-23 50-4Q52 10 24 2L18 20Z"],
    ["wood", "M0 12Q0-16 14-23", 5],
    ["ink", [28, -11, 1]],
  ),
  tree: behind(
    "waist",
    ["leaf", "M-70-78C-90-116-40-126 0-120C40-126 90-116 70-78Q0-92-70-78Z"],
    ["red", [-24, -106, 6]],
    ["red", [22, -108, 6]],
    ["red", [56, -100, 6]],
    ["red", [-58, -98, 6]],
  ),
  ...pair("ball", ["orange", [0, -9, 8]]),
  ...pair("pan", ["", "M-15 28 0 0 15 28"], ["gold", "M-17 28 17 28Q0 48-17 28Z"]),
  basket: on(
    "hands",
    ["red", [-10, -12, 8]],
    ["grass", [9, -12, 8]],
    ["sand", "M-27-9 27-9 20 15-20 15Z"],
    ["", "M-23 3 23 3M-9-9-7 15M9-9 7 15"],
  ),
  boat: on("floor", ["wood", "M-60-24 64-28Q52 2 30 2L-42 2Z"]),
  oar: on("handL", ["sand", "M0-6 0 50", 3], ["sand", [0, 58, 7, 14]]),
  stream: behind(
    "floor",
    ["sky", "M6-34Q-20-22-12-10Q-8 2-28 16L20 16Q28-2 14-14Q8-24 20-34Z"],
    ["orange", "M-12 7Q-3-1 5 7L11 2 11 12 5 7Q-3 15-12 7Z"],
  ),
  hop: behind("waist", ["gold", "M-62 0Q0-64 62 0M-62-14-62 0-48-1M62-14 62 0 48-1", 3]),
  liftL: on("waist", UP),
  liftR: on("waist", UP),
  dragon: behind(
    "floor",
    ["leaf", "M24-4Q26-44 56-40Q80-36 80-14Q92-14 96-28Q102 0 74 0Z"],
    ["orange", "M42-34 48-64 58-52 72-58 68-42 76-32Z"],
    ["gold", "M14-28 22-44 26-26Z"],
    ["leaf", "M-16-8Q-18-20-2-20Q6-34 22-30Q38-24 32-6Q28 0 14 0L-8 0Q-16 0-16-8Z"],
    ["", "M8-18Q13-12 19-18M-10-13-8-13"],
  ),
  snore: behind("floor", ["blue", "M0-10 9-10 0 0 9 0M14-32 28-32 14-17 28-17", 1]),
  water: on("waist", ["sky", "M-66 0Q-44 14-22 0Q0 14 22 0Q44 14 66 0", 5]),
  bow: {
    ...on("handR", ["wood", "M-14-36Q16 0-14 36", 3]),
    cord: {
      from: [
        [-14, -36],
        [-14, 36],
      ],
      to: "handL",
    },
  },
  arrow: on("handR", ["", "M-44 0 16 0"], ["red", "M14-5 26 0 14 5Z"]),
  drum: on("waist", ["blue", "M-22 0-22 20Q0 30 22 20L22 0Z"], ["paper", [0, 0, 22, 7]]),
  ...pair("stick", ["wood", "M0 0 0-22", 3]),
  ...pair("wing", ["leaf", "M6 0-46 0-44 28Q-32 16-22 32Q-12 16 4 26Z"]),
  flame: on("head", ["orange", "M0 0Q24-24 58-20L46-8 68 0 46 8 56 20Q24 22 0 0Z"], ["gold", [26, 0, 14, 6]]),
  ...pair("drops", ["sky", "M-8 12Q-18 28-8 28Q2 28-8 12M8 22Q-2 38 8 38Q18 38 8 22"]),
  bolt: behind("head", ["gold", "M4-26-12 4-2 4-6 26 14-6 3-6 12-26Z"]),
  seeds: on("handR", ["gold", [0, 0, 3]], ["gold", [12, 6, 3]], ["gold", [2, 13, 3]]),
  ...pair("leaves", ["leaf", "M0 0Q-24-4-20-24Q-2-22 0 0Q2-22 20-24Q24-4 0 0Z"]),
  chest: onTable(["gold", [0, -20, 17, 8]], ["wood", "M-21-20 21-20 21-3-21-3Z"]),
  lid: on("waist", ["wood", "M0 0-42 0Q-42-14-21-14Q0-14 0 0Z"]),
  stone: on("hands", ["stone", "M-15-9 15-9 15 9-15 9Z"]),
  tower: onTable(
    ["stone", "M-20-3-20-46-11-46-11-38-4-38-4-46 4-46 4-38 11-38 11-46 20-46 20-3Z"],
    ["slate", "M-7-3Q-9-24 0-24Q9-24 7-3Z"],
  ),
  crown: on("hands", ["gold", "M-16 6-20-18-9-8 0-22 9-8 20-18 16 6Z"]),
};
