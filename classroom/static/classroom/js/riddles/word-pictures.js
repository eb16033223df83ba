/** Draws the parts that game/riddles/pictures/word_pictures.py declares. */
/** @import { CardPart, ClapsPart, FirstSoundPart, SameSoundPart, SyllablesPart, ThingPart } from "../connection/views.js" */
/** @import { Drawing } from "./drawing.js" */
import { use } from "../shared/art.js";
import { svg, times } from "../shared/dom.js";
import { gap, lettering, oneUnderAnother, placed, sideBySide } from "./drawing.js";

const THING = 140;
const FACE_ZOOM = 1.3; // The pawns' faces leave room for a shield.
const CARD_PADDING = 12;
const SOUND_BOX = 70;

/** @param {number} width @returns {Drawing} */
const space = (width) => ({ width, height: 0, nodes: null });

/** Draws the line that letters would stand on. @param {number} width @param {number} height
 * @returns {Drawing} */
const dash = (width, height) => ({
  width,
  height,
  nodes: svg("path", { class: "stroke is-dash", d: `M6 ${height * 0.78}H${width - 6}` }),
});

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
    if (piece === "*") return dash(size * 0.65, size * 1.25);
    if (piece === " ") return space(size / 3);
    if (!piece.startsWith("[")) return lettering(piece, size);
    const letters = lettering(piece.slice(1, -1), size);
    return boxed(letters, "marked-letters", letters.width + size / 8, letters.height);
  }
  const pieces = text.split(/(_|\*| |\[.+?\])/).filter(Boolean);
  return sideBySide(pieces.map(draw), size / 20);
}

/** @param {SyllablesPart} part */
function syllables(part) {
  const clapped = part.syllables.map((text) =>
    oneUnderAnother([symbol("things", "clap", 64), word({ text }, 38)], 0),
  );
  return sideBySide(part.trails_off ? [...clapped, lettering("…", 60)] : clapped, 18);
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

/** @param {FirstSoundPart} part */
function firstSound({ first }) {
  const lit = boxed(first ? lettering(first, 50) : symbol("things", "ear", 54), "gap", SOUND_BOX, SOUND_BOX);
  return sideBySide([lit, dash(THING - SOUND_BOX, SOUND_BOX)], 4);
}

/** @param {CardPart["caption"]} part */
function caption(part) {
  if (part.kind === "word") return word(part, 52);
  return part.kind === "syllables" ? syllables(part) : firstSound(part);
}

/** @param {CardPart} part */
function card(part) {
  const top = part.thing ? thing(part.thing) : gap(THING / 1.25);
  const inside = oneUnderAnother([top, caption(part.caption)], 6);
  return boxed(inside, "word-card", inside.width + 2 * CARD_PADDING, inside.height + 2 * CARD_PADDING);
}

/** @param {SameSoundPart} part @returns {Drawing} */
function sameSound({ things, first }) {
  const cards = things.map((each) =>
    card({ kind: "card", thing: each, caption: { kind: "first_sound", first } }),
  );
  const { width, height, nodes } = sideBySide(cards);
  const [from, to] = [0, width - cards[1].width].map((left) => left + CARD_PADDING + SOUND_BOX / 2);
  const top = height - CARD_PADDING + 2;
  const link = svg("path", {
    class: "sound-link",
    d: `M${from} ${top}C${from} ${top + 56} ${to} ${top + 56} ${to} ${top}`,
  });
  return { width, height: top + 48, nodes: [svg("g", {}, nodes), link] };
}

export const WORD_PICTURES = {
  word,
  thing,
  syllables,
  claps,
  first_sound: firstSound,
  card,
  same_sound: sameSound,
};
