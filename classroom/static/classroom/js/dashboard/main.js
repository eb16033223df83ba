/** @import { DashboardView, Tile } from "../types.js" */
import { nameTag, sign } from "../art.js";
import { spacedCode } from "../board/lobby.js";
import { minutesLeft } from "../clock.js";
import { find, html, region } from "../dom.js";
import { orderButton, orderButtons } from "../orders.js";
import { openScreen } from "../screen.js";
import { _, plural } from "../words.js";
import { tileParts } from "./tiles.js";

const [showOrders, showState, showNeeds, showTables, showMore, showWayOut] = [
  "#orders",
  "#state",
  "#needs",
  "#tables",
  "#more",
  "#way-out",
].map((id) => region(find(id)));

/** Tiles outlive the list that holds them. @type {Map<number, { element: HTMLElement, show: ReturnType<typeof region> }>} */
const tiles = new Map();

/** @param {Tile} pawn */
function tileOf({ id }) {
  const element = tiles.get(id)?.element ?? html("li", { class: "tile", "data-pawn": id });
  const tile = tiles.get(id) ?? { element, show: region(element) };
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
  const { pawns, preset, status } = view;
  if (status === "ended") return location.replace(find("#dashboard").dataset.summary ?? "");
  const offline = pawns.filter((pawn) => pawn.link === "offline" && pawn.play?.phase.kind !== "benched");
  const additions = view.has_room ? [...(preset === "whiteboard" ? ["add_team"] : []), "add_practice"] : [];
  const canGiveUp = status === "lobby" && preset !== "whiteboard";

  find("#code").textContent = spacedCode(view.code);
  showOrders(view.orders, () => orderButtons(view.orders, line.send));
  showState(stateOfPlay(view), () => stateOfPlay(view));
  showNeeds(
    offline.map((pawn) => pawn.id),
    () =>
      offline.length ? [html("b", {}, _("Offline:")), offline.map(nameTag)] : _("Nobody needs you now."),
  );
  showTables([preset, pawns.map((pawn) => [pawn.id, pawn.table])], () => tableLists(view));
  showMore(additions, () => orderButtons(additions, line.send));
  showWayOut(canGiveUp, () => canGiveUp && orderButton("whiteboard", line.send));
  const tables = Math.max(...pawns.map((pawn) => pawn.table));
  for (const pawn of pawns)
    tileOf(pawn).show([pawn, view.is_led, tables], () => tileParts(pawn, view, line.send));
}

const line = openScreen(draw);
