/** Props for the herald's calls. */
import { CLOUD, DOT, behind, copies, inFront, on, onTable, pair } from "./kit.js";

const DROP = "M0-7C11 8-11 8 0-7Z";
const LEAF = "M-9 4Q-6-10 10-5Q6 9-9 4Z";

/** @type {import("../prop-art.js").Props} */
export const CALLS = {
  drum: on(
    "waist",
    ["paper", "M-29 0-29 26Q0 38 29 26L29 0Z"],
    ["red", "M-28 6-19 28-10 9 0 31 10 9 19 28 28 6", -3],
    ["gold", "M-29 26Q0 38 29 26", 3],
    ["gold", [0, 0, 31, 10]],
    ["paper", [0, -1, 26, 6]],
  ),
  ...pair("stick", inFront("handR", ["wood", "M0 4 0-26", 2.5], ["paper", [0, -28, 4]])),
  flag: on("handR", ["wood", "M0 8 0-48", 3], ["blue", "M2-48 36-48 27-37 36-26 2-26Z"]),
  shield: inFront(
    "handL",
    ["blue", "M-22-24 22-24Q24 16 0 28Q-24 16-22-24Z"],
    ["gold", "M-12 6 0-8 12 6", 4],
  ),
  ...pair(
    "wing",
    behind(
      "handR",
      ["orange", "M8-2-58 0-62 30Q-48 22-38 40Q-26 24-12 38Q-6 18 12 20Z"],
      ["", "M0 0-38 40M0 0-12 38"],
    ),
  ),
  flame: on(
    "head",
    [
      "red",
      "M0 0Q14-8 24-22L27-15Q40-32 58-32L52-22Q66-26 80-18L68-12Q84-8 92 2Q78 0 70 8L80 18Q64 22 54 16L58 28Q40 26 28 14L26 20Q14 6 0 0Z",
    ],
    ["orange", "M4 0Q28-10 44-22L44-14 66-14 56-6 74 0 56 4 62 13 42 10 44 18Q24 6 4 0Z", 0],
    ["gold", "M6 0 36-10 34-4 52-1 34 3 36 9Z", 0],
  ),
  ...pair("cloud", behind("waist", ["stone", CLOUD])),
  ...pair("storm", behind("waist", ["slate", CLOUD])),
  ...pair("drops", behind("waist", ["sky", copies(DROP, -14, 0, 14, 8, 0, 26, 22, 38, -10, 52, 10, 66)])),
  ...pair("puddle", behind("floor", ["sky", [0, 0, 22, 5]])),
  ...pair("bolt", behind("waist", ["gold", "M-4 0-16 36-3 34-10 76 18 22 5 24 14 0Z"])),
  wind: behind(
    "waist",
    ["blue", copies("M-22 0 10 0C26 0 24-18 12-16Q6-14 9-9M-14 9 20 9", -62, 0, 58, 22), -2.5],
    ["orange", copies(LEAF, -70, 36, 76, -14)],
    ["leaf", copies(LEAF, -48, 56, 62, 52)],
  ),
  bag: on(
    "hips",
    ["paper", "M-13-14C-26 20 26 20 13-14Z"],
    ["gold", [0, -14, 14, 5]],
    ["leaf", "M0 6 0-1M0 1-5-3M0 1 5-3", -2],
  ),
  soil: behind(
    "floor",
    ["wood", "M38 8Q40-10 54-6Q66-14 78-6Q90-14 102-6Q118-10 120 8Z"],
    ["leaf", copies("M0 0 0-10Q-12-10-11-20Q0-20 0-10Q0-20 11-20Q12-10 0-10", 82, -6, 108, -6)],
  ),
  seeds: on("waist", ["gold", copies(DOT, 0, 0, 13, 4, 3, 13, 20, 16, -9, 20, 9, 26)]),
  ...pair("leaves", on("handR", ["leaf", "M0 0Q-24-4-20-24Q-2-22 0 0Q2-22 20-24Q24-4 0 0Z"])),
  ...pair(
    "spyglass",
    inFront(
      "waist",
      ["gold", "M0-4 18-4 18 4 0 4Z"],
      ["wood", "M16-6 38-7 38 7 16 6Z"],
      ["gold", "M38-9 52-10 52 10 38 9Z"],
      ["sky", [52, 0, 4, 10]],
    ),
  ),
  coins: on("waist", ["gold", "M-26 0Q0-34 26 0Z"], ["gold", copies(DOT, -12, -8, 0, -14, 11, -8, -1, -4)]),
  chest: onTable(
    ["wood", "M-28-30 28-30 28-3-28-3Z"],
    ["gold", "M-21-30-15-30-15-3-21-3ZM15-30 21-30 21-3 15-3ZM-6-27 6-27 6-14-6-14Z"],
    ["", "M0-23 0-18"],
  ),
  lid: on(
    "waist",
    ["wood", "M0 0-56 0C-56-26 0-26 0 0Z"],
    ["gold", "M-49 0-49-13-43-17-43 0ZM-13 0-13-17-7-13-7 0Z"],
    ["gold", [0, 0, 4]],
  ),
};
