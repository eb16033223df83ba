/** Soft outlines round groups of cells, as SVG paths. One cell is 100 units. */
/** @typedef {[number, number]} Point */

const WOBBLE = 22;

/** @type {Point[]} */
export const DIRECTIONS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Returns a number from 0 to 1 that looks random, and is the same on every screen.
 * @param {number} x @param {number} y */
export function noise(x, y, salt = 0) {
  const mixed = Math.imul(Math.round(x * 374 + y * 66826 + salt * 9176) + 1013, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** Returns a closed curve that rounds off each of these corners. @param {Point[]} corners */
export function rounded(corners) {
  /** @param {number} index */
  const halfway = (index) => {
    const [from, to] = [corners[index % corners.length], corners[(index + 1) % corners.length]];
    return `${Math.round((from[0] + to[0]) / 2)} ${Math.round((from[1] + to[1]) / 2)}`;
  };
  const curves = corners.map((_corner, index) => {
    const [x, y] = corners[(index + 1) % corners.length];
    return `Q${Math.round(x)} ${Math.round(y)} ${halfway(index + 1)}`;
  });
  return `M${halfway(0)}${curves.join("")}Z`;
}

/** Returns the outline of these cells. Cells that touch only at a corner are joined.
 * @param {Point[]} cells */
export function outline(cells) {
  const inside = new Set(cells.map(String));
  /** Each side that faces out, clockwise: its cell, and the way that it faces. @type {Map<string, number[]>} */
  const sides = new Map();
  for (const [x, y] of cells) {
    for (const [dx, dy] of DIRECTIONS) {
      if (!inside.has(`${x + dx},${y + dy}`)) sides.set(String([x, y, dx, dy]), [x, y, dx, dy]);
    }
  }
  let path = "";
  for (const first of sides.values()) {
    /** @type {Point[]} */
    const corners = [];
    for (let side = first; sides.delete(String(side));) {
      const [x, y, dx, dy] = side;
      const out = 50 + (noise(x + dx / 2, y + dy / 2) - 0.3) * WOBBLE;
      corners.push([x * 100 + 50 + dx * out, y * 100 + 50 + dy * out]);
      // Go on round an inner corner, straight ahead, or round an outer corner.
      if (inside.has(`${x - dy + dx},${y + dx + dy}`)) side = [x - dy + dx, y + dx + dy, dy, -dx];
      else if (inside.has(`${x - dy},${y + dx}`)) side = [x - dy, y + dx, dx, dy];
      else side = [x, y, -dy, dx];
    }
    path += rounded(corners);
  }
  return path;
}
