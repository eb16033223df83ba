/** A knight's question: who gets the lift? */
/** @import { GivingPhase } from "../connection/views.js" */
/** @import { Question, Scene } from "./parts.js" */
import { nameTag, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { choice, offered } from "./parts.js";

/** @param {Scene} scene @param {GivingPhase} phase @returns {Question} */
export function giving(scene, { takers }) {
  const friends = offered(scene, "give").map((action) =>
    choice(scene, action, "partner", nameTag(scene.table.pawns[takers[Number(action.choice)]])),
  );
  return {
    title: _("Who will you help?"),
    speaker: sign("carriage"),
    body: html("div", "choices", friends),
    room: "wide",
  };
}
