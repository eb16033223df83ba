// Builds the squire's head. The face is drawn turning right, and flipped to turn left.
import { group, oval, path, place, set } from "./shapes.js";
import { RAD, mix } from "./skeleton.js";

const HAIR_FRONT = [-23, -2, -29, -34, 29, -34, 23, -2, 15, -5, 9, -14, -2, -6, -15, -10, -18, -4, -23, -2];
const HAIR_SIDE = [-15, 17, -44, -18, 10, -44, 22, -10, 17, -9, 14, -13, 7, -7, -1, -8, -3, 12, -15, 17];
const OPEN_EYE = `${oval(0, 0, 1.5, 2.3)}M0-1V1`;
const SHUT_EYE = "M-3.5 1Q0-3.5 3.5 1";

/** @param {Element} ear @param {string} [costume] */
function drawEar(ear, costume) {
  if (costume === "dog") return path(ear, "M-9-21C8-30 20-4 15 9C11 17 1 15 0 5Q0-10-9-21Z", "slate");
  if (costume === "dragon") return path(ear, "M-12-23Q0-28 0-44Q12-28-2-14Z", "paper");
  if (!costume) return path(ear, oval(0, 3, 5, 6), "peach");
  path(ear, "M-18-23L0-38Q4-24 0-12Z", "orange");
  return path(ear, "M-10-23L-2-30L-2-19Z", "peach", "");
}

/** Draws the snout and eyes on a dragon's hood. @param {Element} hood */
function drawSnout(hood) {
  path(hood, oval(-8, -27, 5.5) + oval(8, -27, 5.5), "paper", "ink", 1.5);
  path(hood, "M-14-12-11-5-7-11M14-12 11-5 7-11", "paper", "ink", 1.5);
  path(hood, oval(0, -17, 17, 7.5), "grass");
  path(hood, oval(-7, -28, 2) + oval(9, -28, 2) + oval(-5, -18, 1.6) + oval(7, -18, 1.6), "ink", "");
}

/** @param {Element} parent @param {string} [costume] */
export function createHead(parent, costume) {
  const head = group(parent);
  const farEar = group(head);
  const dragon = costume === "dragon";
  const furry = costume && !dragon;
  if (dragon) path(head, oval(-2, -2, 27), "leaf");
  const tip = path(head, oval(0, 5, 4), "peach");
  path(head, oval(0, 0, 22), "peach");
  const hair = path(head, "", dragon ? "leaf" : "wood");
  const ears = [group(head), farEar];
  ears.forEach((ear) => drawEar(ear, costume));
  if (costume) head.append(farEar);
  const cheeks = ears.map(() => set(path(head, oval(0, 8, 3.5, 2.6), "red", ""), { opacity: 0.3 }));
  const eyes = ears.map(() => path(head, ""));
  const hood = group(head);
  if (dragon) drawSnout(hood);
  const face = group(head);
  if (costume === "dog") path(face, oval(0, 11, 12, 9), "paper", "");
  const mouth = path(face, "", "red");
  if (costume === "dog") path(face, oval(0, 5.5, 4, 2.6), "ink");
  if (costume === "cat") path(face, "M11 6l19-4M11 10l19 3M-11 6l-19-4M-11 10l-19 3", "", "ink", 1.5);
  path(face, furry ? "M-4 4q4-2 8 0L0 8Z" : "M-1.5 5.5q1.5 1.5 3 0", furry ? "ink" : "");

  /** @param {import("./skeleton.js").Joints} joints @param {import("./timeline.js").Pose} pose */
  return (joints, pose) => {
    const facing = pose.turn[0] + pose.look[0];
    const yaw = Math.min(Math.abs(facing), 90) * RAD;
    const side = Math.sin(yaw);
    place(head, joints.head, joints.headTilt, facing < 0 ? -1 : 1, 1);
    const h = mix(HAIR_FRONT, HAIR_SIDE, side * side).map((v) => v.toFixed(1));
    set(hair, { d: `M${h.slice(0, 2)}C${h.slice(2, 8)}Q${h.slice(8)}Z` });
    place(tip, [side * 22, 0]);
    place(face, [side * 13, 0], 0, 1 - side * side * 0.45, 1);
    place(hood, [side * 11, 0]);
    const open = pose.mouth[0];
    const shut = pose.blink[0] > 0.5;
    set(mouth, { d: `M-6.5 10.5Q0 ${16 - open * 4} 6.5 10.5Q0 ${17 + open * 8} -6.5 10.5` });
    [-1, 1].forEach((out, i) => {
      const seen = out < 0 || yaw < 1 ? 1 : 0;
      place(ears[i], [out * (costume ? 22 - side * side * 10 : 24 - side * side * 18), 0], 0, out, 1);
      place(eyes[i], [side * 12 + out * 8.5 * Math.cos(yaw), 0], 0, seen, 1);
      set(eyes[i], { d: shut ? SHUT_EYE : OPEN_EYE });
      place(cheeks[i], [side * 7 + out * 14 * Math.cos(yaw), 0], 0, seen, 1);
    });
  };
}
