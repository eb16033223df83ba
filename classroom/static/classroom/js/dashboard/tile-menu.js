/** The menu that a tile opens: the controls for its pawn's open orders. */
/** @import { Send } from "../connection/messages.js" */
/** @import { Child, DashboardView, Tile } from "../connection/views.js" */
import { shield, sign } from "../shared/art.js";
import { html, region, times } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { pawnOrderButtons } from "../shared/orders.js";
import { childButtons, closeButton } from "./child.js";
import { request } from "./needs.js";
import { tileDetails } from "./tile-face.js";

/** @param {Tile} tile @param {number} tables @param {Send} send */
function tablePicker(tile, tables, send) {
  const picker = html(
    "select",
    { "data-action": "seat", "aria-label": _("Table of %(name)s", { name: tile.name }) },
    times(tables + 1, (index) =>
      html(
        "option",
        { value: index + 1, selected: index + 1 === tile.table },
        index < tables ? _("Table %(number)s", { number: index + 1 }) : _("New table"),
      ),
    ),
  );
  picker.onchange = () => {
    send({ do: "seat", pawn: tile.id, table: Number(picker.value) });
    picker.value = String(tile.table); // Until the server agrees.
    picker.blur();
  };
  return picker;
}

/** Builds a form of one text field.
 * @param {string} order @param {string} label @param {import("../shared/dom.js").Attributes} attributes
 * @param {(typed: string) => void} onDone */
function field(order, label, attributes, onDone) {
  const input = html("input", { name: order, "data-action": order, autocomplete: "off", ...attributes });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    input.blur();
    onDone(input.value);
  }
  return html(
    "form",
    { onsubmit },
    html("label", {}, label, input),
    html("button", { class: "button", "aria-label": _("Save"), title: _("Save") }, sign("tick")),
  );
}

/** @param {Tile} tile @param {Send} send */
const fields = ({ id: pawn, orders, members }, send) => [
  orders.includes("members") &&
    field("members", _("First names, with commas"), { value: members.join(", ") }, (typed) =>
      send({ do: "members", pawn, members: typed.split(/[,;]/) }),
    ),
  orders.includes("rename") && [
    field(
      "rename",
      _("Another child is playing this pawn"),
      {
        placeholder: _("That child’s first name"),
        list: "unseated",
        required: true,
        "aria-describedby": "swap-help",
      },
      (name) => send({ do: "rename", pawn, name }),
    ),
    html(
      "p",
      { id: "swap-help", class: "helptext" },
      _("If that child has another pawn, the two swap names. Each plays on where they are."),
    ),
  ],
];

/** @param {Child} child @param {DashboardView} view */
function stepLink({ name, step_url: href }, view) {
  const label = view.has_teams ? _("Set an easier step: %(name)s", { name }) : _("Set an easier step");
  return href && html("a", { class: "button", href }, sign("question"), html("span", {}, label));
}

/** Each part is a region of its own, so that play going on does not wipe a name that is half typed.
 * @param {Send} send @param {() => void} close */
export function createMenu(send, close) {
  const [title, details, buttons, forms] = [html("h2"), html("div"), html("div", "tile-orders"), html("div")];
  const [showTitle, showDetails, showButtons, showForms] = [title, details, buttons, forms].map(region);
  const element = html(
    "div",
    "tile-help",
    html("header", {}, title, closeButton(close)),
    details,
    buttons,
    forms,
  );

  /** @type {Send} */
  function sendAndClose(order) {
    send(order);
    close();
  }

  /** @param {Tile} tile @param {DashboardView} view */
  function show(tile, view) {
    const { id, name, orders, play } = tile;
    const tables = Math.max(...view.pawns.map((each) => each.table));
    const child = !view.has_teams && view.children.find(({ pawn }) => pawn === id);
    const isMissing = tile.need === "missing";
    // A link for each member would crowd a team's menu, so it has them only while they are needed.
    const learners = child || isMissing ? view.children.filter(({ pawn }) => pawn === id) : [];
    const questions = view.last_seekers.includes(id)
      ? { bench: _("Everyone else in play is a knight, so the finale will begin. Give this player a break?") }
      : {};
    showTitle([name, tile.animal, tile.shape], () => [shield(tile), name]);
    showDetails([play, isMissing], () => [
      play && tileDetails(play),
      isMissing && html("p", "helptext", _("Several riddles went wrong. Work out the next one together.")),
    ]);
    showButtons([name, child, learners, tile.table, tables, orders, view.orders, questions], () => [
      tile.need === "claim" && request(tile, sendAndClose),
      learners.map((each) => stepLink(each, view)),
      orders.includes("seat") && tablePicker(tile, tables, sendAndClose),
      pawnOrderButtons(tile, "menu", sendAndClose, questions),
      child && childButtons(child, view, sendAndClose),
    ]);
    showForms([name, tile.members, orders.includes("members"), orders.includes("rename")], () =>
      fields(tile, sendAndClose),
    );
  }
  return { element, show };
}
