/** A chapter's twist on the board: its finds, its wandering guest, and its barred road. */
/** @import { Chapter, Table } from "../connection/views.js" */
import { mapPicture } from "../legends/art.js";
import { sign } from "../shared/art.js";
import { html, region } from "../shared/dom.js";

/** @param {Chapter} chapter
 * @param {(spot: string, element: HTMLElement) => HTMLElement} over Lays an element over a spot. */
export function createTwist({ key }, over) {
  const layers = [html("div"), html("div"), html("div"), html("div")];
  const [showFinds, showBarrier, showNeed, showWanderer] = layers.map(region);
  /** @param {string} spot @param {string} name @param {import("../shared/dom.js").Child[]} parts */
  const on = (spot, name, ...parts) => over(spot, html("span", { class: name, "data-on": spot }, ...parts));

  /** @param {Table} table @param {string[]} [own] On a child's board, the finds that they can still take. */
  function show({ twist, castle }, own) {
    if (!twist) return;
    const { barred, wanderer, opens_at: opensAt } = twist;
    const finds = own ?? twist.finds;
    const need = barred.length ? Math.max(1, opensAt - castle.laid) : 0;
    showFinds(finds, () => finds.map((square) => on(square, "lying", mapPicture(key, "find"))));
    showBarrier(barred, () => barred.map((square) => on(square, "barring", mapPicture(key, "barrier"))));
    showNeed(
      need,
      () => need > 0 && on(barred[barred.length >> 1], "needs", html("b", {}, sign("stone"), need)),
    );
    showWanderer(wanderer, () => wanderer && on(wanderer, "wanderer", mapPicture(key, "guest")));
  }
  return { element: html("div", { class: "twist", "aria-hidden": "true" }, layers), show };
}
