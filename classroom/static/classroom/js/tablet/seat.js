/** Whose tablet this is: its children's names, the claim to a seat, and the ways to hand the tablet on. */
/** @import { Message, Send } from "../connection/messages.js" */
/** @import { Badge, Claim, TabletView } from "../connection/views.js" */
import { nameTag, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { pauseSign } from "../shared/group-exercise.js";
import { _ } from "../shared/i18n.js";

const FEW_SEATS = 9;

/** @param {() => void} onclick @param {string} action @param {string} picture @param {string} label */
const button = (onclick, action, picture, label, look = "") =>
  html(
    "button",
    { class: `button ${look}`, "data-action": action, onclick },
    sign(picture),
    html("span", {}, label),
  );

/** Builds a button that sends a message.
 * @param {Message} message @param {Send} send @param {string} look @param {string} picture @param {string} label */
const command = (message, send, look, picture, label) =>
  button(() => send(message), message.do, picture, label, look);

/** Builds a button with a seat's name, which sends a command about that seat.
 * @param {string} action @param {Badge} seat @param {Send} send */
const seatButton = (action, seat, send) =>
  html(
    "button",
    { class: "button partner", "data-action": action, onclick: () => send({ do: action, pawn: seat.id }) },
    nameTag(seat),
  );

/** Builds the button that gives up one seat, or with no `seat` all. @param {Send} send @param {Badge} [seat] */
export const notMeButton = (send, seat) =>
  command({ do: "not_me", ...(seat && { pawn: seat.id }) }, send, "not-me", "cross", _("Not me"));

/** Builds the button that takes the tablet out of this game, to the join page. @param {Send} send */
export const newGameButton = (send) => command({ do: "leave" }, send, "", "door", _("New game"));

/** Builds a pawn's shield and name, with a team's members below. @param {Badge} seat */
export const seatTag = (seat) =>
  html(
    "span",
    "seat-tag",
    nameTag(seat),
    seat.members.length > 0 && html("span", "members", seat.members.join(", ")),
  );

/** @param {Badge[]} seats */
export const seated = (seats) =>
  html("div", seats.length > 1 ? "seated several" : "seated", seats.map(seatTag));

/** Builds the question to a child who says that a seat is theirs. @param {Claim} claim @param {Send} send */
export function claiming({ seat, is_asking: isAsking, may_be_namesake: mayBeNamesake }, send) {
  const question = seat.members.length > 0 ? _("This is your team") : _("Is this you?");
  const yes = seat.members.length > 0 ? _("We play here") : _("Yes, it is me");
  return html(
    "section",
    "lobby claim",
    html("h1", {}, isAsking ? _("Wait. Your teacher will help.") : question),
    seated([seat]),
    isAsking && html("div", "pictures large", sign("hourglass")),
    html(
      "div",
      "seat-actions",
      notMeButton(send),
      command({ do: "claim", pawn: seat.id }, send, isAsking ? "" : "main green", "tick", yes),
    ),
    mayBeNamesake &&
      !isAsking &&
      html("p", {}, _("Somebody else has your name? Add one more letter to yours.")),
  );
}

/** Builds the form that adds a child. Where some on the list have no seat, it offers their names first.
 * @param {Send} send @param {string} label @param {string[]} listed */
export function newPlayer(send, label, listed = []) {
  const name = html("input", {
    name: "name",
    autocomplete: "off",
    "aria-label": _("First name"),
    placeholder: _("First name"),
  });
  const picker = html(
    "select",
    { "aria-label": _("First name"), required: true },
    html("option", { value: "" }, _("First name")),
    listed.map((each) => html("option", {}, each)),
    html("option", {}, _("Another name")),
  );
  picker.onchange = () => picker.selectedIndex > listed.length && picker.replaceWith(name);
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const field = picker.isConnected ? picker : name;
    field.blur();
    send({ do: "add_player", name: field.value });
  }
  return html(
    "form",
    { class: "new-player", onsubmit },
    listed.length > 0 ? picker : name,
    html("button", { class: "button", "data-action": "add_player" }, sign("plus"), label),
  );
}

/** Builds a button to claim each of these seats. @param {Badge[]} seats @param {Send} send */
export const freeSeats = (seats, send) =>
  html(
    "div",
    seats.length > FEW_SEATS ? "choices throng" : "choices",
    seats.map((seat) => seatButton("claim", seat, send)),
  );

/**
 * Builds the screen for a pause, or for a turn that waits for a child with no tablet.
 * Classmates' seats are behind a button, so that a stray tap does not take one.
 * @param {TabletView} view @param {Send} send
 */
export function standstill(view, send) {
  const { status, seats, free_seats: free, may_add_player: mayAdd } = view;
  const element = html("div", "paused");
  const waiting = html("section", "curtain", sign("hourglass"), html("h1", {}, _("Wait for your turn")));

  function showSharing() {
    element.replaceChildren(
      seated(seats),
      html("h2", {}, _("Who shares this tablet?")),
      freeSeats(free, send),
      mayAdd ? newPlayer(send, _("Share this tablet"), view.names_to_add) : "",
      html("div", "seat-actions", button(showSign, "back", "back", _("Back"))),
    );
  }

  /** Asks which child is not at this tablet, since the others should keep their seats. */
  function showWhoLeaves() {
    element.replaceChildren(
      html("h2", {}, _("Who is not at this tablet?")),
      html(
        "div",
        "choices",
        seats.map((seat) => seatButton("not_me", seat, send)),
      ),
      html("div", "seat-actions", button(showSign, "back", "back", _("Back"))),
    );
  }

  /** Asks first, since a child who is only waiting would lose their way back. */
  function showLeaving() {
    element.replaceChildren(
      html("section", "curtain", sign("door"), html("h1", {}, _("Leave this game?"))),
      html("div", "seat-actions", button(showSign, "back", "back", _("Back")), newGameButton(send)),
    );
  }

  function showSign() {
    const notMe =
      seats.length > 1 ? button(showWhoLeaves, "not_us", "cross", _("Not me")) : notMeButton(send);
    const leave = button(showLeaving, "new_game", "door", _("New game"));
    const mayShare = free.length > 0 || mayAdd;
    const share = mayShare && button(showSharing, "share", "plus", _("Share this tablet"));
    element.replaceChildren(
      view.has_control ? "" : seated(seats),
      status === "paused" ? pauseSign() : waiting,
      view.has_control ? "" : html("div", "seat-actions", notMe, share, leave),
    );
  }
  showSign();
  return element;
}
