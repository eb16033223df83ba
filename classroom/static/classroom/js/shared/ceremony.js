/** @import { Pawn, Table, Tagged } from "../connection/views.js" */
import { crowned, place, sign } from "./art.js";
import { html, withVariables } from "./dom.js";
import { _, PLACES, plural } from "./i18n.js";

/** @param {Tagged} honour @returns {[Element, string]} */
function deed({ kind, count, place: haunt }) {
  switch (kind) {
    case "gave_lifts":
      return [sign("carriage"), plural("%(count)s lift for a friend", "%(count)s lifts for friends", count)];
    case "went_on_quests":
      return [sign("helmet"), plural("%(count)s quest", "%(count)s quests", count)];
    case "kept_returning":
      return [
        place(haunt, ""),
        plural("%(place)s: %(count)s visit", "%(place)s: %(count)s visits", count, { place: PLACES[haunt] }),
      ];
    case "exercised":
      return [sign("star"), plural("%(count)s exercise", "%(count)s exercises", count)];
    case "explored":
      return [sign("door"), plural("%(count)s place explored", "%(count)s places explored", count)];
    case "moved":
      return [sign("heart"), plural("%(count)s minute on the move", "%(count)s minutes on the move", count)];
    case "walked":
      return [
        sign("footsteps"),
        plural("%(count)s step through the valley", "%(count)s steps through the valley", count),
      ];
    default:
      return [sign("helmet"), _("One of our company")];
  }
}

/**
 * Names each pawn for something true that it did. After a lesson's closing all wear a crown.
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
    const [picture, words] = deed(honour);
    const card = html(
      "li",
      "honour",
      crowned(pawn, isCrowned),
      html(
        "span",
        "honour-words",
        html("b", "name", pawn.name),
        pawn.members.length > 0 && html("span", "members", pawn.members.join(", ")),
        html("span", "deed", picture, html("span", {}, words)),
      ),
    );
    return withVariables(card, { order });
  });
  const hasMembers = named.length > 2 && named.some(({ pawn }) => pawn.members.length > 0);
  const crowd = named.length > 18 ? "throng" : named.length > 6 ? "crowd" : "few";
  return html("ul", `honours ${crowd}${hasMembers ? " with-members" : ""}`, cards);
}
