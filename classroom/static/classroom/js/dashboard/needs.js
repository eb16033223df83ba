/** The "Who needs me?" bar. */
/** @import { Send } from "../connection/messages.js" */
/** @import { DashboardView, Need, Tile } from "../connection/views.js" */
import { shield } from "../shared/art.js";
import { find, html, region } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { pawnOrderButtons, voteButtons } from "../shared/orders.js";

// The bar is one row, so it shows only the most urgent. Every need is also marked on its tile.
const PLACES_IN_THE_BAR = 6;
const PLACES_FOR_A_CLAIM = 3;

/** The most urgent comes first. @type {Record<Need, string>} */
const NEEDS = {
  claim: _("new tablet?"),
  offline: _("offline"),
  awaited: _("no tablet yet"),
  stuck: _("stuck"),
  missing: _("hard riddles"),
  passing: _("passing"),
  alone: _("alone"),
};

/** @param {Need} need */
export const needTag = (need) => html("span", `link need ${need}`, NEEDS[need]);

/** Builds a tablet's request for a seat, with the two answers.
 * @param {Tile} tile @param {Send} send */
export function request(tile, send, wasRemoved = false) {
  const { name } = tile;
  const words = wasRemoved
    ? _("%(name)s asks to come back into the game.", { name })
    : _("Another tablet asks to play as %(name)s.", { name });
  return html("div", "request", shield(tile), html("p", {}, words), pawnOrderButtons(tile, "request", send));
}

/** Builds the vote, which stays until she answers it. The bar is pinned, so she sees it wherever she has
 * scrolled to. @param {DashboardView} view @param {Send} send */
const vote = (view, send) =>
  html("div", "request vote-request", html("p", {}, _("Which one won?")), voteButtons(view, send));

/** @param {Send} send @param {(pawn: number) => void} openMenu */
export function createNeeds(send, openMenu) {
  const show = region(find("#needs"));

  /** @param {Tile} tile @param {Need} need */
  const needy = (tile, need) =>
    html(
      "button",
      { class: "needy", onclick: () => openMenu(tile.id) },
      shield(tile),
      html("span", {}, html("span", "name", tile.name), needTag(need)),
    );

  /** @param {DashboardView} view */
  return (view) => {
    const { pawns, removed } = view;
    const all = [...pawns, ...removed.filter((tile) => tile.need === "claim")];
    const queue = Object.keys(NEEDS).flatMap((need) => all.filter((tile) => tile.need === need));
    if (view.orders.includes("vote") && queue[0]?.need !== "claim")
      return show("vote", () => vote(view, send));
    let places = PLACES_IN_THE_BAR;
    const shown = queue.filter(({ need }) => (places -= need === "claim" ? PLACES_FOR_A_CLAIM : 1) >= 0);
    const count = queue.length - shown.length;
    const key = shown.map((tile) => [tile.id, tile.name, tile.animal, tile.shape, tile.need]);
    show([key, count, removed.map((tile) => tile.id)], () => [
      !queue.length && _("Nobody needs you now."),
      shown.map((tile) =>
        tile.need === "claim"
          ? request(tile, send, removed.includes(tile))
          : tile.need && needy(tile, tile.need),
      ),
      count > 0 && html("p", "others", _("and %(count)s more", { count })),
    ]);
  };
}
