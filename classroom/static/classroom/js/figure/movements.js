/** Every movement that the figure can do, and the format they are written in. */
import { CALLS } from "./poses/calls.js";
import { LEGENDS } from "./poses/legends.js";
import { LESSON } from "./poses/lesson.js";
import { QUESTS } from "./poses/quests.js";
import { TASKS } from "./poses/tasks.js";
import { TOWN } from "./poses/town.js";
import { WORKS } from "./poses/works.js";

/**
 * A movement has a `standing` and a `seated` form. A form maps percents of one repeat to poses, and loops.
 * Its `all` gives each pose defaults. Without `seated`, the other form is done from the waist up.
 * A standing form that jumps, stamps or barks needs a `quiet` one. `props` gives PROPS default places.
 * `still` is the percent to show first (50). `costume` dresses the figure up.
 * `fists` closes the hands. `armsBehind` draws the head over the arms, for a movement that would hide the face.
 *
 * A pose names only what differs from rest. Points are [out, up, forward]; an arm is 47 long, a leg 70.
 *   hands    targets from the base of the neck; one out of reach makes a straight arm
 *   feet     targets from the floor below the figure
 *   elbows, fingers    which way they point, about 1 long
 *            (these four set both sides; add L or R for one of the child's: handR, footL, elbowR, fingerL)
 *   hips     [right, up, forward] from rest
 *   gripL, gripR    [right, up] on the screen from the waist at rest, to meet a prop; in every pose or none
 *   a prop   [right, up, degrees clockwise, then 0 to 1: shrunk, faded, squashed] from its anchor
 *   degrees  turn (0 faces the child, 90 the screen's right), bend (forward), lean (right),
 *            look (head turn), tilt (head, clockwise), wag (tail)
 *   0 to 1   mouth (open), blink, loosed (a cord), shrug, tiptoe
 * @typedef {Record<string, number | number[]>} Key
 * @typedef {{ all?: Key, [percent: number]: Key }} Form
 * @typedef {{
 *   standing: Form, seated?: Form, quiet?: Form, props?: Key, still?: number,
 *   costume?: "dog" | "cat" | "dragon", fists?: true, armsBehind?: true,
 * }} Movement
 * @typedef {Record<string, Movement>} Movements
 */

/** @type {Movements} */
export const MOVEMENTS = { ...TASKS, ...TOWN, ...WORKS, ...QUESTS, ...CALLS, ...LESSON, ...LEGENDS };
