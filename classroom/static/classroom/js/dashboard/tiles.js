/** The contents of one pawn's tile on the teacher's dashboard. */
/** @import { Send } from "../connection/messages.js" */
/** @import { DashboardView, Link, Need, Progress, Tile } from "../connection/views.js" */
import { item, nameTag, sign } from "../shared/art.js";
import { html, times } from "../shared/dom.js";
import { kit } from "../shared/kit.js";
import { _ } from "../shared/i18n.js";
import { doing, KIT, spotName } from "../shared/labels.js";
import { pawnOrderButtons } from "../shared/orders.js";

/** @type {Record<Link, string | null>} */
const LINKS = { online: _("online"), offline: _("offline"), practice: _("practice"), whiteboard: null };

/** @type {Record<Need, string>} */
export const NEEDS = {
  claim: _("new tablet?"),
  offline: _("offline"),
  stuck: _("stuck"),
  passing: _("passing"),
  alone: _("alone"),
};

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

/** Builds a text field that calls `onDone` when its value is changed.
 * @param {string} name The order that it gives. @param {string} label @param {string} value
 * @param {(typed: string) => void} onDone */
function field(name, label, value, onDone) {
  const input = html("input", {
    name,
    value,
    "data-action": name,
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
  });
  input.onchange = () => onDone(input.value);
  input.onkeydown = (event) => {
    if (event.key === "Enter") input.blur();
  };
  return input;
}

/** @param {Progress} play @param {boolean} isLed */
function progress({ at, has, phase, effort, is_knight: isKnight, is_over: isOver }, isLed) {
  const tokens = Object.entries(has).flatMap(([name, count]) =>
    KIT.includes(name) ? [] : [html("span", "heap", item(name), count)],
  );
  const now = isOver
    ? _("The game is over")
    : isLed && phase.kind !== "benched"
      ? _("Exercises with the class")
      : doing(phase);
  const minutes = (effort.seconds / 60).toLocaleString(document.documentElement.lang, {
    maximumFractionDigits: 1,
  });
  return [
    html("div", "kit", kit(has)),
    html(
      "p",
      "whereabouts",
      isKnight && sign("crown"),
      html("b", {}, spotName(at)),
      html("span", "tokens", tokens),
    ),
    html("p", { class: "doing", "data-phase": phase.kind }, now),
    html(
      "p",
      "effort",
      _("Confirmed %(confirmed)s (%(minutes)s min), passed %(passed)s", { ...effort, minutes }),
    ),
  ];
}

/** Builds a tile's face: the pawn's name, state and progress.
 * @param {Tile} tile @param {DashboardView} view */
export function tileFace({ play, link, need, ...badge }, view) {
  const state = need
    ? html("span", `link need ${need}`, NEEDS[need])
    : LINKS[link] && html("span", `link ${link}`, LINKS[link]);
  return [
    html("h3", {}, nameTag(badge), state),
    badge.members.length > 0 && html("p", "members", badge.members.join(", ")),
    play && progress(play, view.is_led),
  ];
}

/** Builds a tile's menu: the controls for the pawn's open orders.
 * @param {Tile} tile @param {DashboardView} view @param {Send} send */
export function tileHelp(tile, view, send) {
  const { id: pawn, orders } = tile;
  const tables = Math.max(...view.pawns.map((each) => each.table));
  const questions = view.last_seekers.includes(pawn)
    ? { bench: _("Everyone else in play is a knight, so the closing will begin. Bench this player?") }
    : {};
  return [
    orders.includes("members") &&
      field("members", _("First names, with commas"), tile.members.join(", "), (typed) =>
        send({ do: "members", pawn, members: typed.split(/[,;]/) }),
      ),
    orders.includes("rename") &&
      field("rename", _("First name"), tile.name, (name) => send({ do: "rename", pawn, name })),
    orders.includes("seat") && tablePicker(tile, tables, send),
    pawnOrderButtons(orders, (order) => send({ ...order, pawn }), questions),
  ];
}
