/** The castle that a class builds together, stone by stone. */
import { svg, times } from "./dom.js";

const [GROUND, WIDTH, HEIGHT] = [280, 24, 15];

// Left edge, width, first course and last course of the wall, the keep and the two towers.
const PARTS = [
  [104, 192, 0, 5],
  [152, 96, 6, 12],
  [32, 72, 0, 9],
  [296, 72, 0, 9],
];
const MERLONS = [116, 260];
const OUTLINE = "M32 280V130h72v60h12v-15h24v15h12V85h96v105h12v-15h24v15h12v-60h72v150Z";
const ROOFS =
  "M22 130q30-26 46-62q16 36 46 62ZM286 130q30-26 46-62q16 36 46 62Z" + "M140 85q40-18 60-49q20 31 60 49Z";
const FLAGS = [
  [68, 38],
  [200, 6],
  [332, 38],
];
const STARS = [
  [24, 66, 15],
  [132, 38, 19],
  [272, 46, 17],
  [380, 88, 13],
  [128, 110, 11],
  [274, 112, 10],
];
const CONFETTI = [
  [12, 22],
  [44, 14],
  [104, 14],
  [166, 22],
  [252, 14],
  [304, 20],
  [378, 18],
  [108, 74],
  [298, 78],
  [12, 112],
  [388, 140],
  [14, 170],
  [386, 196],
  [12, 222],
];
const CONFETTI_COLOURS = ["red", "gold", "blue", "orange", "leaf"];

// The gate and the windows: middle, top, width, height and colour.
/** @type {[number, number, number, number, string][]} */
const OPENINGS = [
  [200, 208, 60, 72, "wood"],
  [68, 216, 20, 30, "blue"],
  [332, 216, 20, 30, "blue"],
  [68, 152, 20, 30, "blue"],
  [332, 152, 20, 30, "blue"],
  [200, 106, 28, 40, "blue"],
];

/** @param {string} d @param {string} colour */
const shape = (d, colour, more = {}) => svg("path", { d, fill: `var(--${colour})`, ...more });

/** Lists every stone in the order of laying: course by course, there and back, as a mason would walk. */
function plan() {
  const stones = MERLONS.map((x) => ({ x, width: WIDTH, course: 6 }));
  for (const [left, span, first, last] of PARTS) {
    for (let course = first; course <= last; course++) {
      for (let start = left - ((course % 2) * WIDTH) / 2; start < left + span; start += WIDTH) {
        let [x, end] = [Math.max(start, left), Math.min(start + WIDTH, left + span)];
        if (course < 3 && x < 224 && end > 176) [x, end] = x < 176 ? [x, 176] : [224, end]; // The gateway.
        if (end > x) stones.push({ x, width: end - x, course });
      }
    }
  }
  return stones
    .sort((a, b) => a.course - b.course || (a.course % 2 ? b.x - a.x : a.x - b.x))
    .map(({ x, width, course }) => ({ x, y: GROUND - (course + 1) * HEIGHT, width, height: HEIGHT }));
}

/** Returns the path of a five-pointed star. @param {number[]} star Its middle and its size. */
function starPath([x, y, size]) {
  const corners = times(10, (index) => {
    const [reach, angle] = [index % 2 ? size / 2 : size, (index * Math.PI) / 5];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)].map((value) => value.toFixed(1));
  });
  return `M${corners.join("L")}Z`;
}

/** Draws what comes with the last stone: flags, roofs, banners, a crown, stars and confetti. */
const celebration = () =>
  svg(
    "g",
    { class: "castle-finish" },
    FLAGS.map(([x, y]) => shape(`M${x} ${y + 34}V${y}q10-4 18 1t20 5q-9 12-21 9t-17 3`, "gold")),
    shape(ROOFS, "red", { "stroke-width": 4 }),
    shape("M124 205h28v48l-14-10l-14 10ZM248 205h28v48l-14-10l-14 10Z", "red"),
    shape("M138 214l7 10l-7 10l-7-10ZM262 214l7 10l-7 10l-7-10Z", "gold", { stroke: "none" }),
    shape("M180 195l-5-30l14 11l11-19l11 19l14-11l-5 30Z", "gold"),
    STARS.map((star) => shape(starPath(star), "gold")),
    CONFETTI.map(([x, y], index) =>
      shape(`M${x - 6} ${y - 3}h12v6h-12Z`, CONFETTI_COLOURS[index % CONFETTI_COLOURS.length], {
        stroke: "none",
        transform: `rotate(${index * 50 + 30} ${x} ${y})`,
      }),
    ),
  );

/** Draws the gate or a window. It `needs` every stone up to the last that touches it or lies just over it.
 * @param {(typeof OPENINGS)[number]} opening @param {ReturnType<typeof plan>} boxes */
function drawOpening([x, top, width, height, colour], boxes) {
  const [radius, foot] = [width / 2, top + height];
  const arch = `M${x - radius} ${foot}V${top + radius}a${radius} ${radius} 0 0 1 ${width} 0V${foot}Z`;
  const bars = colour === "wood" ? `M${x} ${top}V${foot}m-15 0V${top + 4}m30 0V${foot}` : "";
  const touches = boxes.map(
    (box) => box.x <= x + radius && box.x + box.width >= x - radius && box.y + box.height >= top - 4,
  );
  return { arch, needs: touches.lastIndexOf(true) + 1, node: shape(arch + bars, colour) };
}

/** Picks a few stones, in no pattern that shows, to be of another colour. @param {number} index */
const isSandstone = (index) => (index * index + 3 * index) % 17 === 1;

/** Builds the castle's picture. `show(laid, total)` draws that share of it. */
export function createCastle() {
  const boxes = plan();
  const stones = boxes.map((box, index) =>
    svg("rect", { ...box, rx: 2.5, fill: isSandstone(index) ? "var(--sand)" : "var(--stone)" }),
  );
  const openings = OPENINGS.map((opening) => drawOpening(opening, boxes));
  const [wall, fittings, finish] = [svg("g", { "stroke-width": 2 }), svg("g", {}), celebration()];
  const element = svg(
    "svg",
    {
      class: "class-castle",
      "aria-hidden": "true",
      viewBox: "0 0 400 300",
      stroke: "var(--ink)",
      "stroke-width": 2.5,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    shape(OUTLINE + ROOFS + openings.map(({ arch }) => arch).join(""), "paper", {
      "fill-opacity": 0.55,
      stroke: "var(--slate)",
      "stroke-opacity": 0.6,
      "stroke-dasharray": "5 6",
    }),
    shape(`M22 ${GROUND}H378q18 0 19 17H3q1-17 19-17Z`, "grass"),
    wall,
    fittings,
  );
  let isFirst = true;

  /** @param {number} laid @param {number} total */
  function show(laid, total) {
    const isDone = laid >= 1 && laid >= total;
    // The first stone shows at once, and the last is kept for the very end.
    const share = Math.max(1, Math.min(stones.length - 1, Math.round((stones.length * laid) / total)));
    const count = isDone ? stones.length : laid >= 1 ? share : 0;
    const before = wall.childElementCount;
    // Redraw only if the count has changed, since resetting `fresh` would cut the animation short.
    if (count !== before) {
      stones.forEach((stone, index) =>
        stone.classList.toggle("fresh", !isFirst && index >= before && index < count),
      );
      stones.slice(count).forEach((stone) => stone.remove());
      wall.append(...stones.slice(before, count));
      fittings.replaceChildren(...openings.filter(({ needs }) => count >= needs).map(({ node }) => node));
      if (isDone) element.append(finish);
      else finish.remove();
    }
    isFirst = false;
  }

  return { element, show };
}
