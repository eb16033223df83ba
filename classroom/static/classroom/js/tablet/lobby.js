/** The tablet before its game: picking a pawn, and waiting for the start. */
/** @import { Send } from "../connection/messages.js" */
/** @import { Badge, TabletLobbyView, TabletView } from "../connection/views.js" */
import { nameTag, shield, sign } from "../shared/art.js";
import { showSoundCheck } from "../audio/sound-check.js";
import { html } from "../shared/dom.js";
import { howToPlay, howToPlayButton } from "../shared/how-to-play.js";
import { _ } from "../shared/i18n.js";

const FEW_SEATS = 9;

/** @param {Send} send @param {string} label */
function newPlayer(send, label) {
  const name = html("input", {
    name: "name",
    autocomplete: "off",
    "aria-label": _("First name"),
    placeholder: _("First name"),
  });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    name.blur();
    send({ do: "add_player", name: name.value });
  }
  return html(
    "form",
    { class: "new-player", onsubmit },
    name,
    html("button", { class: "button", "data-action": "add_player" }, sign("plus"), label),
  );
}

/** Builds a button to claim each pawn that still waits for a tablet.
 * @param {Badge[]} seats @param {Send} send */
const freeSeats = (seats, send) =>
  html(
    "div",
    seats.length > FEW_SEATS ? "choices throng" : "choices",
    seats.map((seat) =>
      html(
        "button",
        {
          class: "button partner",
          "data-action": "claim",
          onclick: () => send({ do: "claim", pawn: seat.id }),
        },
        nameTag(seat),
      ),
    ),
  );

/** @param {TabletLobbyView} view @param {Send} send */
function animals({ seats, animals: all }, send) {
  const seat = seats[seats.length - 1];
  return html(
    "div",
    "animals",
    all.map(({ animal, name, shape }) =>
      html(
        "button",
        {
          class: "button animal",
          "data-action": "pick",
          "aria-pressed": String(animal === seat.animal),
          disabled: shape === null,
          onclick: () => send({ do: "pick", pawn: seat.id, animal }),
        },
        shield({ animal, shape: animal === seat.animal ? seat.shape : (shape ?? 0) }, name),
      ),
    ),
  );
}

/** @param {TabletView} view @param {Element} soon */
function whiteboardLobby({ seats, preset }, soon) {
  const [teams, sound] = [html("section", "lobby"), html("div", { id: "sound" })];
  showSoundCheck(sound);
  const showTeams = () =>
    teams.replaceChildren(
      html("div", "seated teams", seats.map(nameTag)),
      howToPlayButton(showPages),
      sound,
      soon,
    );
  const showPages = () => teams.replaceChildren(howToPlay(preset, showTeams));
  showTeams();
  return teams;
}

/** Builds the controls that add a player to this tablet: a child whose seat has none, or a newcomer.
 * @param {TabletView} view @param {Send} send */
export function sharing({ status, free_seats: free, may_add_player: mayAdd }, send) {
  return [
    free.length > 0 && [html("h2", {}, _("Who shares this tablet?")), freeSeats(free, send)],
    mayAdd && status !== "playing" && newPlayer(send, _("Share this tablet")),
  ];
}

/** @param {TabletLobbyView} view @param {Send} send */
export function lobby(view, send) {
  const { seats } = view;
  const soon = html("p", "soon", sign("hourglass"), _("The game starts soon"));
  if (view.has_control) return whiteboardLobby(view, soon);
  if (!seats.length) {
    return html(
      "section",
      "lobby",
      html("h1", {}, _("Which one are you?")),
      freeSeats(view.free_seats, send),
      newPlayer(send, _("I am new")),
    );
  }
  return html(
    "section",
    "lobby",
    html("div", seats.length > 1 ? "seated several" : "seated", seats.map(nameTag)),
    view.preset === "tables" && html("p", "table-number", _("Table %(number)s", { number: seats[0].table })),
    html("h1", {}, _("Pick your pawn")),
    animals(view, send),
    sharing(view, send),
    soon,
  );
}
