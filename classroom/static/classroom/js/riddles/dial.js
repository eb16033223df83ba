/** Draws a clock's face. Places on it are given in minutes from the top. */
/** @import { DialPart } from "../connection/views.js" */
/** @import { Drawing } from "./drawing.js" */
import { svg, times } from "../shared/dom.js";
import { centred, gap, lettering } from "./drawing.js";

const RADIUS = 178;
const NUMERALS_AT = 139;
const MINUTES_AT = 218;

/** @param {number} minutes @param {number} distance From the middle. @returns {[number, number]} */
function point(minutes, distance) {
  const angle = (minutes * Math.PI) / 30;
  return [distance * Math.sin(angle), -distance * Math.cos(angle)];
}

/** Shades less than half of the face. @param {string} hand @param {number} from @param {number} to */
const wedge = (hand, from, to) =>
  svg("path", {
    class: `wedge is-${hand}`,
    d: `M0 0L${point(from, RADIUS)}A${RADIUS} ${RADIUS} 0 0 1 ${point(to, RADIUS)}Z`,
  });

/** @param {DialPart} part */
const shading = ({ hour, minute, marked }) =>
  marked.flatMap((hand) => {
    if (hand === "hour") return wedge(hand, hour * 5 - 2, hour * 5 + Math.max(2, minute / 12));
    return minute ? times(minute / 5, (index) => wedge(hand, index * 5, index * 5 + 5)) : wedge(hand, -2, 2);
  });

/** @param {string} label @param {number} index */
const onTheRim = (label, index) =>
  centred(label === "?" ? gap(50) : lettering(label, 46, "is-minutes"), ...point(index * 5, MINUTES_AT));

/** @param {DialPart} part @returns {Drawing} */
export function dial(part) {
  /** @param {"hour" | "minute"} name @param {number} minutes @param {string} outline */
  const hand = (name, minutes, outline) =>
    svg("path", {
      class: `hand is-${name}`,
      d: outline,
      transform: `rotate(${minutes * 6})`,
    });
  const half = part.rim.length ? MINUTES_AT + 32 : RADIUS + 4;
  const face = svg(
    "g",
    { transform: `translate(${half} ${half})` },
    svg("circle", { class: "card-face", r: RADIUS }),
    shading(part),
    svg("circle", { class: "rim", r: RADIUS }),
    times(12, (index) =>
      svg("path", { class: "stroke", d: `M${point(index * 5, RADIUS - 11)}L${point(index * 5, RADIUS)}` }),
    ),
    times(12, (index) => centred(lettering(String(index || 12), 41), ...point(index * 5, NUMERALS_AT))),
    part.rim.map(onTheRim),
    hand("hour", part.hour * 5 + part.minute / 12, "M-9 8V-54H-17L0 -82L17 -54H9V8Z"),
    hand("minute", part.minute, "M-4 12V-96H-10L0 -116L10 -96H4V12Z"),
    svg("circle", { class: "pip", r: 11 }),
  );
  return { width: 2 * half, height: 2 * half, nodes: face };
}
