/** Pictures of what a pawn holds: its cards, tokens and training points. */
/** @import { Bag } from "../connection/views.js" */
import { heap, item } from "./art.js";
import { html, times } from "./dom.js";
import { _ } from "./i18n.js";
import { bagName, ITEMS, KIT, POINTS_FOR_TRAINING } from "./labels.js";

/** Draws the seven cards, the missing ones as outlines.
 * @param {Bag} has @param {(card: string) => void} [onTap] */
export function kit(has, onTap) {
  return KIT.map((card) => {
    const label = card in has ? ITEMS[card] : _("Look for %(things)s", { things: bagName({ [card]: 1 }) });
    const look = {
      class: card in has ? "card held" : "card",
      "data-card": card,
      "aria-label": label,
      title: label,
    };
    return onTap
      ? html("button", { ...look, onclick: () => onTap(card) }, item(card, ""))
      : html("span", { ...look, role: "img" }, item(card, ""));
  });
}

/** Draws training points in a grid of ten cells. @param {number} points */
export const tenFrame = (points = POINTS_FOR_TRAINING) =>
  html(
    "span",
    { class: "ten-frame", role: "img", "aria-label": `${ITEMS.points}: ${points}` },
    times(POINTS_FOR_TRAINING, (index) => html("i", {}, index < points && item("points", ""))),
  );

/** Draws a pawn's tokens and training points. @param {Bag} has */
export function purse(has) {
  const points = has.points ?? 0;
  const pockets = ["gold", "coal", "food", "permit"].map((name) =>
    name in has
      ? html("span", "pocket", heap(name, has[name]))
      : html(
          "span",
          { class: "pocket empty", role: "img", "aria-label": `${ITEMS[name]}: 0` },
          item(name, ""),
        ),
  );
  return html(
    "div",
    "pockets",
    pockets,
    html(
      "span",
      "pocket points",
      tenFrame(points),
      points > POINTS_FOR_TRAINING && html("b", {}, `+${points - POINTS_FOR_TRAINING}`),
    ),
  );
}
