/** The grid of tiles, one for each pawn. It keeps each in its place, and at most one menu open. */
/** @import { Send } from "../connection/messages.js" */
/** @import { DashboardView, Tile } from "../connection/views.js" */
/** @import { Picker } from "./picker.js" */
import { sign } from "../shared/art.js";
import { find, html, region, withVariables } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { tileFace } from "./tile-face.js";
import { createMenu } from "./tile-menu.js";

/** @param {number} id @param {Send} send @param {Picker} picker */
function createTile(id, send, picker) {
  const [face, target, members] = [html("summary"), html("div", "target"), html("div", "members")];
  const [showFace, showTarget, showMembers] = [face, target, members].map(region);
  const menu = createMenu(send, close);
  const details = html("details", {}, face, menu.element);
  const element = html("li", { class: "tile", "data-pawn": id }, details, target, members);

  function close() {
    if (details.contains(document.activeElement)) face.focus({ preventScroll: true });
    details.open = false;
  }

  /** Tells the style sheet where the tile is, so that its menu opens just below. */
  function anchor() {
    const { left, bottom } = face.getBoundingClientRect();
    withVariables(menu.element, { left: `${left}px`, top: `${bottom}px` });
  }
  face.onclick = anchor;

  return {
    element,
    close,
    open() {
      face.focus();
      anchor();
      details.open = true;
    },
    /** @param {Tile} tile @param {DashboardView} view */
    show(tile, view) {
      const team = view.has_teams ? view.children.filter(({ pawn }) => pawn === id) : [];
      showFace([tile, view.led_in, view.preset], () => tileFace(tile, view));
      showTarget([tile.name, tile.members, tile.orders, picker.id()], () => picker.teamButton(tile));
      showMembers([team, picker.id()], () => team.map(picker.nameButton));
      menu.show(tile, view);
      element.classList.toggle("is-target", target.hasChildNodes());
      element.classList.toggle("is-needy", tile.need !== null);
      element.classList.toggle("at-even-table", tile.table % 2 === 0);
    },
  };
}

/** @param {Send} send @param {Picker} picker */
export function createTiles(send, picker) {
  const [showGrid, showNames] = [region(find("#tiles")), region(find("#unseated"))];
  /** The tiles by pawn id. They are reused when the grid is rebuilt, so an open menu stays open.
   * @type {Map<number, ReturnType<typeof createTile>>} */
  const tiles = new Map();
  /** The pawns' ids, table by table. Latecomers go last, so that they push no tile along. @type {number[]} */
  let order = [];

  /** @param {number} id */
  function tileOf(id) {
    const tile = tiles.get(id) ?? createTile(id, send, picker);
    tiles.set(id, tile);
    return tile;
  }

  /** @param {Event} event */
  function closeOthers({ target }) {
    for (const { element, close } of tiles.values())
      if (!(target instanceof Node && find("details", element).contains(target))) close();
  }
  addEventListener("pointerdown", closeOthers);
  addEventListener("focusin", closeOthers);
  addEventListener("keydown", ({ key }) => key === "Escape" && tiles.forEach((tile) => tile.close()));

  return {
    /** @param {number} id */
    openMenu: (id) => tileOf(id).open(),

    /** @param {DashboardView} view */
    show(view) {
      const ids = [...view.pawns].sort((one, other) => one.table - other.table).map(({ id }) => id);
      order = view.status === "lobby" ? ids : [...new Set([...order, ...ids])];
      const shown = order.filter((id) => ids.includes(id));
      const grid = () =>
        html(
          "ul",
          view.has_teams ? "tiles of-teams" : "tiles",
          shown.map((id) => tileOf(id).element),
        );
      showGrid([shown, view.has_teams], () =>
        shown.length ? grid() : html("p", "nobody", sign("hourglass"), _("Nobody has joined yet.")),
      );
      for (const pawn of view.pawns) tileOf(pawn.id).show(pawn, view);

      const names = view.children.filter(({ pawn }) => pawn === null).map(({ name }) => name);
      showNames(names, () => names.map((value) => html("option", { value })));
    },
  };
}
