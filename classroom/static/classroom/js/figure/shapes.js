/** Draws flat SVG shapes with one outline weight. */
/** @typedef {import("./skeleton.js").Point} Point */

export const LINE = 2;

/** Sets only the attributes that differ, since the browser restyles an element for each one set.
 * @param {Element} element @param {Record<string, string | number>} attributes */
export function set(element, attributes) {
  for (const name in attributes) {
    const value = String(attributes[name]);
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  return element;
}

/** Appends a new SVG element to `parent`, and returns it. @param {Element} parent */
export function group(parent, tag = "g") {
  return parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
}

/** @param {string} name */
const paint = (name) => (name ? `var(--${name})` : "none");

/** @param {Element} parent @param {string} d */
export function path(parent, d, fill = "", stroke = "ink", width = LINE) {
  return set(group(parent, "path"), { d, fill: paint(fill), stroke: paint(stroke), "stroke-width": width });
}

/**
 * Draws a shape with one outline round all its pieces, which must run clockwise.
 * Returns the function that reshapes it.
 * @param {Element} parent @param {string} colour
 */
export function solid(parent, colour) {
  // The paint is on a group, so that the browser does not read it again with each new shape.
  const painted = {
    fill: paint(colour),
    stroke: paint("ink"),
    "stroke-width": 2 * LINE,
    "paint-order": "stroke",
  };
  const shape = group(set(group(parent), painted), "path");
  return (/** @type {string} */ d) => set(shape, { d });
}

/**
 * Draws a thick outlined stroke. Returns the function that reshapes it.
 * @param {Element} parent @param {string} colour @param {number} width
 */
export function tube(parent, colour, width) {
  const layers = [path(parent, "", "", "ink", width + 2 * LINE), path(parent, "", "", colour, width)];
  return (/** @type {string} */ d) => layers.forEach((layer) => set(layer, { d }));
}

/** @param {number} value */
const round = (value, steps = 10) => Math.round(value * steps) / steps;
/** @param {Point} point */
export const xy = (point) => `${round(point[0])} ${round(point[1])}`;

/** @param {number} x @param {number} y @param {number} r */
export const oval = (x, y, r, ry = r) =>
  `M${xy([x - r, y])}a${xy([r, ry])} 0 1 1 ${2 * round(r)} 0a${xy([r, ry])} 0 1 1 ${-2 * round(r)} 0`;

/** @param {Point[]} points */
export const line = (points) => `M${points.map(xy).join(" ")}`;

/** Returns points round a circle. @param {Point} centre @param {number} radius */
export const ring = ([x, y], radius, count = 12) =>
  Array.from({ length: count }, (_, i) => (i * 2 * Math.PI) / count).map((angle) => [
    x + radius * Math.sin(angle),
    y - radius * Math.cos(angle),
  ]);

/** Returns the points at `radius` to the left and right of `at`, for someone going from `from` to `to`.
 * @param {Point} at @param {number} radius @param {Point} from @param {Point} to */
export function beside([x, y], radius, from, to) {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const [right, down] = [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  return [
    [x + right, y + down],
    [x - right, y - down],
  ];
}

/** Returns the path of a tapering limb with round ends, or with a straight start if `isCut`.
 * @param {Point} from @param {number} fromRadius @param {Point} to @param {number} toRadius */
export function limb(from, fromRadius, to, toRadius, isCut = false) {
  const [a, d] = beside(from, fromRadius, from, to).map(xy);
  const [b, c] = beside(to, toRadius, from, to).map(xy);
  // An arc whose radius is too small grows to an exact half circle.
  return `M${a} ${b}A1 1 0 0 1 ${c}L${d}${isCut ? "" : `A1 1 0 0 1 ${a}`}Z`;
}

/** Returns the path of the convex outline round some points. @param {Point[]} points */
export function hull(points) {
  const sorted = [...points].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return `${line(
    [sorted, [...sorted].reverse()].flatMap((run) => {
      /** @type {Point[]} */
      const edge = [];
      for (const point of run) {
        while (edge.length > 1) {
          const [a, b] = edge.slice(-2);
          if ((b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0])) break;
          edge.pop();
        }
        edge.push(point);
      }
      return edge.slice(1);
    }),
  )}Z`;
}

/** Moves each point of a path that has only absolute M, L, Q and C.
 * @param {string} d @param {(x: number, y: number) => Point} move */
export const warp = (d, move) =>
  d.replace(/(-?[\d.]+) ?(-?[\d.]+)/g, (_, x, y) => ` ${xy(move(Number(x), Number(y)))}`);

/** Places a shape, or hides it at size 0. @param {Element} element @param {Point} at */
export function place(element, at, degrees = 0, size = 1, height = size) {
  const transform = `translate(${xy(at)}) rotate(${round(degrees)}) scale(${round(size, 100)} ${round(height, 100)})`;
  set(element, size ? { transform, display: "inline" } : { display: "none" });
}

/** Returns a function that calls `draw` only when its argument has changed.
 * @template T @param {(value: T) => void} draw */
export function onChange(draw) {
  /** @type {T | undefined} */
  let drawn;
  return (/** @type {T} */ value) => {
    if (value !== drawn) draw(value);
    drawn = value;
  };
}
