/** Solves a pose's joints. It works in 3D, so that one pose suits any side and elbows never flip. */
/** @typedef {number[]} Point */
/** @typedef {ReturnType<typeof solve>} Joints */
/** @typedef {{ turn: number, hasWheels: boolean }} Seat The seat and the legs keep one turn, in degrees. */

export const RAD = Math.PI / 180;
// The figure is seen from a little above, so that a lap shows from the front.
const PITCH = 0.2;
// A child's measures. Each limb has two equal bones. The hanging hand reaches the upper thigh.
const [ARM_BONE, LEG_BONE, PALM, ANKLE] = [23.5, 35, 6, 7];
// Heights above the hips. Props and grips are placed from the waist.
const [WAIST, SHOULDER, NECK] = [9, 45, 51];
const HIPS = { standing: ANKLE + 2 * LEG_BONE, seated: 45 };

/** Returns the vector a + b × times. @param {Point} a @param {Point} b */
export const add = (a, b, times = 1) => a.map((v, i) => v + b[i] * times);
/** Interpolates from a to b. @param {Point} a @param {Point} b @param {number} share */
export const mix = (a, b, share) => a.map((v, i) => v + (b[i] - v) * share);
/** @param {Point} a */
const unit = (a) => a.map((v) => v / (Math.hypot(...a) || 1));

/** Returns the projection from the figure's space to the screen.
 * @param {number} turn In degrees. @returns {(point: Point) => Point} */
export function view(turn) {
  const [sin, cos] = [Math.sin(turn * RAD), Math.cos(turn * RAD)];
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
export const waistHeight = (seated) => HIPS[seated ? "seated" : "standing"] + WAIST;

/**
 * Returns the joints on the screen, left side first.
 * @param {import("./timeline.js").Pose} pose @param {Seat} [seat]
 */
export function solve(pose, seat) {
  const waist = waistHeight(Boolean(seat));
  const [turn, bend, lean] = [pose.turn, pose.bend, pose.lean].map(([degrees]) => degrees * RAD);
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const project = view(pose.turn[0]);
  const projectLegs = seat ? view(seat.turn) : project;
  /** Returns the 3D point that projects to a grip's place on the screen.
   * @param {Point} grip @param {Point} shoulder */
  function facing([across, high], [x, y, z]) {
    // A hand close to its shoulder comes forward, or the elbow would stick out like a wing.
    const gap = Math.hypot(across - x * cos - z * sin, waist + high - y);
    const depth = z * cos - x * sin + Math.max(0, 2 * ARM_BONE + PALM - gap) * Math.max(cos, 0.2);
    return [across * cos - depth * sin, waist + high + depth * PITCH, across * sin + depth * cos];
  }
  const up = [Math.sin(lean), Math.cos(lean) * Math.cos(bend), Math.cos(lean) * Math.sin(bend)];
  const right = [Math.cos(lean), -Math.sin(lean), 0];
  const tiptoe = seat ? 0 : pose.tiptoe[0];
  const hips = seat ? [0, HIPS.seated, 0] : add([0, HIPS.standing + tiptoe * 9, 0], pose.hips);
  /** @param {number} x @param {number} y */
  const trunk = (x, y) => add(add(hips, right, x), up, y);
  const shrug = pose.shrug[0] * 9;
  const neck = trunk(0, NECK);

  const sides = ["L", "R"].map((side, i) => {
    const out = i ? 1 : -1;
    const [hand, pole, finger, foot] = ["hand", "elbow", "finger", "foot"].map((part) =>
      pose[part + side].map((v, axis) => (axis ? v : v * out)),
    );
    // The shoulder follows a hand that crosses the body.
    const crossing = Math.min(0, Math.max(-7, (hand[0] * out) / 4));
    const shoulder = trunk(out * (16 + crossing + shrug * 0.6), SHOULDER + shrug);
    const grip = pose[`grip${side}`];
    const target = grip ? facing(grip, shoulder) : add(add(neck, right, hand[0]), [0, hand[1], hand[2]]);
    /** @param {Point[]} joints */
    const pointing = ([, elbow, wrist]) => unit(add(unit(add(wrist, elbow, -1)), finger));
    let arm = reach(shoulder, target, pole, ARM_BONE);
    // A grip is where the palm goes, so the wrist stops short of it.
    if (grip) arm = reach(shoulder, add(target, pointing(arm), -PALM), pole, ARM_BONE);
    const resting = seat?.hasWheels ? [out * 9, 6, 42] : [out * 10, 0, 37];
    const [hip, knee, ankle] = reach(
      seat ? add(hips, [out * 8.5, 0, 0]) : trunk(out * 8.5, 0),
      add(seat ? resting : foot, [0, ANKLE + tiptoe * 9, 0]),
      seat ? [0, 1, 1] : [out * (0.12 + 0.4 * cos * cos), 0.1, 1],
      LEG_BONE,
    );
    // A foot that trails high behind points its toes.
    const sole = mix([out * (seat ? 2 : 6), -2, 12], [out * 2, -11, 7], tiptoe);
    const trailing = seat ? 0 : Math.max(0, Math.min(1, -foot[2] / 60, foot[1] / 36));
    return {
      shoulder: project(shoulder),
      elbow: project(arm[1]),
      wrist: project(arm[2]),
      palm: project(add(arm[2], pointing(arm), PALM)),
      hip: projectLegs(hip),
      knee: projectLegs(knee),
      ankle: projectLegs(ankle),
      heel: projectLegs(add(ankle, [0, -2, 0])),
      toes: projectLegs(add(ankle, mix(sole, [0, -10, -8], trailing))),
    };
  });
  return {
    sides,
    hips: project(hips),
    rump: project(add(trunk(0, 4), [0, 0, -10])),
    neck: project(neck),
    head: project(add(neck, unit(add(up, [0, 0.6, 0])), 26)),
    headTilt: (lean * cos + bend * sin * 0.45) / RAD + pose.tilt[0],
  };
}
