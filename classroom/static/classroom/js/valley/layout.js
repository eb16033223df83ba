/** Where things are on a board, in cells. */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
import { times } from "../shared/dom.js";

const LARGEST_PAWN = 0.9;

/** Finds the box that each spot covers. @param {import("../connection/views.js").Valley} valley */
export function boxes({ rows, legend }) {
  /** @type {Record<string, Box>} */
  const found = {};
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      if (letter === ".") return;
      const box = (found[legend[letter] ?? `${x},${y}`] ??= { x, y, width: 1, height: 1 });
      box.width = Math.max(box.width, x - box.x + 1);
      box.height = y - box.y + 1;
    }),
  );
  return found;
}

/** Tells whether a box is a place, not a square of road. @param {Box} box */
export const isPlace = (box) => box.width > 1;

/**
 * Returns the shares of a target's extra size that go up and to the left, where a place is smaller than a
 * finger. It grows away from its neighbours: over the board's edge, or along a side towards the middle.
 * @param {Box} box @param {number} columns @param {number} rows
 */
export function growthOf({ x, y, width, height }, columns, rows) {
  const towardsMiddle = (1 + Math.sign(y + height / 2 - rows / 2)) / 2;
  return {
    up: y === 0 ? 1 : y + height === rows ? 0 : towardsMiddle,
    back: x === 0 ? 1 : x + width === columns ? 0 : 0.5,
  };
}

/** Returns the width and height that a crowd may cover.
 * @param {Box} box @param {number} count @param {boolean} isStart */
function roomForCrowd(box, count, isStart) {
  if (isPlace(box)) return [box.width + 0.3, count > 10 ? box.height + 0.2 : 1.3];
  return isStart ? [count > 6 ? 4.6 : 2.2, 2.9] : [1.5, 1.5];
}

/**
 * Returns the position and size of each pawn on a spot. In a place they line up from its foot, so that the
 * place stays in view.
 * @param {Box} box @param {number} count
 * @param {boolean} isStart A whole class begins there, and may spill over.
 */
export function crowd(box, count, isStart = false) {
  const [width, height] = roomForCrowd(box, count, isStart);
  let size = LARGEST_PAWN;
  while (Math.floor(width / size) * Math.floor(height / size) < count) size -= 0.02;
  const rows = Math.ceil(count / Math.floor(width / size));
  const columns = Math.ceil(count / rows);
  const foot = isPlace(box) ? box.y + box.height + 0.1 : box.y + 0.5 + (rows * size) / 2;
  return times(count, (index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = box.x + box.width / 2 + ((index % columns) - (inRow - 1) / 2) * size;
    return { x, y: foot - (row + 0.5) * size, size };
  });
}

/** Returns the same for the Start, whose crowd spills over the squares round it but leaves the guest's free.
 * @param {Box} start @param {number} count @param {Box | undefined} guest */
export function crowdAtStart(start, count, guest) {
  for (let spare = 0; ; spare++) {
    const free = crowd(start, count + spare, true).filter(
      ({ x, y, size }) =>
        !guest || Math.max(Math.abs(x - guest.x - 0.5), Math.abs(y - guest.y - 0.5)) >= (1 + size) / 2,
    );
    if (free.length >= count) return free.slice(0, count);
  }
}
