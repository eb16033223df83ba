/** Whom a game's end honours, and for what. */
/** @import { Honour, Pawn, Table } from "../connection/views.js" */
/** @typedef {{ pawn: Pawn, honour: Honour, isCrowned: boolean }} Honoured */
import { place, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";

/** Lists the pawns in the order of joining, which ranks nobody. After a lesson all are crowned.
 * @param {Table[]} tables @returns {Honoured[]} */
export const honouredAt = (tables) =>
  tables.flatMap((table) =>
    table.pawns.flatMap((pawn, index) => {
      const honour = table.honours?.[index];
      return honour ? [{ pawn, honour, isCrowned: table.has_shape || pawn.is_knight }] : [];
    }),
  );

/** @param {Honour} honour */
export const deed = (honour) =>
  html(
    "span",
    "deed",
    honour.place ? place(honour.place, "") : sign(honour.sign),
    html("span", {}, honour.words),
  );
