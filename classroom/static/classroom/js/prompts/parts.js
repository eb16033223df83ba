/** The types and buttons that all questions share. */

/**
 * @typedef {object} Scene What a question is built from.
 * @property {import("../connection/views.js").Prompt} prompt
 * @property {import("../connection/views.js").Table} table
 * @property {import("../connection/views.js").Valley} valley
 * @property {import("../connection/messages.js").Send | null} send Null on a screen that only watches.
 * @property {boolean} hasTablet
 *
 * @typedef {object} Question
 * @property {string} title
 * @property {import("../shared/dom.js").Child} [body]
 * @property {import("../shared/dom.js").Child} [answers]
 * @property {boolean} [isWide] It needs most of the screen.
 */
import { sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

/** Returns the legal actions with this verb. @param {Scene} scene @param {string} verb */
export const offered = (scene, verb) => scene.prompt.legal.filter((action) => action.do === verb);

/** Builds a button that sends an action, or an inert copy on a screen that only watches.
 * @param {Scene} scene @param {import("../connection/messages.js").Message} action @param {string} look
 * @param {import("../shared/dom.js").Child[]} content */
export function choice({ send }, action, look, ...content) {
  if (!send) return html("div", `button ${look}`, ...content);
  return html(
    "button",
    { class: `button ${look}`, "data-action": action.do, onclick: () => send(action) },
    ...content,
  );
}

/** Builds the button for a verb, if it is legal.
 * @param {Scene} scene @param {string} verb @param {string} look
 * @param {import("../shared/dom.js").Child} picture @param {string} label */
export const answer = (scene, verb, look, picture, label) =>
  offered(scene, verb).map((action) => choice(scene, action, look, picture, html("span", {}, label)));

/** Builds the Pass button. It shows a cross, since an arrow means "next" to a child who cannot read.
 * @param {Scene} scene */
export const pass = (scene) => answer(scene, "pass", "lesser", sign("cross"), _("Pass"));
