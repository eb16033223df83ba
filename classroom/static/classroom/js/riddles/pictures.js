/** Draws a riddle's picture from the parts that game/riddles/pictures/ declares. It knows no topic. */
/** @import { Illustration, Picture } from "../connection/views.js" */
/** @import { Drawing } from "./drawing.js" */
import { use } from "../shared/art.js";
import { html, svg } from "../shared/dom.js";
import { grid, labelled, MARKS, runningTotals, scaled } from "./arranging.js";
import { gap, lettering, oneUnderAnother, placed, sideBySide } from "./drawing.js";
import { NUMBER_PICTURES } from "./number-pictures.js";
import { WORD_PICTURES } from "./word-pictures.js";

const MARGIN = 6; // For outlines.

/** The function that draws each kind of part. tsc fails here if one is missing.
 * @type {{ [Kind in Picture["kind"]]: (part: Picture & { kind: Kind }) => Drawing }} */
const PARTS = {
  text: ({ text }) => sideBySide(text.split(" ").map((word) => (word === "?" ? gap() : lettering(word)))),
  sprite: ({ sheet, name }) => ({
    width: 100,
    height: 100,
    nodes: use(sheet, name, { width: 100, height: 100 }),
  }),
  row: ({ parts }) => sideBySide(parts.map(draw)),
  column: ({ parts }) => oneUnderAnother(parts.map(draw)),
  grid: ({ parts, columns, is_ruled: isRuled }) => grid(parts.map(draw), columns, isRuled),
  running_totals: ({ parts, sign, totals }) =>
    runningTotals(
      parts.map(draw),
      sign,
      totals.map((text) => draw({ kind: "text", text })),
    ),
  marked: ({ part, mark }) => MARKS[mark](draw(part)),
  labelled: ({ part, label }) => labelled(draw(part), label),
  scaled: ({ part, scale }) => scaled(draw(part), scale),
  ...NUMBER_PICTURES,
  ...WORD_PICTURES,
};

/** @template {Picture["kind"]} Kind @param {Kind} kind @param {Picture & { kind: Kind }} part */
const drawPart = (kind, part) => PARTS[kind](part);

/** @param {Picture} picture @returns {Drawing} */
const draw = (picture) => drawPart(picture.kind, picture);

/**
 * Builds a frame for each illustration's picture, or null where it has none. A frame fills the box that the
 * style sheet gives it. All have one scale, so that no choice stands out by its size.
 * @param {Illustration[]} illustrations
 */
export function framesFor(illustrations) {
  const drawings = illustrations.map(({ picture }) => picture && draw(picture));
  const width = Math.max(...drawings.map((each) => each?.width ?? 0)) + 2 * MARGIN;
  const height = Math.max(...drawings.map((each) => each?.height ?? 0)) + 2 * MARGIN;
  const attributes = { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" };
  return drawings.map(
    (each) =>
      each &&
      html(
        "span",
        "riddle-picture",
        svg("svg", attributes, placed(each, (width - each.width) / 2, (height - each.height) / 2)),
      ),
  );
}

/** Returns a frame's width over its height. Words with no picture are as long as can be.
 * @param {Element | null} frame */
export function shapeOf(frame) {
  const box = frame?.querySelector("svg")?.viewBox.baseVal;
  return box ? box.width / box.height : Infinity;
}

/** Returns the attributes that have the voice say an illustration's speech or, failing that, `words`.
 * @param {Illustration} illustration */
export const speaking = ({ speech }, words = "") => ({
  "data-speech": (speech?.text ?? words) || null,
  "data-speech-language": speech?.language,
});

/** Names a choice or a beat for screen readers. @param {Illustration} illustration */
export const nameOf = ({ words, speech, picture }) =>
  words || speech?.text || (picture && "text" in picture ? picture.text : "");
