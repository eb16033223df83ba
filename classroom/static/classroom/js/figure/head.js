/** Builds a child's head. It is drawn from the front, and the face slides across the hair as it turns. */
import { group, onChange, oval, path, place, set, solid, warp } from "./shapes.js";

// The face turns no further than three quarters, which it reaches at this many degrees.
const FULL_TURN = 70;
const JAW = "C23 14 13 23 0 23C-13 23-23 14-22-2Z";
const HOOD_EDGE = "C-22-20 22-20 22-2";
/** @type {Record<string, string | undefined>} */
const HOODS = { dragon: "leaf", cat: "orange", dog: "stone" };

/** Tells whether a costume comes with a painted face and a black nose. @param {string} [costume] */
const isPet = (costume) => costume === "cat" || costume === "dog";

/** @param {Element} ear @param {string} costume */
function drawAnimalEar(ear, costume) {
  if (costume === "dog") {
    path(ear, "M-11-26C6-36 14-18 20-2C26 16 6 20 4 4Q2-14-11-26Z", "paper");
    return path(ear, oval(5, -19, 3.4) + oval(13, 5, 4.4, 5) + oval(10, -8, 2.2), "ink", "");
  }
  if (costume === "dragon") return path(ear, "M-12-25Q0-30 0-46Q12-30-2-16Z", "paper");
  path(ear, "M-18-26L0-42Q5-27 1-14Z", "orange");
  return path(ear, "M-10-26L-2-34L-1-21Z", "peach", "");
}

/** Draws the snout and eyes on a dragon's hood. @param {Element} hood */
function drawSnout(hood) {
  path(hood, oval(-8, -28, 5.5) + oval(8, -28, 5.5), "paper", "ink", 1.5);
  path(hood, "M-14-13-11-6-7-12M14-13 11-6 7-12", "paper", "ink", 1.5);
  path(hood, oval(0, -18, 17, 7.5), "grass");
  path(hood, oval(-7, -29, 2) + oval(9, -29, 2) + oval(-5, -19, 1.6) + oval(7, -19, 1.6), "ink", "");
}

/**
 * Draws the eyes, nose and mouth, facing front. Returns the function that changes their expression.
 * @param {Element} face @param {import("./children.js").Child} child @param {string} [costume]
 */
function createFeatures(face, { glasses, freckles, isGirl }, costume) {
  set(path(face, oval(-14, 11, 4, 2.8) + oval(14, 11, 4, 2.8), "red", ""), { "fill-opacity": 0.25 });
  if (freckles) path(face, "M-15 9h.1m3 2h.1m-4 1h.1M15 9h.1m-3 2h.1m4 1h.1", "", "wood", 1.3);
  const openEyes = group(face);
  path(openEyes, oval(-9, 3, 2.9, 3.6) + oval(9, 3, 2.9, 3.6), "ink", "");
  path(openEyes, oval(-8.1, 1.7, 1.1) + oval(9.9, 1.7, 1.1), "paper", "");
  if (isGirl) path(openEyes, "M-11 1.5-13.6 0M11 1.5 13.6 0", "", "ink", 1.4);
  const shutEyes = path(face, "M-13 4Q-9-1-5 4M5 4Q9-1 13 4");
  if (glasses) path(face, `${oval(-9.5, 3, 7)}${oval(9.5, 3, 7)}M-2.5 2Q0 .5 2.5 2`, "", glasses, 1.7);
  const mouth = path(face, "", "red", "ink", 1.7);
  if (costume === "cat") path(face, "M12 10l18-4M12 14l18 3M-12 10l-18-4M-12 14l-18 3", "", "ink", 1.5);
  if (isPet(costume)) path(face, "M-3.5 7.5Q0 6 3.5 7.5L0 11Z", "ink");
  else path(face, "M-1.2 8.6Q1 10.6 2.6 8.2", "", "ink", 1.4);
  const blink = onChange((isShut) => {
    set(openEyes, { display: isShut ? "none" : "inline" });
    set(shutEyes, { display: isShut ? "inline" : "none" });
  });
  const open = onChange((/** @type {number} */ gap) =>
    set(mouth, { d: `M-6 13.5Q0 ${18.5 - gap * 0.8} 6 13.5Q0 ${19 + gap * 1.4}-6 13.5` }),
  );
  return (/** @type {import("./timeline.js").Pose} */ pose) => {
    blink(pose.blink[0] > 0.5);
    open(Math.round(pose.mouth[0] * 5));
  };
}

/**
 * @param {Element} head @param {Element} back The head's layer behind the body.
 * @param {import("./children.js").Child} child @param {string} [costume] @returns {import("./body.js").Part}
 */
export function createHead(head, back, child, costume) {
  const hood = HOODS[costume ?? ""];
  /** @type {import("./children.js").Hair} */
  const style = hood ? { mass: oval(0, -2, 27), hairline: HOOD_EDGE } : child.style;
  const hair = hood ?? child.hair;
  if (style.tails) solid(back, hair)(style.tails);
  solid(head, hair)(style.mass);
  const strands = style.strands && path(head, "", "", "ink", 1.5);
  if (style.ties) path(head, style.ties, child.tunic === "red" ? "gold" : "red", "ink", 1.5);
  const ears = !costume && path(head, "", child.skin);
  const skin = path(head, "", isPet(costume) ? "paper" : child.skin);
  const animalEars = costume ? [group(head), group(head)] : [];
  animalEars.forEach((ear) => drawAnimalEar(ear, String(costume)));
  const face = group(head);
  const express = createFeatures(face, child, costume);
  if (costume === "dragon") drawSnout(face);

  const turn = onChange((/** @type {number} */ share) => {
    const amount = Math.abs(share);
    // The chin moves less than the nose, and the far cheek hardly at all.
    /** @param {number} x @param {number} y */
    const turned = (x, y) => [x + share * (y > 18 ? 7 : 10 - (x * x) / (x * share < 0 ? 220 : 60)), y];
    set(skin, { d: warp(`M-22-2${style.hairline}${JAW}`, turned) });
    if (strands) set(strands, { d: warp(String(style.strands), turned) });
    place(face, [share * 8.5, 0], 0, 1 - amount * 0.2, 1);
    if (ears) set(ears, { d: [-1, 1].map((out) => oval(out * (23.5 - amount * 7.5), 4, 4.5, 5.5)).join("") });
    animalEars.forEach((ear, i) => place(ear, [(i ? 1 : -1) * (23 - amount * 5), 0], 0, i ? 1 : -1, 1));
  });
  return (joints, pose) => {
    const facing = pose.turn[0] + pose.look[0];
    place(head, joints.head, joints.headTilt);
    if (style.tails) place(back, joints.head, joints.headTilt);
    turn(Math.round(Math.max(-1, Math.min(facing / FULL_TURN, 1)) * 20) / 20);
    express(pose);
  };
}
