// Solves a pose's joints. It works in 3D, so that one pose suits any side and elbows never flip.
/** @typedef {number[]} Point */
/** @typedef {ReturnType<typeof solve>} Joints */

export const RAD = Math.PI / 180;
// The figure is seen from a little above, so that a lap shows from the front.
const PITCH = 0.16;
// The least turn of the chair and legs. Unless the thighs show, sitting looks like standing.
const CHAIR_TURN = 26 * RAD;

/** Returns the vector a + b × times. @param {Point} a @param {Point} b */
export const add = (a, b, times = 1) => a.map((v, i) => v + b[i] * times);
/** Interpolates from a to b. @param {Point} a @param {Point} b @param {number} share */
export const mix = (a, b, share) => a.map((v, i) => v + (b[i] - v) * share);
/** @param {Point} a */
const unit = (a) => a.map((v) => v / (Math.hypot(...a) || 1));

/** Returns the projection from the figure's space to the screen.
 * @param {number} turn @returns {(point: Point) => Point} */
function view(turn) {
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  return ([x, y, z]) => [x * cos + z * sin, (z * cos - x * sin) * PITCH - y];
}

/**
 * Returns the three joints of two equal bones that reach for a target, bending towards the pole.
 * @param {Point} root @param {Point} target @param {Point} pole @param {number} bone
 */
function reach(root, target, pole, bone) {
  const gap = add(target, root, -1);
  const along = unit(gap);
  const half = Math.min(Math.hypot(...gap) / 2, bone);
  const aside = unit(add(pole, along, -along.reduce((sum, v, i) => sum + v * pole[i], 0)));
  const joint = add(add(root, along, half), aside, Math.sqrt(bone * bone - half * half));
  return [root, joint, add(root, along, 2 * half)];
}

/** Returns the waist's height above the floor, at rest. @param {boolean} seated */
export const waistHeight = (seated) => (seated ? 37 : 60);

/**
 * Returns the joints on the screen, left side first.
 * @param {import("./timeline.js").Pose} pose @param {boolean} seated
 */
export function solve(pose, seated) {
  const waist = waistHeight(seated);
  const [turn, bend, lean] = [pose.turn, pose.bend, pose.lean].map(([degrees]) => degrees * RAD);
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const project = view(turn);
  const projectLegs = view(seated ? Math.max(turn, CHAIR_TURN) : turn);
  /** Returns the 3D point that projects to a grip's place on the screen.
   * @param {Point} grip @param {Point} shoulder */
  function facing([across, high], [x, y, z]) {
    // A hand close to its shoulder comes forward, or the elbow would stick out like a wing.
    const gap = Math.hypot(across - x * cos - z * sin, waist + high - y);
    const depth = z * cos - x * sin + 6 + Math.max(0, 56 - gap) * cos;
    return [across * cos - depth * sin, waist + high + depth * PITCH, across * sin + depth * cos];
  }
  const up = [Math.sin(lean), Math.cos(lean) * Math.cos(bend), Math.cos(lean) * Math.sin(bend)];
  const right = [Math.cos(lean), -Math.sin(lean), 0];
  const front = [0, -Math.sin(bend), Math.cos(bend)];
  const hips = add([0, 60 + pose.tiptoe[0] * 8, 0], pose.hips);
  /** @param {number} x @param {number} y @param {number} z */
  const trunk = (x, y, z) => add(add(add(hips, right, x), up, y), front, z);
  const shrug = pose.shrug[0] * 9;
  const ankle = 6 + pose.tiptoe[0] * 8;
  const neck = trunk(0, 42, 0);

  const sides = ["L", "R"].map((side, i) => {
    const out = i ? 1 : -1;
    const [hand, pole, finger, foot] = ["hand", "elbow", "finger", "foot"].map((part) =>
      pose[part + side].map((v, axis) => (axis ? v : v * out)),
    );
    // The shoulder follows a hand that crosses the body.
    const crossing = Math.min(0, Math.max(-7, (hand[0] * out) / 4));
    const shoulder = trunk(out * (16 + crossing + shrug * 0.6), 37 + shrug, 0);
    const grip = pose[`grip${side}`];
    const target = grip ? facing(grip, shoulder) : add(add(neck, right, hand[0]), [0, hand[1], hand[2]]);
    /** @param {Point[]} joints */
    const pointing = ([, elbow, wrist]) => unit(add(unit(add(wrist, elbow, -1)), finger));
    let arm = reach(shoulder, target, pole, 26);
    // A grip is where the palm goes, so the wrist stops short of it.
    if (grip) arm = reach(shoulder, add(target, pointing(arm), -6), pole, 26);
    const aim = pointing(arm);
    const leg = reach(trunk(out * 8, 0, 0), add(foot, [0, ankle, 0]), [out * 0.12, 0.1, 1], 27);
    // A foot that trails high behind points its toes.
    const sole = mix([out * 5, -1, 9], [out * 2, -9, 5], pose.tiptoe[0]);
    const toes = mix(sole, [0, -7, -6], Math.max(0, Math.min(1, -foot[2] / 50, foot[1] / 30)));
    return {
      arm: arm.map(project),
      hand: [arm[2], add(arm[2], aim, 6)].map(project),
      leg: leg.map(projectLegs),
      boot: [mix(leg[2], leg[1], 0.22), leg[2], add(leg[2], toes)].map(projectLegs),
    };
  });
  return {
    sides,
    projectLegs,
    /** @param {number} x @param {number} y @param {number} z */
    trunk: (x, y, z) => project(trunk(x, y, z)),
    head: project(add(neck, unit(add(up, [0, 0.6, 0])), 23)),
    headTilt: (lean * cos + bend * sin * 0.45) / RAD + pose.tilt[0],
  };
}
