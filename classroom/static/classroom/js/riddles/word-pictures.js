/** Draws the parts that game/riddles/pictures/word_pictures.py declares. */
/** @import { CardPart, ClapsPart, SoundBoxesPart, SyllablesPart, ThingPart } from "../connection/views.js" */
/** @import { Drawing } from "./drawing.js" */
import { use } from "../shared/art.js";
import { svg, times } from "../shared/dom.js";
import { gap, lettering, oneUnderAnother, placed, sideBySide } from "./drawing.js";

const THING = 140;
const FACE_ZOOM = 1.3; // The pawns' faces leave room for a shield.
const CARD_PADDING = 12;

/** @param {number} width @returns {Drawing} */
const space = (width) => ({ width, height: 0, nodes: null });

/** @param {string} sheet @param {string} name @param {number} side @returns {Drawing} */
function symbol(sheet, name, side, zoom = 1) {
  const corner = (side - side * zoom) / 2;
  const box = { x: corner, y: corner, width: side * zoom, height: side * zoom };
  return { width: side, height: side, nodes: use(sheet, name, box) };
}

/** Draws something in the middle of a rounded box.
 * @param {Drawing} inside @param {string} look @param {number} width @param {number} height
 * @returns {Drawing} */
function boxed(inside, look, width, height) {
  const box = svg("rect", { class: look, width, height, rx: 10 });
  return {
    width,
    height,
    nodes: [box, placed(inside, (width - inside.width) / 2, (height - inside.height) / 2)],
  };
}

/** @param {ThingPart} part */
const thing = ({ sheet, name }) => symbol(sheet, name, THING, sheet === "pawns" ? FACE_ZOOM : 1);

/** @param {{ text: string }} part */
function word({ text }, size = 80) {
  /** @param {string} piece */
  function draw(piece) {
    if (piece === "_") return gap(size);
    if (piece === " ") return space(size / 3);
    if (!piece.startsWith("[")) return lettering(piece, size);
    const letters = lettering(piece.slice(1, -1), size);
    return boxed(letters, "marked-letters", letters.width + size / 8, letters.height);
  }
  const pieces = text.split(/(_| |\[.+?\])/).filter(Boolean);
  return sideBySide(pieces.map(draw), size / 20);
}

/** @param {SyllablesPart} part */
function syllables(part) {
  const clapped = part.syllables.map((text) =>
    oneUnderAnother([symbol("things", "clap", 64), word({ text }, 38)], 0),
  );
  return sideBySide(clapped, 18);
}

/** @param {ClapsPart} part */
function claps({ count }) {
  const dot = () => ({
    width: 36,
    height: 36,
    nodes: svg("circle", { class: "clap-dot", cx: 18, cy: 18, r: 16 }),
  });
  const rows = times(Math.ceil(count / 2), (row) => sideBySide(times(Math.min(2, count - 2 * row), dot), 6));
  return sideBySide([lettering(String(count)), oneUnderAnother(rows, 6)], 14);
}

/** There are always three boxes after the first, however long the word. @param {SoundBoxesPart} part */
function soundBoxes({ first }) {
  const lit = boxed(first ? lettering(first, 50) : symbol("things", "ear", 54), "gap", 70, 70);
  const unlit = times(3, () => boxed(space(0), "sound-box", 30, 42));
  return sideBySide([lit, ...unlit], 8);
}

/** @param {CardPart["caption"]} part */
function caption(part) {
  if (part.kind === "word") return word(part, 52);
  return part.kind === "syllables" ? syllables(part) : soundBoxes(part);
}

/** @param {CardPart} part */
function card(part) {
  const top = part.thing ? thing(part.thing) : gap(THING / 1.25);
  const inside = oneUnderAnother([top, caption(part.caption)], 6);
  const look = part.is_wrong ? "word-card is-wrong" : "word-card";
  return boxed(inside, look, inside.width + 2 * CARD_PADDING, inside.height + 2 * CARD_PADDING);
}

export const WORD_PICTURES = { word, thing, syllables, claps, sound_boxes: soundBoxes, card };
