/** Props for the chapters' own movements. */
import { DOT, TWINKLE, behind, copies, grounded, inFront, on, onTable, pair } from "./kit.js";

/** @type {import("../prop-art.js").Props} */
export const LEGENDS = {
  roof: behind("hands", ["red", "M-56 12 0-38 56 12 42 14 0-20-42 14Z"]),
  ...pair(
    "feathers",
    behind("handR", ["paper", "M-54-4 26-6Q28 6 12 8Q20 22 2 20Q4 36-14 28Q-18 44-32 30Q-44 42-54 24Z"]),
  ),
  twigs: on("hands", ["wood", "M-22 8 24-12M-20-6 26 2M8-5 14-20", 3], ["leaf", [18, -24, 7, 5]]),
  well: grounded(
    (floor) => [
      ["wood", "M-24 0-24-56M24 0 24-56", 4],
      ["wood", "M-52-30 24-30", 4],
      ["red", "M-36-52 0-80 36-52Z"],
      ["stone", `M-30 0 30 0 30 ${floor}-30 ${floor}Z`],
      ["", "M-30 14 30 14M-30 28 30 28M0 0 0 14M-14 14-14 28M14 14 14 28M0-30 0-20"],
    ],
    "back",
  ),
  pail: on("waist", ["sky", "M-11-4 11-4 8 14-8 14Z"], ["", "M-11-4Q0-18 11-4"]),
  crank: { ...on("waist", ["wood", "M0 0 0-15", 4]), spin: 360 },
  waves: inFront("floor", [
    "sky",
    "M-80 8-80-8Q-62-8-54-24Q-46-6-28-8Q-8-8 0-24Q8-6 26-8Q46-8 54-24Q62-8 80-8L80 8Z",
  ]),
  ring: inFront("hands", ["gold", [0, -8, 10], 3], ["red", "M0-32 9-24 0-16-9-24Z"]),
  horns: behind("head", ["sand", "M-18-14Q-26-44-6-54Q-14-36-6-20ZM18-14Q26-44 6-54Q14-36 6-20Z"]),
  goat: behind(
    "floor",
    ["paper", "M0-24 0 0M30-24 30 0", 4],
    ["paper", "M34-38 44-48", 3],
    ["paper", [15, -32, 23, 13]],
    ["sand", "M-10-58Q-8-78 10-74Q-2-70-2-56Z"],
    ["paper", "M-22-42-20-28-14-42ZM-4-56 10-54 0-48Z"],
    ["paper", "M-28-46Q-14-64-2-56Q4-40-24-39Z"],
    ["ink", [-13, -51, 2], 0],
  ),
  clock: behind(
    "waist",
    ["gold", [0, 0, 78]],
    ["paper", [0, 0, 70]],
    ["", "M0-70 0-60M70 0 58 0M-70 0-58 0M35-60 31-53M-35-60-31-53M60-35 53-31M-60-35-53-31"],
    ["", "M35 60 31 53M-35 60-31 53M60 35 53 31M-60 35-53 31"],
  ),
  ...pair("beeWing", behind("waist", ["sky", "M0 0C20-44 66-26 40-2C58 18 20 32 0 0Z"])),
  feelers: behind("head", ["", "M-8-22-16-44M8-22 16-44"], ["gold", copies(DOT, -16, -46, 16, -46)]),
  flower: behind(
    "floor",
    ["leaf", "M0 0 0-44M0-14 12-24", 3],
    ["red", "M0-52C-14-78 14-78 0-52C26-66 26-38 0-52C14-26-14-26 0-52C-26-38-26-66 0-52Z"],
    ["gold", [0, -52, 6]],
  ),
  pastry: onTable(["wood", "M-32-3 32-3", 3], ["orange", [0, -7, 28, 4]]),
  pin: inFront("hands", ["pine", "M-12 10 12-10", 3], ["pine", "M-6 6 6-4", 11]),
  sun: behind("waist", ["gold", "M-22 0 22 0M0-22 0 22M-16-16 16 16M16-16-16 16", 2], ["gold", [0, 0, 13]]),
  mirror: inFront("hands", ["gold", [0, -4, 17]], ["sky", [0, -4, 12]], ["paper", "M-5-2 3-10", -3]),
  ...pair("sunspot", behind("waist", ["gold", "M0 0 52-26 52 22Z", 0], ["paper", copies(TWINKLE, 44, -2)])),
  amber: inFront(
    "hands",
    ["orange", "M-14-2-8-20 8-24 18-10 12 4-6 6Z"],
    ["gold", "M-6-6-3-15 6-17Z", 0],
    ["paper", copies(TWINKLE, 22, -28)],
  ),
  ...pair(
    "handbell",
    on(
      "handR",
      ["wood", "M0-6 0 8", 3],
      ["ink", [0, 32, 4]],
      ["gold", "M-15 30Q-10 26-10 18C-10 4 10 4 10 18Q10 26 15 30Z"],
    ),
  ),
};
