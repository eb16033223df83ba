/** Props for the closing. */
import { copies, downTo, grounded, on } from "./kit.js";

const BLOCK = "M-14-8Q-14-10-12-10L12-10Q14-10 14-8L14 8Q14 10 12 10L-12 10Q-14 10-14 8Z";

/** @type {import("../prop-art.js").Props} */
export const LESSON = {
  masonry: grounded(
    (floor) => [
      ["stone", `M26 ${floor} 26-62 58-62 58 ${floor}Z`],
      ["red", "M21-62 42-92 63-62Z"],
      ["slate", "M37-34Q35-50 42-50Q49-50 47-34Z"],
      ["stone", `M-14 0 58 0 58 ${floor}-14 ${floor}Z`],
      [
        "stone",
        copies(BLOCK, 28, -12) +
          copies(copies(BLOCK, 0, 0, 28, 0), ...downTo(floor - 5, 8, 40)) +
          copies(copies(BLOCK, 14, 0, 42, 0), ...downTo(floor - 5, 28, 40)),
      ],
    ],
    "back",
  ),
  stone: on("waist", ["stone", BLOCK], ["slate", "M-5-3-4-3M6-4 8-4M2 4 4 4", -2.5]),
  castle: grounded(
    (floor) => [
      ["stone", `M-17 ${floor}-17-26 17-26 17 ${floor}Z`],
      [
        "stone",
        `M-36 ${floor}-36-2-26-2-26 6-16 6-16-2-5-2-5 6 5 6 5-2 16-2 16 6 26 6 26-2 36-2 36 ${floor}Z`,
      ],
      ["wood", copies("M-10 0C-13-30 13-30 10 0Z", 0, floor)],
      ["slate", "M-4-9Q-5-20 0-20Q5-20 4-9ZM-27 14-23 14-23 22-27 22ZM23 14 27 14 27 22 23 22Z"],
    ],
    "back",
  ),
  crown: on("waist", ["gold", "M-18 0-23-26-10-15 0-30 10-15 23-26 18 0Z"], ["red", [0, -8, 4]]),
};
