/** Props for the Forge and the two mines. */
import { FLAMES, behind, copies, grounded, inFront, on } from "./kit.js";

/** @type {import("../prop-art.js").Props} */
export const WORKS = {
  anvil: grounded((floor) => [
    ["wood", `M-18 10 18 10 21 ${floor}-21 ${floor}Z`],
    ["slate", "M-24-14 38-14Q30-2 10-2L8 4 18 11-18 11-8 4-10-2-24-5Z"],
    ["orange", "M-12-16 14-16", 3],
  ]),
  hammer: on("handR", ["wood", "M0 8 0-30", 4], ["stone", "M-14-42 14-42 14-24-14-24Z"]),
  // The bellows hinge at the nozzle, so the top board lifts and the leather opens.
  leather: on(
    "waist",
    ["red", "M0 0-54 0Q-64-7-52-13Q-64-24-48-27Q-54-42-38-42Z"],
    ["", "M-14-3-52-13M-14-8-48-27"],
  ),
  board: on("waist", ["wood", "M0 0-66 0", 6]),
  bellows: on("waist", ["wood", "M-62 2 0 2", 6], ["gold", "M-4-8 20-3 20 3-4 8Z"]),
  hearth: behind(
    "floor",
    ["stone", "M0 0 0-44 84-44 84 0Z"],
    ["slate", "M0-15 84-15M0-30 84-30M28-44 28-30M56-44 56-30M42-30 42-15M28-15 28 0M56-15 56 0", -1.5],
  ),
  fire: on("waist", ["orange", FLAMES], ["gold", "M0-2C-14-4-4-16 0-22C4-14 14-4 0-2Z", 0]),
  puff: inFront("waist", ["sky", "M0-6Q8-10 8-22M3-2Q14-4 18-14M4 2 20 0", 2]),
  cloth: on("handR", ["orange", "M-16-12Q0-18 13-11Q10 2 15 16Q2 11-12 19Q-18 4-16-12Z"]),
  shieldToRub: on(
    "waist",
    ["stone", "M-33-30Q0-38 33-30Q38 22 0 42Q-38 22-33-30Z"],
    ["blue", "M-27-25Q0-32 27-25Q31 18 0 35Q-31 18-27-25Z"],
  ),
  pick: on("hands", ["wood", "M0 10 0-44", 4], ["slate", "M-28-34Q0-64 28-34Q0-46-28-34Z"]),
  rock: grounded((floor) => [
    ["stone", `M-30 ${floor}-34 ${floor - 16}-26 28-14 10 12 8 28 22 32 40 42 ${floor - 12} 38 ${floor}Z`],
    ["gold", copies("M-5-3 2-6 7 1-1 6Z", -16, 28, 17, 27)],
    ["", "M0 9-4 17 3 22-1 31"],
  ]),
  spade: on("hands", ["wood", "M-20 0 44 0", 4], ["stone", "M42-11Q68-13 70 0Q68 13 42 11Z"]),
  ore: behind("floor", ["wood", "M-30 4Q-22-22 0-20Q22-22 30 4Z"]),
  gold: on("floor", ["gold", [-7, 0, 6]], ["gold", [7, 0, 6]], ["gold", [0, -8, 6]]),
  sieve: on(
    "hands",
    ["slate", "M-38 0-36 10Q0 28 36 10L38 0Z"],
    ["paper", [0, 0, 38, 13]],
    [
      "slate",
      "M-32-6 32-6M-37 0 37 0M-32 6 32 6M-24-9-24 9M-12-12-12 12M0-12 0 12M12-12 12 12M24-9 24 9",
      -1.2,
    ],
  ),
  nuggets: on("hands", ["gold", copies("M-6-3 2-7 7 1-1 5Z", -16, -1, 0, -4, 15, 1)]),
  cart: grounded((floor) => [
    ["wood", `M14 ${floor - 50}-12-16`, 4],
    ["ink", copies("M12-58 22-72 36-66 48-74 62-58Z", 0, floor)],
    ["stone", copies("M8-60 66-60 58-16 16-16Z", 0, floor)],
    ["slate", [22, floor - 10, 10]],
    ["slate", [52, floor - 10, 10]],
  ]),
  beam: grounded(
    (floor) => [
      ["wood", `M-38-60-24-80M38-60 24-80M-38 ${floor - 3}-38-80M38 ${floor - 3} 38-80`, 7],
      ["wood", "M-46-94 46-94 46-78-46-78Z"],
      ["", "M-28-89-4-89M4-83 26-83M-38-86-38-85M38-86 38-85"],
    ],
    "back",
  ),
  hardHat: on(
    "head",
    ["gold", "M-28-14C-30-44 30-44 28-14L33-9-33-9Z"],
    ["slate", [4, -24, 8]],
    ["paper", [4, -24, 5], 0],
  ),
  cave: grounded(
    (floor) => [["slate", `M-62 ${floor}-68-20-54-84-10-112 60-114 104-84 116-20 112 ${floor}Z`]],
    "back",
  ),
  glow: behind("handR", ["gold", [0, 26, 38], 0], ["paper", [0, 26, 26], 0]),
  lantern: on(
    "handR",
    ["", [0, 5, 6]],
    ["gold", "M-12 18 12 18 9 40-9 40Z"],
    ["red", "M-15 18 0 7 15 18ZM-11 40 11 40 11 44-11 44Z"],
    ["orange", "M0 22C10 38-10 38 0 22Z"],
  ),
};
