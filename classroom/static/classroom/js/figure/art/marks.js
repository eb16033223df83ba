/** Arrows and flourishes that show which way a movement goes, and what comes of it. */
import { DOT, TWINKLE, behind, copies, inFront, on, pair } from "./kit.js";

const POINTER = on("waist", ["orange", "M0-15 13 0 5 0 5 15-5 15-5 0-13 0Z"]);
const NOTE = "M0 0C0 9-14 9-13 2Q-11-4-3-3L-3-24 18-29 18-4C18 5 4 5 5-2Q7-8 15-7L15-21 0-17Z";

/** @type {import("../prop-art.js").Props} */
export const MARKS = {
  ...pair("up", POINTER),
  ...pair("down", POINTER),
  ...pair("out", on("waist", ["orange", "M-20-4 6-4 6-12 22 0 6 12 6 4-20 4Z"])),
  room: behind("floor", ["grass", [0, 0, 84, 13], 0], ["leaf", [0, 0, 84, 13], -2]),
  hop: behind("waist", ["orange", "M-62 0Q0-56 62 0M-59-14-62 0-48 1M59-14 62 0 48 1", 3]),
  round: {
    ...behind(
      "waist",
      ["orange", "M-68-25C-50-76 20-90 56-46M68 25C50 76-20 90-56 46", 3],
      ["orange", "M64-56 67-30 44-41ZM-64 56-67 30-44 41Z"],
    ),
    spin: 360,
  },
  rub: {
    ...on("waist", ["gold", "M0 20C-27 20-27-20 0-20Q16-20 19-6", -4], ["gold", "M11-7 27-10 21 5Z", 0]),
    spin: 360,
  },
  stir: inFront("waist", ["gold", "M-22-4C-30 10 20 12 22 0", -4], ["gold", "M13-1 27-10 29 6Z", 0]),
  bird: behind(
    "waist",
    ["blue", "M-10-2-36-8-22 1-36 10-8 5Q14 12 22 0Q18-10 8-4Q6-24-20-30Q-6-16-10-2Z"],
    ["blue", "M6 2Q4 20-18 26Q-6 14-8 2"],
    ["gold", "M21-3 29 0 21 3Z"],
    ["paper", [15, -1, 1.6], 0],
  ),
  sparks: behind("hands", [
    "orange",
    "M-36-4-50-6M-32-16-44-24M-36 8-48 13M36-4 50-6M32-16 44-24M36 8 48 13",
    2,
  ]),
  twinkles: inFront("waist", ["paper", copies(TWINKLE, -30, -8, 30, -18, 4, -34)]),
  bang: inFront("waist", ["orange", "M-18-4-30-10M-14-14-21-25M16-14 23-25M20-4 32-10", 2]),
  ...pair(
    "dust",
    inFront(
      "floor",
      ["paper", "M0 2C-6-8 4-14 9-10C10-24 30-22 28-10C42-12 42 4 30 3Z"],
      ["", "M2-20 5-30M22-26 29-35M38-18 48-23"],
    ),
  ),
  ...pair("slash", behind("waist", ["paper", copies("M0-18Q14 0 2 18Q6 0 0-18Z", 0, 0, 10, -3, 20, -6)])),
  woof: on("head", ["", "M0-7Q5 0 0 7M8-13Q17 0 8 13M17-19Q29 0 17 19"]),
  bone: inFront("floor", [
    "paper",
    "M-10-3 10-3C14-14 25-6 18 0C25 6 14 14 10 3L-10 3C-14 14-25 6-18 0C-25-6-14-14-10-3Z",
  ]),
  notes: behind("waist", ["blue", copies(NOTE, -62, 0)], ["red", copies(NOTE, 58, -14)]),
  confetti: behind(
    "waist",
    ["red", copies("M0 0 10 4 6 13-4 9Z", -70, -10, 30, -34, 66, 34, -58, 56), 0],
    ["blue", copies("M0 0 9-5 14 4 5 9Z", -38, -32, 64, -8, -80, 28, 50, 66), 0],
    ["leaf", copies(DOT, 0, -36, 82, 14, -62, 14, 54, -30), 0],
    ["orange", "M-66-34Q-52-36-58-26Q-62-16-50-18M72 48Q86 48 78 58Q72 68 84 68", -3],
  ),
};
