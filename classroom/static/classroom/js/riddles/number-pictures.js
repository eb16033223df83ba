/** Draws the parts that game/riddles/pictures/number_pictures.py declares. */
/** @import { DiePart, NumberLinePart, RodsPart, ShapePart } from "../connection/views.js" */
/** @import { Drawing } from "./drawing.js" */
import { PIPS, use } from "../shared/art.js";
import { svg, times } from "../shared/dom.js";
import { dial } from "./dial.js";
import { centred, gap, lettering } from "./drawing.js";

/** @param {DiePart} part @returns {Drawing} */
function die({ pips }) {
  const body = svg("rect", { class: "card-face", x: 2, y: 2, width: 156, height: 156, rx: 30 });
  const dots = PIPS[pips - 1].map((at) =>
    svg("circle", { class: "pip", cx: 40 + (at % 3) * 40, cy: 40 + Math.floor(at / 3) * 40, r: 15 }),
  );
  return { width: 160, height: 160, nodes: [body, ...dots] };
}

/** @param {RodsPart} part @returns {Drawing} */
function rods({ cells, filled }) {
  const [side, stride] = [26, 40];
  const nodes = times(cells, (index) =>
    svg("rect", {
      class: index < filled ? "rod is-filled" : "rod",
      x: Math.floor(index / 10) * stride,
      y: (9 - (index % 10)) * side,
      width: side,
      height: side,
    }),
  );
  return { width: (Math.ceil(cells / 10) - 1) * stride + side, height: 10 * side, nodes };
}

/** @param {NumberLinePart} part @returns {Drawing} */
function numberLine({ stops, jumps, lengths, is_backwards: isBackwards }) {
  const [margin, level] = [70, 130];
  const labels = jumps.map((label) => lettering(label, 58, "is-jump"));
  const names = stops.map((label) => (label === "?" ? gap(72) : lettering(label, 72)));
  // To scale, +1 beside +40 would leave no room for its label.
  const shares = lengths.map((length) => 1 + 0.7 * Math.log(length / Math.min(...lengths)));
  /** @param {number} count */
  const sharesOf = (count) => shares.slice(0, count).reduce((sum, share) => sum + share, 0);
  const whole = sharesOf(shares.length);
  const stride = Math.max(520 / whole, ...[...labels, ...names].map((each) => each.width + 28));
  const width = 2 * margin + whole * stride;
  const way = isBackwards ? -1 : 1;
  /** @param {number} index */
  const at = (index) => (isBackwards ? width - margin : margin) + way * sharesOf(index) * stride;
  const arcs = labels.flatMap((label, index) => {
    const [from, to] = [at(index), at(index + 1) - way * 8];
    const middle = (from + to) / 2;
    const slope = (Math.atan2(90, to - middle) * 180) / Math.PI;
    return [
      svg("path", {
        class: "jump",
        d: `M${from} ${level - 16}Q${middle} ${level - 106} ${to} ${level - 16}`,
      }),
      svg("path", {
        class: "jump is-head",
        d: "M0 0L-22 -10V10Z",
        transform: `translate(${to} ${level - 16}) rotate(${slope})`,
      }),
      centred(label, middle, 32),
    ];
  });
  const marks = names.flatMap((name, index) => [
    svg("circle", { class: "pip", cx: at(index), cy: level, r: 11 }),
    centred(name, at(index), level + 62),
  ]);
  const line = svg("path", { class: "stroke", d: `M10 ${level}H${width - 10}` });
  return { width, height: level + 108, nodes: [line, ...arcs, ...marks] };
}

/** @param {ShapePart} part @returns {Drawing} */
function shape({ name, colour, turn, shows_corners: showsCorners }) {
  const attributes = {
    class: showsCorners && "shows-corners",
    fill: `var(--${colour})`,
    transform: `rotate(${turn} 50 50)`,
  };
  const nodes = svg("g", attributes, use("numbers", name, { width: 100, height: 100 }));
  return { width: 100, height: 100, nodes };
}

export const NUMBER_PICTURES = { die, rods, number_line: numberLine, dial, shape };
