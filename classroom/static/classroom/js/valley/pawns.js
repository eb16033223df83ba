/**
 * The pawns on a board. They hop along the routes in events, and end where the view puts them.
 * A whole walk is one animation, which the browser runs with no script, styling or painting on the way.
 */
/** @import { GameEvent, Pawn, Table } from "../connection/views.js" */
/** @import { Box } from "./layout.js" */
import { shield, sign } from "../shared/art.js";
import { html, times } from "../shared/dom.js";
import { isStill } from "../shared/motion.js";
import { crowd, crowdAtStart, isPlace } from "./layout.js";

const [HOP_MS, GLIDE_MS] = [190, 600];
const HOP_HEIGHT = 0.25; // In cells.
const LONGEST_WALK = 16; // A pawn that is further behind than this jumps ahead.
const SMALL_CROWD = 6;

/** @typedef {{ x: number, y: number, size: number }} Stand */
/** @typedef {{ element: HTMLElement, steps: HTMLElement, walk: string[], home?: Stand, stand?: Stand,
 *   isMoving: boolean }} Piece `home` is where it belongs, and `stand` where it was last sent. */

/** @param {Stand} stand */
const transformFor = ({ x, y, size }) => `translate(${x * 100}%, ${y * 100}%) scale(${size})`;

/** Returns the top of a hop between two stands. @param {Stand} from @param {Stand} to */
const midAir = (from, to) => ({
  x: (from.x + to.x) / 2,
  y: (from.y + to.y) / 2 - HOP_HEIGHT,
  size: (from.size + to.size) / 2,
});

/** Counts the steps over a pawn's head. @param {Piece} piece @param {number} steps */
function countSteps(piece, steps, step = 1) {
  piece.steps.textContent = step > steps ? "" : String(step);
  if (step <= steps) setTimeout(countSteps, HOP_MS, piece, steps, step + 1);
}

/**
 * Gives each piece on a spot a slot, and returns the slots. A large crowd has some to spare, and its pieces
 * keep theirs, so that it does not all shuffle whenever one comes or goes.
 * @param {Piece[]} here @param {(Piece | undefined)[]} before
 */
function takeSlots(here, before) {
  const count = here.length > SMALL_CROWD ? Math.ceil(here.length / SMALL_CROWD) * SMALL_CROWD : here.length;
  const kept = before.map((piece) => (piece && here.includes(piece) ? piece : undefined));
  const slots = count === before.length ? kept : kept.filter(Boolean);
  const newcomers = here.filter((piece) => !slots.includes(piece));
  return times(count, (slot) => slots[slot] ?? newcomers.shift());
}

/** @param {Record<string, Box>} spots */
export function createPawns(spots) {
  const element = html("div", { class: "pawns", "aria-hidden": "true" });
  /** @type {Piece[]} */
  const pieces = [];
  /** @type {Record<string, (Piece | undefined)[]>} */
  const slotsAt = {};

  /** @param {Pawn} pawn @returns {Piece} */
  function addPiece(pawn) {
    const steps = html("b", "steps");
    const piece = html("div", { class: "pawn", "data-pawn": pawn.id }, shield(pawn), sign("crown"), steps);
    element.append(piece);
    return { element: piece, steps, walk: [], isMoving: false };
  }

  /** Sends a piece home, once it has finished the move that it is making. @param {Piece} piece */
  function move(piece) {
    if (piece.isMoving) return;
    const { stand: from, home } = piece;
    const walk = piece.walk.splice(0);
    if (!home || (from && !walk.length && transformFor(from) === transformFor(home))) return;
    piece.stand = home;
    piece.element.style.transform = transformFor(home);
    if (!from || isStill()) return;

    const stands = [from, ...walk.slice(0, -1).map((spot) => crowd(spots[spot], 1)[0]), home];
    const way = stands.flatMap((to, index) =>
      index && walk.length ? [midAir(stands[index - 1], to), to] : [to],
    );
    const timing = walk.length ? walk.length * HOP_MS : { duration: GLIDE_MS, easing: "ease-out" };
    piece.isMoving = true;
    piece.element.animate({ transform: way.map(transformFor) }, timing).onfinish = () => {
      piece.isMoving = false;
      move(piece);
    };
    if (walk.length && piece.element.classList.contains("is-lit")) countSteps(piece, walk.length);
  }

  /** Works out where each pawn comes to rest.
   * @param {Pawn[]} pawns @param {number | null} apart A pawn to draw large, apart from the crowd.
   * @param {Box | undefined} guest */
  function findHomes(pawns, apart, guest) {
    for (const spot of new Set(pawns.map((pawn) => pawn.at))) {
      const here = pieces.filter(
        (_piece, index) => pawns[index].at === spot && !pawns[index].is_benched && index !== apart,
      );
      const slots = (slotsAt[spot] = takeSlots(here, slotsAt[spot] ?? []));
      const homes =
        spot === "start" ? crowdAtStart(spots.start, slots.length, guest) : crowd(spots[spot], slots.length);
      slots.forEach((piece, slot) => piece && (piece.home = homes[slot]));
    }
    if (apart === null) return;
    const box = spots[pawns[apart].at];
    pieces[apart].home = {
      x: box.x + box.width / 2,
      y: box.y + box.height - (isPlace(box) ? 0.45 : 0.5),
      size: 1.25,
    };
  }

  /** @param {Table} table @param {GameEvent[]} events
   * @param {{ lit: number | null, apart?: number | null, hasCrowns: boolean }} look
   *   Without `hasCrowns`, only the pawn apart wears its crown. */
  function show({ pawns, twist }, events, { lit, apart = null, hasCrowns }) {
    pawns.slice(pieces.length).forEach((pawn) => pieces.push(addPiece(pawn)));
    findHomes(pawns, apart, twist?.wanderer ? spots[twist.wanderer] : undefined);
    for (const { pawn, path } of events.filter((event) => event.kind === "moved")) {
      // On a child's own board only their pawn hops. The others glide, which old tablets can keep up with.
      if (pieces[pawn] && (apart === null || pawn === apart))
        pieces[pawn].walk = [...pieces[pawn].walk, ...path].slice(-LONGEST_WALK);
    }
    pieces.forEach((piece, index) => {
      const look = `${pawns[index].animal} ${pawns[index].shape}`; // A pawn that is let back may get another.
      if (piece.element.dataset.look !== look) piece.element.firstChild?.replaceWith(shield(pawns[index]));
      piece.element.dataset.look = look;
      piece.element.hidden = pawns[index].is_benched;
      piece.element.dataset.at = pawns[index].at;
      piece.element.classList.toggle("is-lit", index === lit);
      piece.element.classList.toggle("is-classmate", apart !== null && index !== apart);
      piece.element.classList.toggle("is-knight", pawns[index].is_knight && (hasCrowns || index === apart));
      move(piece);
    });
  }
  return { element, show };
}
