// Draws flat SVG shapes with one outline weight.
/** @typedef {import("./skeleton.js").Point} Point */

const LINE = 2.2;

/** @param {Element} element @param {Record<string, string | number>} attributes */
export function set(element, attributes) {
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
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

/** @param {number} x @param {number} y @param {number} r */
export const oval = (x, y, r, ry = r) =>
  `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0`;

/** @param {Point[]} points */
export const line = (points) => `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;

/** Returns the path of the convex outline round some points. @param {Point[]} points */
export function hull(points) {
  const sorted = [...points].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return `${line(
    [sorted, [...sorted].reverse()].flatMap((run) => {
      /** @type {Point[]} */
      const edge = [];
      for (const [x, y] of run) {
        while (edge.length > 1) {
          const [a, b] = edge.slice(-2);
          if ((b[0] - a[0]) * (y - a[1]) > (b[1] - a[1]) * (x - a[0])) break;
          edge.pop();
        }
        edge.push([x, y]);
      }
      return edge;
    }),
  )}Z`;
}

/**
 * Draws a thick outlined stroke. Returns the function that reshapes it.
 * @param {Element} parent @param {string} colour @param {number} width
 */
export function tube(parent, colour, width, filled = false) {
  const outline = path(parent, "", "", "ink", width + 2 * LINE);
  const layers = [outline, path(parent, "", filled ? colour : "", colour, width)];
  return (/** @type {string} */ d) => layers.forEach((layer) => set(layer, { d }));
}

/** Places a shape, or hides it at size 0. @param {Element} element @param {Point} at */
export function place(element, [x, y], degrees = 0, size = 1, height = size) {
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${size} ${height})`;
  set(element, size ? { transform, display: "inline" } : { display: "none" });
}
