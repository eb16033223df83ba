/** What lies over a child's board: marks on useful places, and the spots that can be tapped. */
/** @import { Message } from "../connection/messages.js" */
/** @import { Move, Prompt } from "../connection/views.js" */
/** @import { Child } from "../shared/dom.js" */
import { hand } from "../prompts/parts.js";
import { item, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { PLACES, TOWARDS } from "../shared/labels.js";

/** @typedef {ReturnType<typeof import("../valley/valley.js").createValley>} Board */

/** Marks each place with a bubble that shows what is to be had there.
 * @param {Board} board @param {Record<string, string>} finds An item for each place. */
export const marks = (board, finds, look = "") =>
  Object.entries(finds).map(([place, name]) => board.over(place, html("span", `mark ${look}`, item(name))));

/** Returns the place at which the hand points, which is never the one where the pawn stands.
 * @param {Prompt} prompt @param {string} here */
export function advisedPlace({ advised, goal }, here) {
  const place =
    advised?.do === "move" ? (goal ?? Object.keys(PLACES).find((p) => p !== here)) : advised?.place;
  return place === here ? undefined : place;
}

/** Keeps, of the ways to one spot, the one with the most finds among those that meet the same people.
 * A child is then asked only what is a real choice. @param {Move[]} moves */
function worthAsking(moves) {
  /** @param {Move} move */
  const people = ({ duels, meets_guest: meetsGuest }) => String([duels, meetsGuest]);
  const richestFirst = [...moves].sort((a, b) => b.finds.length - a.finds.length);
  return moves.filter((move) => move === richestFirst.find((other) => people(other) === people(move)));
}

/** Builds a tap target for each place or square that the pawn can ride to, reach or head for.
 * @param {Board} board @param {Prompt} prompt @param {string | undefined} advised
 * @param {(moves: Move[]) => void} go @param {(ride: Message) => void} ride */
export function targets(board, prompt, advised, go, ride) {
  /** @param {string} spot */
  const movesTo = (spot) => worthAsking(prompt.moves.filter(({ path }) => path[path.length - 1] === spot));
  /** Builds the swords for a spot that only a duel leads to. They are small, so that they hide no opponent.
   * @param {string} spot */
  const swords = (spot) =>
    movesTo(spot).every(({ duels }) => duels.length) && html("span", "swords", sign("duel"));

  /** @param {string} spot @param {string} action @param {string} look @param {string} label
   * @param {() => void} onclick @param {Child} [badge] */
  function target(spot, action, look, label, onclick, badge) {
    const attributes = {
      class: `target ${look}`,
      "data-action": action,
      "data-advised": spot === advised,
      "data-spot": spot,
      "aria-label": badge ? `${label}. ${_("Duel")}` : label,
      onclick,
    };
    return board.over(spot, html("button", attributes, badge, spot === advised && hand()));
  }

  const rides = prompt.legal
    .filter((action) => action.do === "ride")
    .map((action) =>
      target(String(action.place), "ride", "glowing", PLACES[String(action.place)], () => ride(action)),
    );
  const places = Object.entries(prompt.heading).map(([place, end]) => {
    const [look, label] = end === place ? ["glowing", PLACES[place]] : ["far", TOWARDS[place]];
    return target(place, "move", look, label, () => go(movesTo(end)), swords(end));
  });
  const ends = new Set(
    prompt.moves.map(({ path }) => path[path.length - 1]).filter((spot) => !(spot in PLACES)),
  );
  const squares = [...ends].flatMap((spot) => {
    const onclick = () => go(movesTo(spot));
    return [
      // The glow takes taps too, for when squares are too small to have targets.
      board.over(spot, html("span", { class: "glow", onclick }, sign("footsteps"))),
      board.over(spot, html("span", "mark", swords(spot))),
      target(spot, "move", "square", _("Square %(square)s", { square: spot }), onclick),
    ];
  });
  return [...rides, ...places, ...squares];
}

/**
 * Builds a finger-wide halo round the guest, if a move passes them. It goes before the other targets and so
 * lies under them. Like a square's glow it is no button, since it may overlap one.
 * @param {Board} board @param {Prompt} prompt @param {string | null | undefined} square The guest's.
 * @param {(move: Message) => void} send
 */
export function guestTarget(board, { past_guest: path }, square, send) {
  if (!path || !square) return null;
  return board.over(square, html("span", { class: "guest-halo", onclick: () => send({ do: "move", path }) }));
}
