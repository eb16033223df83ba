/** The tablet before its game: picking a pawn, and waiting for the start. */
/** @import { Send } from "../connection/messages.js" */
/** @import { TabletLobbyView, TabletView } from "../connection/views.js" */
import { shield, sign } from "../shared/art.js";
import { showSoundCheck } from "../audio/sound-check.js";
import { badges } from "../ceremony/badges.js";
import { html } from "../shared/dom.js";
import { howToPlay, howToPlayButton } from "../shared/how-to-play.js";
import { _ } from "../shared/i18n.js";
import { kingdomPicture } from "../legends/kingdom.js";
import { freeSeats, newPlayer, notMeButton, seated, seatTag } from "./seat.js";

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
function whiteboardLobby({ seats, preset, kingdom }, soon) {
  const [teams, sound] = [html("section", "lobby"), html("div", { id: "sound" })];
  showSoundCheck(sound);
  const showTeams = () =>
    teams.replaceChildren(
      ...(kingdom ? [html("div", "picture-frame", kingdomPicture(kingdom))] : []),
      html("div", "seated teams", seats.map(seatTag)),
      howToPlayButton(showPages),
      sound,
      soon,
    );
  const showPages = () => teams.replaceChildren(howToPlay(preset, showTeams));
  showTeams();
  return teams;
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
    html("div", "whose", seated(seats), notMeButton(send, seats[seats.length - 1])),
    badges(view.badges),
    view.preset === "tables" && html("p", "table-number", _("Table %(number)s", { number: seats[0].table })),
    html("h1", {}, _("Pick your pawn")),
    animals(view, send),
    view.may_add_player && newPlayer(send, _("Share this tablet"), view.names_to_add),
    soon,
  );
}
