/** The boards on the classroom screen: one large, or every table's side by side. */
/** @import { ProjectorTable, ProjectorView, Valley } from "../connection/views.js" */
import { nameTag, sign } from "../shared/art.js";
import { html, region, withVariables } from "../shared/dom.js";
import { fitted, keepFitted } from "../shared/fit.js";
import { kit } from "../shared/kit.js";
import { panel, question, roomFor } from "../prompts/panel.js";
import { createSite } from "../legends/site.js";
import { createValley } from "../valley/valley.js";
import { _ } from "../shared/i18n.js";
import { createClassProgress } from "./class-progress.js";

const NARROWEST_WITH_NAMES_BESIDE = 1.45; // Width over height. A narrower table has its names below.
const TWO_NAMES_PX = 190; // Below a board, names stand in two columns.
const BANNER_MS = 10_000;

/** @param {ProjectorTable} table @param {boolean} withKits */
const players = (table, withKits) =>
  table.pawns.map(
    (pawn, index) =>
      !pawn.is_removed &&
      html(
        "li",
        { class: pawn.is_benched && "is-benched", "aria-current": index === table.turn && "true" },
        nameTag(pawn),
        pawn.is_knight && sign("crown"),
        withKits && html("span", "kit", kit(pawn.has ?? {})),
      ),
  );

/** Builds the side panel of a game in turns: whose turn it is, and their question.
 * @param {Valley} valley @param {(isWide: boolean) => void} widen Told whether a question needs more room. */
function createSpotlight(valley, widen) {
  const [list, asked] = [html("ul", "players"), html("section", "panel")];
  const [showPlayers, showPanel] = [region(list), region(asked)];
  const element = html("aside", "side spotlight", fitted(list, 1.2), asked);
  keepFitted(asked, 1.5);
  /** @param {ProjectorTable} table */
  function show(table) {
    const { prompt } = table;
    withVariables(element, { players: table.pawns.filter((pawn) => !pawn.is_removed).length });
    showPlayers([table.turn, table.pawns], () => players(table, true));
    showPanel(prompt, () => {
      const scene = prompt && { prompt, table, valley, send: null, open() {}, hasTablet: false };
      const open = scene && question(scene);
      widen(Boolean(scene && open && roomFor(scene, open) !== "beside"));
      return scene && open && panel(scene, open);
    });
  }
  return { element, show };
}

/** @param {ProjectorView} first @param {Valley} valley @param {number} number */
export function createLargeBoard(first, valley, number) {
  const inTurns = first.tables[0].in_turns;
  const board = createValley(valley, { withDieTables: inTurns, withNames: true });
  const site = valley.chapter && createSite(valley.chapter);
  const side = inTurns
    ? createSpotlight(valley, (isWide) => element.classList.toggle("is-wide", isWide))
    : createClassProgress(valley.chapter);
  const element = html("div", "large-board", board.element, site?.element, side.element);
  element.classList.toggle("in-turns", inTurns);
  /** @param {ProjectorView} view */
  function show(view) {
    const table = view.tables[number - 1];
    const events = view.events.filter((event) => event.table === number);
    board.showPawns(table, events, { lit: table.turn, hasCrowns: table.in_turns });
    board.showTwist?.(table, table.prompt?.finds);
    site?.show([table]);
    side.show(table, events);
  }
  return { element, show };
}

/** Builds one table's board, with its title and its players.
 * @param {Valley} valley @param {number} number @param {() => void} enlarge */
function createSmallBoard(valley, number, enlarge) {
  const [board, list] = [createValley(valley), html("ul", "players")];
  const showPlayers = region(list);
  const title = html("button", { class: "table-title", onclick: enlarge }, _("Table %(number)s", { number }));
  /** @param {ProjectorView} view */
  function show(view) {
    const table = view.tables[number - 1];
    const events = view.events.filter((event) => event.table === number);
    board.showPawns(table, events, { lit: table.turn, hasCrowns: table.in_turns });
    board.showTwist?.(table);
    if (events.some(({ kind }) => kind === "road_opened")) {
      const banner = html("p", "road-opened", _("The road is open!"));
      board.element.append(banner);
      setTimeout(() => banner.remove(), BANNER_MS);
    }
    showPlayers([table.turn, table.pawns], () => players(table, false));
  }
  return { element: html("section", "small-board", title, board.element, list), show };
}

/** @param {ProjectorView} first @param {Valley} valley @param {(number: number) => void} enlarge */
export function createAllBoards(first, valley, enlarge) {
  const boards = first.tables.map(({ number }) => createSmallBoard(valley, number, () => enlarge(number)));
  const site = valley.chapter && createSite(valley.chapter);
  const across = Math.ceil(Math.sqrt(boards.length));
  const down = Math.ceil(boards.length / across);
  const grid = html("div", "all-boards", ...boards.map(({ element }) => element));
  const box = html("div", {}, withVariables(grid, { across, down }));
  new ResizeObserver(([{ contentRect }]) => {
    const [width, height] = [contentRect.width / across, contentRect.height / down];
    grid.classList.toggle(
      "is-stacked",
      width / height < NARROWEST_WITH_NAMES_BESIDE && width >= TWO_NAMES_PX,
    );
  }).observe(box);
  const fit = keepFitted(box, 1.4);
  let fittedNames = "";

  /** @param {ProjectorView} view */
  function show(view) {
    boards.forEach((board) => board.show(view));
    site?.show(view.tables);
    const names = JSON.stringify(
      view.tables.map(({ pawns }) => pawns.map((pawn) => [pawn.name, pawn.is_knight])),
    );
    if (names !== fittedNames) fit();
    fittedNames = names;
  }
  return { element: html("div", "tables", box, site?.element), show };
}
