/** What lies over a child's board: marks on useful places, and the spots that can be tapped. */
/** @import { Message } from "../connection/messages.js" */
/** @import { Move, Prompt } from "../connection/views.js" */
import { sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { PLACES } from "../shared/labels.js";

/** @typedef {ReturnType<typeof import("../valley/valley.js").createValley>} Board */

/** Marks places with a star, or with the card that can be had there.
 * @param {Board} board @param {string[]} places @param {Element} [wanted] The card that was asked about. */
export const marks = (board, places, wanted) =>
  places.map((place) =>
    board.over(place, html("span", wanted ? "mark source" : "mark", wanted?.cloneNode(true) ?? sign("star"))),
  );

/** Builds a tap target for each place or square that the pawn can ride to, reach or head for.
 * @param {Board} board @param {Prompt} prompt @param {(moves: Move[]) => void} go
 * @param {(ride: Message) => void} ride */
export function targets(board, prompt, go, ride) {
  const advised =
    prompt.marks.find((place) => prompt.heading[place] === place) ??
    prompt.marks[0] ??
    Object.keys(prompt.heading)[0];
  /** @param {string} spot */
  const movesTo = (spot) => prompt.moves.filter(({ path }) => path[path.length - 1] === spot);

  /** @param {string} spot @param {string} action @param {string} look @param {string} label
   * @param {() => void} onclick */
  const target = (spot, action, look, label, onclick) =>
    board.over(
      spot,
      html("button", {
        class: `target ${look}${spot === advised ? " advised" : ""}`,
        "data-action": action,
        "data-spot": spot,
        "aria-label": label,
        onclick,
      }),
    );

  const rides = prompt.legal
    .filter((action) => action.do === "ride")
    .map((action) =>
      target(String(action.place), "ride", "glowing", PLACES[String(action.place)], () => ride(action)),
    );
  const places = Object.entries(prompt.heading).map(([place, end]) =>
    end === place
      ? target(place, "move", "glowing", PLACES[place], () => go(movesTo(end)))
      : target(place, "move", "far", _("Towards: %(place)s", { place: PLACES[place] }), () =>
          go(movesTo(end)),
        ),
  );
  const ends = new Set(
    prompt.moves.map(({ path }) => path[path.length - 1]).filter((spot) => !(spot in PLACES)),
  );
  const squares = [...ends].flatMap((spot) => [
    board.over(
      spot,
      // The glow takes taps too, for when squares are too small to have targets.
      html(
        "span",
        { class: "glow", onclick: () => go(movesTo(spot)) },
        sign(movesTo(spot).every(({ duels }) => duels.length) ? "duel" : "footsteps"),
      ),
    ),
    target(spot, "move", "square", _("Square %(square)s", { square: spot }), () => go(movesTo(spot))),
  ]);
  return [...rides, ...places, ...squares];
}
