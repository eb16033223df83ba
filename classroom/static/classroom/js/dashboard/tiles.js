/** One pawn on the teacher's dashboard. */
/** @import { DashboardView, Progress, Send, Tile } from "../types.js" */
import { heaps, nameTag, sign } from "../art.js";
import { html, times } from "../dom.js";
import { kit } from "../kit.js";
import { orderButton } from "../orders.js";
import { _, doing, KIT, spotName } from "../words.js";

/** @type {Record<string, string>} */
const LINKS = { online: _("online"), offline: _("offline"), practice: _("practice") };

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

/** @param {Tile} tile @param {Send} send */
function membersField(tile, send) {
  const label = _("First names, with commas");
  const field = html("input", {
    name: "members",
    value: tile.members.join(", "),
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
  });
  field.onchange = () => send({ do: "members", pawn: tile.id, members: field.value.split(/[,;]/) });
  field.onkeydown = (event) => {
    if (event.key === "Enter") field.blur();
  };
  return field;
}

/** @param {Progress} play @param {boolean} isLed */
function progress({ at, has, phase, effort, is_knight: isKnight, is_over: isOver }, isLed) {
  const tokens = Object.fromEntries(Object.entries(has).filter(([name]) => !KIT.includes(name)));
  const now = isOver
    ? _("The game is over")
    : isLed && phase.kind !== "benched"
      ? _("Exercises with the class")
      : doing(phase);
  const figures = {
    confirmed: effort.confirmed,
    passed: effort.passed,
    minutes: (effort.seconds / 60).toLocaleString(document.documentElement.lang, {
      maximumFractionDigits: 1,
    }),
  };
  return [
    html("div", "kit", kit(has)),
    html(
      "p",
      "whereabouts",
      isKnight && sign("crown"),
      html("b", {}, spotName(at)),
      html("span", "tokens", heaps(tokens)),
    ),
    html("p", { class: "doing", "data-phase": phase.kind }, now),
    html("p", "effort", _("Confirmed %(confirmed)s (%(minutes)s min), passed %(passed)s", figures)),
  ];
}

/** @param {Tile} tile @param {DashboardView} view @param {Send} send */
export function tileParts(tile, view, send) {
  const { play, link } = tile;
  const hasTeams = ["teams", "whiteboard"].includes(view.preset);
  const tables = Math.max(...view.pawns.map((pawn) => pawn.table));
  return [
    html("h3", {}, nameTag(tile), link in LINKS && html("span", `link ${link}`, LINKS[link])),
    hasTeams && membersField(tile, send),
    play && progress(play, view.is_led),
    html(
      "div",
      "tile-orders",
      !play && view.preset === "tables" && tablePicker(tile, tables, send),
      (play?.orders ?? ["remove"]).map((order) => orderButton(order, send, { pawn: tile.id })),
    ),
  ];
}
