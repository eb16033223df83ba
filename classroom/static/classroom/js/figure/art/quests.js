/** Props for a knight's quests. */
import { behind, copies, grounded, inFront, on } from "./kit.js";

const FISH = "M-12 0Q-3-9 5 0L11-5 11 5 5 0Q-3 9-12 0Z";
const WAVES = "M-84 0Q-70 12-56 0Q-42 12-28 0Q-14 12 0 0Q14 12 28 0Q42 12 56 0Q70 12 84 0";

/** @type {import("../prop-art.js").Props} */
export const QUESTS = {
  boat: on(
    "floor",
    ["wood", "M-62-36Q0-26 72-42Q60 6 30 6L-46 6Z"],
    ["", "M-56-16Q0-8 65-19"],
    ["sky", copies(`${WAVES}Q84 18 66 18L-66 18Q-84 18-84 0Z`, 2, -5)],
  ),
  oar: {
    at: "handL",
    art: (floor) => [
      ["gold", `M0-6 0 ${floor + 18}`, 3],
      ["gold", [0, floor + 26, 7, 14]],
    ],
  },
  stream: behind(
    "floor",
    ["grass", "M-84 24C-100-10-84-44-40-44L40-44C84-44 100-10 84 24Z", 0],
    ["sky", "M2-44Q-24-34-14-20Q-10-8-20 2Q-28 12-28 24L28 24Q18 10 22-2Q24-16 10-26Q6-36 20-44Z"],
    ["paper", copies("M-6 0Q-3 4 0 0Q3 4 6 0", -3, -26, 5, -13, -4, -3), -2],
    ["orange", copies(FISH, 0, 14)],
    ["leaf", copies("M-5 0-8-9M0 0 0-13M5 0 8-9", -76, -16, 76, -16, 40, 20, -44, 20), -2.5],
  ),
  frog: inFront(
    "floor",
    ["leaf", "M-8-6-15 0-7 0M8-6 15 0 7 0", 3],
    ["leaf", [0, -9, 12, 9]],
    ["paper", [-6, -18, 4]],
    ["paper", [6, -18, 4]],
    ["", "M-6-9Q0-4 6-9M-6-18-6-17M6-18 6-17"],
  ),
  water: grounded(
    (floor) => [
      [
        "sky",
        `${WAVES}L84 ${floor}Q84 ${floor + 24} 60 ${floor + 24}L-60 ${floor + 24}Q-84 ${floor + 24}-84 ${floor}Z`,
      ],
    ],
    "back",
  ),
  fish: behind("waist", ["orange", copies(FISH, -66, 0, 62, 10)]),
  splash: on("waist", [
    "sky",
    "M0 0Q-14-10-8-16Q0-16 0 0ZM8-4Q4-24 12-24Q20-20 8-4ZM16 2Q22-14 28-8Q30-2 16 2Z",
  ]),
  dragon: behind(
    "floor",
    ["orange", "M34-42 36-58 48-52 56-66 65-54 79-60 81-46 94-44 88-30ZM92-40 100-60 112-42Z"],
    ["leaf", "M22-2Q22-56 60-56Q92-54 92-20Q102-22 100-42Q122 0 80 0Z"],
    ["grass", "M46-40Q66-54 84-24Q74-28 70-16Q62-24 54-16Q54-30 46-40Z"],
    ["paper", "M20-38Q30-46 30-58Q40-44 30-32ZM8-38Q14-46 12-56Q24-46 18-36Z"],
    ["grass", "M-24-10Q-26-28-12-26L-4-24Q2-44 22-40Q42-34 36-10Q32 0 14 0L-14 0Q-24 0-24-10Z"],
    ["", "M8-24Q14-17 21-24M-16-19-14-19M-20-8Q-4-4 6-10"],
  ),
  desk: grounded((floor) => [["wood", `M62-4 62 ${floor}M126-4 126 ${floor}M22-4 136-4`, 5]]),
  snore: behind("floor", ["blue", "M0-10 9-10 0 0 9 0M16-32 30-32 16-17 30-17", -3.5]),
  bow: {
    ...inFront("handR", ["wood", "M-14-40Q16 0-14 40", 3]),
    cord: {
      from: [
        [-14, -40],
        [-14, 40],
      ],
      to: "handL",
    },
  },
  arrow: inFront(
    "waist",
    ["wood", "M-76 0-8 0", 2],
    ["stone", "M-13-6 2 0-13 6Z"],
    ["blue", "M-76-7-66-7-60 0-66 7-76 7-71 0Z"],
  ),
  target: grounded(
    (floor) => [
      ["wood", `M-12 ${floor} 0-30 12 ${floor}`, 3],
      ["red", [0, -32, 16, 28]],
      ["paper", [0, -32, 10, 18], 0],
      ["red", [0, -32, 5, 8], 0],
    ],
    "back",
  ),
};
