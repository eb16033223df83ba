/** The scenes that stay when a game is over: who won a printed one, a lesson's knights, and a child's own. */
/** @import { Pawn, Table } from "../connection/views.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Honoured } from "./honours.js" */
import { crowned, item } from "../shared/art.js";
import { html, withVariables } from "../shared/dom.js";
import { fitted } from "../shared/fit.js";
import { _ } from "../shared/i18n.js";
import { deed, honouredAt } from "./honours.js";
import { knight, knightList } from "./knight.js";

/** @param {Pawn} pawn */
const names = (pawn) => [
  html("b", "name", pawn.name),
  pawn.members.length > 0 && html("span", "members", pawn.members.join(", ")),
];

/** Builds a pawn's card. A printed game's knight is shown with what completed the kit.
 * @param {Honoured} honoured @param {number} order */
function honourCard({ pawn, honour, isCrowned }, order) {
  const cards = honour.winning_cards.map((card) => html("span", "card held", item(card)));
  const card = html(
    "li",
    honour.has_won ? "honour honour-card has-won" : "honour honour-card",
    crowned(pawn, isCrowned),
    html("span", "honour-words", names(pawn), deed(honour)),
    cards.length > 0 && html("span", "winning-cards", cards, html("small", {}, _("The kit is complete!"))),
  );
  return withVariables(card, { order });
}

/**
 * Builds the end of a printed game, or of one that never began. A winner is always shown.
 * @param {Table[]} tables
 * @param {{ title: string, isShown?: (pawn: Pawn) => boolean, footer?: Child }} parts
 */
export function printedEnding(tables, { title, isShown = () => true, footer }) {
  const honoured = honouredAt(tables)
    .filter(({ pawn, honour }) => honour.has_won || isShown(pawn))
    .sort((one, other) => Number(other.honour.has_won) - Number(one.honour.has_won));
  const winner = tables.length === 1 && honoured.find(({ honour }) => honour.has_won);
  const heading = html("h1", {}, winner ? _("%(name)s wins!", { name: winner.pawn.name }) : title);
  const honours = honoured.length > 0 && html("ul", "honours", honoured.map(honourCard));
  const header = html("header", {}, winner && knight(winner.pawn), heading);
  return fitted(html("section", "ceremony", header, honours, footer), 1.6);
}

/** Builds the ceremony's last picture: what the class has built, above every knight's shield and name.
 * @param {Honoured[]} honoured @param {Child} picture @param {Child} buttons */
export function lastPicture(honoured, picture, buttons) {
  const shields = honoured.map(({ pawn }) =>
    html("li", "honour", crowned(pawn), html("span", {}, names(pawn))),
  );
  return fitted(
    html(
      "section",
      "ceremony last-picture",
      html("div", "built", picture),
      html("header", {}, html("h1", {}, _("Thank you, brave knights!")), buttons),
      html("ul", "honours", shields),
    ),
    1.6,
  );
}

/** Builds the end of a lesson on a tablet: each of its children as a knight, with their deed.
 * @param {Honoured[]} own @param {Child} arms The shield with its badges. @param {Child} footer */
export function ownKnights(own, arms, footer) {
  const cards = own.map(({ pawn, honour }) =>
    html("li", "honour", knight(pawn), html("span", "honour-words", names(pawn), deed(honour))),
  );
  return fitted(
    html(
      "section",
      "ceremony own-knights",
      html("h1", {}, _("Well done!")),
      knightList(cards),
      html("footer", {}, arms, footer),
    ),
    1.6,
  );
}
