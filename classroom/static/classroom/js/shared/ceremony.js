/** The honours shown at the end of a game. */
/** @import { Pawn, Table } from "../connection/views.js" */
import { crowned, place, sign } from "./art.js";
import { html, withVariables } from "./dom.js";

/**
 * Builds a card for each pawn, honouring something that it did. After a lesson's closing all wear a crown.
 * @param {Table[]} tables @param {(pawn: Pawn) => boolean} isShown
 */
export function honourRoll(tables, isShown = () => true) {
  const named = tables.flatMap((table) =>
    table.pawns.flatMap((pawn, index) => {
      const honour = table.honours?.[index];
      return honour && isShown(pawn) ? [{ pawn, honour, isCrowned: table.has_shape || pawn.is_knight }] : [];
    }),
  );
  const cards = named.map(({ pawn, honour, isCrowned }, order) => {
    const picture = honour.place ? place(honour.place, "") : sign(honour.sign);
    const card = html(
      "li",
      "honour",
      crowned(pawn, isCrowned),
      html(
        "span",
        "honour-words",
        html("b", "name", pawn.name),
        pawn.members.length > 0 && html("span", "members", pawn.members.join(", ")),
        html("span", "deed", picture, html("span", {}, honour.words)),
      ),
    );
    return withVariables(card, { order });
  });
  const hasMembers = named.length > 2 && named.some(({ pawn }) => pawn.members.length > 0);
  const crowd = named.length > 18 ? "throng" : named.length > 6 ? "crowd" : "few";
  return html("ul", `honours ${crowd}${hasMembers ? " with-members" : ""}`, cards);
}
