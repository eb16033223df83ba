/** The entry point of the teacher's dashboard. */
/** @import { DashboardView, Tile } from "../connection/views.js" */
import { nameTag, sign } from "../shared/art.js";
import { minutesLeft } from "../connection/clock.js";
import { find, html, region } from "../shared/dom.js";
import { orderButtons } from "../shared/orders.js";
import { openScreen } from "../connection/live-page.js";
import { _, plural } from "../shared/i18n.js";
import { spacedCode } from "../shared/labels.js";
import { createConnectionPanels } from "./connection-panels.js";
import { exerciseSwitch } from "./exercise-switch.js";
import { NEEDS, tileFace, tileHelp } from "./tiles.js";

const [showOrders, showState, showNeeds, showTables, showMore] = [
  "#orders",
  "#state",
  "#needs",
  "#tables",
  "#more",
].map((id) => region(find(id)));

/** @param {number} id */
function createTile(id) {
  const [face, help] = [html("div", "tile-face"), html("div", "tile-help")];
  const menu = html("details", {}, html("summary", {}, _("Options")), help);
  const element = html("li", { class: "tile", "data-pawn": id }, face, menu);
  menu.ontoggle = () =>
    menu.open && tiles.forEach((other) => other.menu !== menu && (other.menu.open = false));
  help.onclick = ({ target }) => target instanceof Element && target.closest("button") && (menu.open = false);
  return { element, menu, showFace: region(face), showHelp: region(help) };
}

/** The tiles by pawn id. They are reused when the list is rebuilt, so an open menu stays open.
 * @type {Map<number, { element: HTMLElement, menu: HTMLDetailsElement, showFace: Region, showHelp: Region }>}
 * @typedef {ReturnType<typeof region>} Region */
const tiles = new Map();

/** @param {Tile} pawn */
function tileOf({ id }) {
  const tile = tiles.get(id) ?? createTile(id);
  tiles.set(id, tile);
  return tile;
}

/** @param {DashboardView} view */
function tableLists({ pawns, preset }) {
  if (!pawns.length) return html("p", "nobody", sign("hourglass"), _("Nobody has joined yet."));
  const numbers = [...new Set(pawns.map((pawn) => pawn.table))].sort((one, other) => one - other);
  return numbers.map((number) =>
    html(
      "section",
      { "data-table": number },
      html("h2", { class: preset !== "tables" && "unseen" }, _("Table %(number)s", { number })),
      html(
        "ul",
        "tiles",
        pawns.filter((pawn) => pawn.table === number).map((pawn) => tileOf(pawn).element),
      ),
    ),
  );
}

/** Builds a button for each child who needs help. It scrolls to their tile and opens its menu.
 * @param {Tile[]} needy */
function whoNeedsMe(needy) {
  if (!needy.length) return _("Nobody needs you now.");
  return needy.map((pawn) => {
    function onclick() {
      const { element, menu } = tileOf(pawn);
      menu.open = true;
      element.scrollIntoView({ block: "start" });
    }
    return html(
      "button",
      { class: "needy", onclick },
      nameTag(pawn),
      html("span", `link need ${pawn.need}`, pawn.need && NEEDS[pawn.need]),
    );
  });
}

/** @param {DashboardView} view */
function stateOfPlay({ status, pawns, bell }) {
  const players = plural("%(count)s player", "%(count)s players", pawns.length);
  if (status === "paused") return `${players} · ${_("paused")}`;
  return bell === null
    ? players
    : `${players} · ${_("%(minutes)s min to the bell", { minutes: minutesLeft(bell) })}`;
}

/** @param {DashboardView} view */
function draw(view) {
  const { pawns, preset, code, exercises, orders } = view;
  if (view.status === "ended") return location.replace(find("#dashboard").dataset.summary ?? "");
  const needy = pawns.filter((pawn) => pawn.need);

  find("#code").textContent = spacedCode(code);
  showOrders(orders, () => orderButtons(orders, "bar", connection.send));
  showState(stateOfPlay(view), () => stateOfPlay(view));
  showNeeds(
    needy.map(({ id, name, need }) => [id, name, need]),
    () => whoNeedsMe(needy),
  );
  showTables([preset, pawns.map((pawn) => [pawn.id, pawn.table])], () => tableLists(view));
  showMore([orders, exercises], () => [
    orderButtons(orders, "more", connection.send),
    orders.includes("switch_off") && exercises.length > 0 && exerciseSwitch(exercises, connection.send),
  ]);
  showConnectionPanels(view);
  const tables = Math.max(...pawns.map((pawn) => pawn.table));
  for (const pawn of pawns) {
    const { showFace, showHelp } = tileOf(pawn);
    showFace([pawn, view.is_led], () => tileFace(pawn, view));
    const isLast = view.last_seekers.includes(pawn.id);
    showHelp([pawn.name, pawn.members, pawn.table, pawn.orders, tables, isLast], () =>
      tileHelp(pawn, view, connection.send),
    );
  }
}

const connection = openScreen(draw);
const showConnectionPanels = createConnectionPanels(connection.send);
