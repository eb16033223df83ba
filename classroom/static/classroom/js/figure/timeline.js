/** Turns a form's sparse keys into a full pose at any moment. */
/** @typedef {Record<string, number[]>} Pose */

const REST = {
  hips: [0, 0, 0],
  hands: [29, -50, 2],
  feet: [12, 0, 0],
  elbows: [0.6, -1, -0.5],
  fingers: [0, 0, 0],
  turn: 0,
  bend: 0,
  lean: 0,
  look: 0,
  tilt: 0,
  wag: 0,
  mouth: 0,
  blink: 0,
  loosed: 0,
  shrug: 0,
  tiptoe: 0,
};
const ON_LAP = { turn: 28, hands: [17, -39, 22], elbows: [1, -0.5, -0.5] };
const PAIRS = { hands: "hand", feet: "foot", elbows: "elbow", fingers: "finger" };

/** Merges layers of keys into one pose.
 * @param {(import("./movements.js").Key | undefined)[]} layers Later ones win. */
function fillIn(layers) {
  /** @type {Pose} */
  const pose = {};
  for (const layer of layers) {
    for (const [both, one] of Object.entries(PAIRS)) {
      if (layer?.[both]) pose[`${one}L`] = pose[`${one}R`] = [layer[both]].flat();
    }
    for (const [name, value] of Object.entries(layer ?? {})) {
      if (!(name in PAIRS)) pose[name] = [value].flat();
    }
  }
  return pose;
}

/**
 * Returns the slope at a key: zero at a turning point or a hold, so that limbs never overshoot it.
 * @param {number} a @param {number} b The slopes on either side of a key.
 */
const slope = (a, b) => (a * b > 0 ? (2 * a * b) / (a + b) : 0);

/**
 * Returns a function that gives the pose at fraction t of one repeat.
 * @param {import("./movements.js").Form} form @param {boolean} seated
 * @param {import("./movements.js").Key} [props] @returns {(t: number) => Pose}
 */
export function timeline(form, seated, props) {
  const times = Object.keys(form)
    .map(Number)
    .filter((at) => at < 100)
    .sort((a, b) => a - b);
  const poses = times.map((at) => fillIn([REST, seated ? ON_LAP : {}, props, form.all, form[at]]));
  for (const pose of poses) {
    for (const name in props) pose[name] = [0, 0, 0, 0, 0, 0].map((zero, i) => pose[name][i] ?? zero);
  }
  const n = times.length;
  const moving = Object.keys(poses[0]).filter((name) =>
    poses.some((pose) => `${pose[name]}` !== `${poses[0][name]}`),
  );
  return (t) => {
    const now = (t - Math.floor(t) || 0) * 100;
    const last = times.filter((at) => at <= now).length - 1;
    const around = [last - 1, last, last + 1, last + 2];
    const [ta, tb, tc, td] = around.map((i) => times[(i + 2 * n) % n] + 100 * Math.floor(i / n));
    const [a, b, c, d] = around.map((i) => poses[(i + 2 * n) % n]);
    const span = tc - tb;
    const u = (now - tb) / span;
    /** @type {Pose} */
    const pose = { ...b, time: [now / 100] };
    for (const name of moving) {
      pose[name] = b[name].map((from, i) => {
        const rise = c[name][i] - from;
        const start = slope(((from - a[name][i]) * span) / (tb - ta), rise);
        const end = slope(rise, ((d[name][i] - c[name][i]) * span) / (td - tc));
        return from + u * u * (3 - 2 * u) * rise + u * (1 - u) * ((1 - u) * start - u * end);
      });
    }
    return pose;
  };
}
