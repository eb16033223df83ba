/** The children who have no tile: those who are awaited or absent, and those who were removed. */
/** @import { Send } from "../connection/messages.js" */
/** @import { Child, DashboardView, Tile } from "../connection/views.js" */
/** @import { Picker } from "./picker.js" */
import { sign } from "../shared/art.js";
import { find, html, region } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { pawnOrderButtons } from "../shared/orders.js";
import { attendanceOrder } from "./child.js";

/** Lists the children who have yet to get a pawn or a team, with the absent ones in their places.
 * @param {DashboardView} view */
export const awaited = ({ children, pawns, has_teams: hasTeams }) =>
  children.filter((child) =>
    hasTeams ? !pawns.some(({ id }) => id === child.pawn) : child.pawn === null || child.is_absent,
  );

/** @param {Send} send @param {Picker} picker */
export function createRegister(send, picker) {
  const show = region(find("#register"));

  /** @param {Child} child @param {DashboardView} view */
  function awaitedChild(child, view) {
    const order = attendanceOrder(child, view);
    const box = {
      class: "absence",
      role: "checkbox",
      "aria-checked": String(child.is_absent),
      "aria-label": _("%(name)s is absent", { name: child.name }),
      title: _("Absent today"),
      "data-action": order,
      onclick: () => order && send({ do: order, pupil: child.id }),
    };
    return html(
      "div",
      child.is_absent ? "entry is-absent" : "entry",
      order && html("button", box, html("span", {}, child.is_absent && sign("cross"))),
      picker.nameButton(child),
    );
  }

  /** @param {Child[]} children @param {DashboardView} view */
  function awaitedGroup(children, view) {
    const count = children.filter((child) => !child.is_absent).length;
    const title = view.has_teams
      ? _("No team yet: %(count)s", { count })
      : _("Not joined yet: %(count)s", { count });
    return html(
      "section",
      { id: "awaited" },
      count > 0
        ? html("h2", {}, title, " ", html("small", {}, _("Tick those who are absent.")))
        : html("h2", {}, _("Absent today")),
      children.map((child) => awaitedChild(child, view)),
    );
  }

  /** @param {Tile} tile @param {DashboardView} view */
  function removedPawn(tile, view) {
    const child = !view.has_teams && view.children.find(({ pawn }) => pawn === tile.id);
    const name = child ? picker.nameButton(child) : html("span", "child", tile.name);
    return html("div", "entry", name, pawnOrderButtons(tile, "register", send));
  }

  /** @param {DashboardView} view */
  return (view) => {
    const children = awaited(view);
    // An absent child's pawn comes back when the absence is unticked, so it is not listed twice.
    const removed = view.removed.filter(
      ({ id }) => view.has_teams || !children.some(({ pawn }) => pawn === id),
    );
    const key = removed.map(({ id, name, orders }) => [id, name, orders]);
    show([children, key, view.has_teams, view.orders, picker.id()], () => [
      children.length > 0 && awaitedGroup(children, view),
      removed.length > 0 &&
        html(
          "section",
          { id: "removed" },
          html("h2", {}, _("Removed")),
          removed.map((tile) => removedPawn(tile, view)),
        ),
    ]);
  };
}
