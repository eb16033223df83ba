/** Shorthands for writing a form. */
/** @typedef {import("../movements.js").Key} Key @typedef {import("../movements.js").Form} Form */

/** Returns the same pose on the other side. @param {Key} key @returns {Key} */
export const mirror = (key) =>
  Object.fromEntries(
    Object.entries(key).map(([name, value]) => {
      const [first, ...rest] = [value].flat();
      if (["hips", "lean", "look", "tilt"].includes(name)) return [name, [-first, ...rest]];
      const other = name.replace(/[LR]$/, (side) => (side === "L" ? "R" : "L"));
      return [other, name.startsWith("grip") ? [-first, ...rest] : value];
    }),
  );

/** Places both props of a pair. @param {string} name @param {number[]} place @returns {Key} */
export const both = (name, place) => ({ [`${name}L`]: place, [`${name}R`]: place });

/** Puts both hands on one thing, seen from the side.
 * @param {number} right @param {number} up @returns {Key} */
export const hold = (right, up) => ({ gripL: [right - 2, up - 2], gripR: [right + 2, up + 2] });

/** Returns a prop's place while it is faded out. */
export const gone = (right = 0, up = 0, degrees = 0, shrunk = 0) => [right, up, degrees, shrunk, 1];

/** Makes a form of evenly spaced poses. @param {Key} all @param {Key[]} keys @returns {Form} */
export const loop = (all, ...keys) => ({
  all,
  ...Object.fromEntries(keys.map((key, i) => [(100 * i) / keys.length, key])),
});

/** Makes a form of the poses on one side, then on the other. @param {Key} all @param {Key[]} keys */
export const bothSides = (all, ...keys) => loop(all, ...keys, ...keys.map(mirror));

/** Makes a form that goes once round a circle.
 * @param {Key} all @param {(sin: number, cos: number) => Key} key */
export const circle = (all, key) =>
  loop(
    all,
    ...Array.from({ length: 12 }, (_, i) => key(Math.sin((i * Math.PI) / 6), Math.cos((i * Math.PI) / 6))),
  );
