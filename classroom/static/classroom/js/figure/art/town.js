/** Props for the Castle, the Inn, the Village and the Market. */
import { APPLE, DOT, behind, copies, downTo, grounded, inFront, on, pair } from "./kit.js";

/** @type {import("../prop-art.js").Shape[]} */
const BASKET = [
  ["red", copies(APPLE, -12, -13, 12, -13, 0, -17)],
  ["orange", "M-25-9 25-9 19 15-19 15Z"],
  ["", "M-22 3 22 3M-9-9-7 15M9-9 7 15"],
];

/** @type {import("../prop-art.js").Props} */
export const TOWN = {
  wall: grounded(
    (floor) => [
      [
        "stone",
        `M26 ${floor} 26-112 42-112 42-100 56-100 56-112 72-112 72-100 86-100 86-112 102-112 102 ${floor}Z`,
      ],
      ["slate", copies("M66 0 102 0M84 0 84 22M66 22 102 22", ...downTo(floor - 22, -80, 44)), -1.5],
      ["wood", copies("M32 0 60 0", ...downTo(floor - 8, -90, 22)), 3],
      ["wood", `M32 ${floor} 32-104M60 ${floor} 60-104`, 4],
    ],
    "back",
  ),
  helmet: inFront(
    "head",
    ["red", "M2-35C2-54-26-54-30-36Q-14-44 2-35Z"],
    ["stone", "M-28-14C-30-46 30-46 28-14L35-8-35-8Z"],
    ["", "M-28-14 28-14"],
  ),
  mast: {
    ...grounded(
      (floor) => [
        ["wood", `M0 ${floor} 0-116`, 4],
        ["gold", [0, -119, 4]],
      ],
      "back",
    ),
    cord: { from: [[0, -114]], to: "hands" },
  },
  banner: behind("waist", ["red", "M0 0 46 0 34 15 46 30 0 30Z"], ["gold", [16, 15, 6]]),
  soup: on(
    "waist",
    ["paper", "M22-14Q14-22 22-30Q30-38 22-46M36-10Q30-18 36-24Q42-30 38-36", -4],
    ["slate", [0, 0, 35, 11]],
    ["orange", [0, 1, 30, 7]],
  ),
  spoon: on("hands", ["wood", "M0-8 0 40", 4]),
  pot: grounded((floor) => [
    ["wood", `M-20 30-28 ${floor}M20 30 28 ${floor}`, 4],
    ["slate", "M-35 0Q0 14 35 0C46 46-46 46-35 0Z"],
    ["stone", "M-35 0Q0 14 35 0", 3],
  ]),
  toque: inFront(
    "head",
    ["paper", "M-23-15-22-29C-42-33-30-54-14-47C-7-59 9-59 15-47C32-54 42-33 22-29L23-15Q0-20-23-15Z"],
    ["", "M-22-25Q0-30 22-25"],
  ),
  bench: grounded((floor) => [
    ["wood", `M-58 8-58 ${floor}M58 8 58 ${floor}M-70 6 70 6`, 6],
    ["orange", "M46 1C38-22 76-22 68 1Z"],
    ["", "M51-11 54-6M59-12 62-7"],
  ]),
  dough: on(
    "waist",
    ["paper", "M-28 0C-42-6-28-28-10-24Q0-28 10-24C28-28 42-6 28 0Z"],
    ["", "M-6-14Q0-9 6-14"],
  ),
  ...pair("flour", on("waist", ["paper", copies(DOT, 0, 0, 10, -8, 0, -14)])),
  horse: {
    ...grounded(
      (floor) => [
        ["slate", "M-44 12Q-66 8-64 42", 7],
        [
          "paper",
          `M-36 30-42 ${floor - 4}M-24 30-22 ${floor - 4}M44 30 42 ${floor - 4}M56 28 66 ${floor - 6}`,
          7,
        ],
        [
          "slate",
          `M-43 ${floor - 2}-39 ${floor - 2}M-23 ${floor - 2}-19 ${floor - 2}M41 ${floor - 2} 45 ${floor - 2}M65 ${floor - 4} 69 ${floor - 4}`,
          5,
        ],
        [
          "paper",
          "M-30 4 36 4Q48-26 64-38L64-52 74-40 102-18Q104-2 76-12Q72 40 48 40L-30 40C-54 40-54 4-30 4Z",
        ],
        ["slate", "M38 2Q46-26 62-39", 6],
        ["red", "M-24 3 26 3 26 30-24 30Z"],
        ["red", "M92-25 87-10", -2.5],
        ["ink", [78, -27, 1]],
      ],
      "back",
    ),
    cord: { from: [[88, -13]], to: "hands" },
  },
  mill: behind(
    "floor",
    ["paper", "M-17 0-11-52 11-52 17 0Z"],
    ["red", "M-15-52 0-72 15-52ZM-5 0-5-14 5-14 5 0Z"],
  ),
  sails: {
    ...behind("floor", [
      "wood",
      "M0 0 0-34 11-34 11-10 0-10 0 34-11 34-11 10 0 10ZM0 0 34 0 34 11 10 11 10 0-34 0-34-11-10-11-10 0Z",
    ]),
    spin: 180,
  },
  tree: grounded(
    (floor) => [
      ["wood", `M-92 ${floor}Q-82 0-88-110L-70-110-72-92-48-112-42-106-72-76Q-74 0-64 ${floor}Z`],
      [
        "leaf",
        "M-84-98C-116-96-112-134-88-132C-80-154-46-154-36-142C-20-156 10-152 18-140C44-150 66-136 62-124C80-112 62-96 44-104Q20-102 8-112Q-16-104-30-110Q-44-98-62-106Q-72-96-84-98Z",
      ],
      ["red", copies(APPLE, -84, -116, -54, -130, -14, -128, 28, -124)],
    ],
    "back",
  ),
  ...pair("hanging", behind("waist", ["", "M2-12 2-20"], ["red", APPLE])),
  ...pair("apple", inFront("handR", ["red", APPLE])),
  ...pair("ball", on("handR", ["orange", [0, -9, 8]])),
  ...pair("pan", on("handR", ["", "M-15 28 0 0 15 28"], ["gold", "M-17 28 17 28Q0 48-17 28Z"])),
  basket: on("hands", ...BASKET),
  crop: on("floor", ...BASKET),
};
