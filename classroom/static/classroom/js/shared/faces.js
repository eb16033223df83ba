/** The faces of a place's die, as pictures: what it asks for, and what it gives. */
/** @import { Face, Valley } from "../connection/views.js" */
import { die, heap, heaps, item, sign } from "./art.js";
import { html } from "./dom.js";
import { createFigure } from "../figure/figure.js";
import { _ } from "./i18n.js";

/** @param {Face} face @returns {Element | null} */
function asks(face) {
  switch (face.kind) {
    case "task": {
      const { name, movement } = face;
      return html("span", { class: "asks", role: "img", "aria-label": name }, createFigure(movement).element);
    }
    case "deal":
      return html("span", "asks", item(face.price));
    case "sale":
      return html("span", { class: "asks", role: "img", "aria-label": _("Sell something") }, sign("swap"));
    case "gift":
      return null;
  }
}

/** Draws one face of a place's die. @param {Valley} valley @param {string} place @param {number} pips */
export function bargain(valley, place, pips) {
  const face = valley.dice[place][pips - 1];
  const price = asks(face);
  const gives = html("span", "gives", heap(face.reward, face.kind === "gift" ? face.count : 1));
  return html("span", `bargain ${face.kind}`, price, price && sign("arrow"), gives);
}

/** Draws every face of a place's die, or the Forge's price and wares.
 * @param {Valley} valley @param {string} place */
export function dieTable(valley, place) {
  if (place in valley.dice) {
    return valley.dice[place].map((_face, index) =>
      html("div", "face", die(index + 1), bargain(valley, place, index + 1)),
    );
  }
  const { price, wares } = valley.smithy;
  return [
    html(
      "div",
      "face recipe",
      heaps(price),
      sign("arrow"),
      wares.map((ware) => item(ware)),
    ),
  ];
}
