/** The types and buttons that all questions share. */
/** @import { Message, Send } from "../connection/messages.js" */
/** @import { Child } from "../shared/dom.js" */

/**
 * @typedef {object} Scene What a question is built from.
 * @property {import("../connection/views.js").Prompt} prompt
 * @property {import("../connection/views.js").Table} table
 * @property {import("../connection/views.js").Valley} valley
 * @property {Send | null} send Null on a screen that only watches.
 * @property {(step: Step | null) => void} open Shows a further step of this question, or with null the first.
 * @property {boolean} hasTablet
 *
 * @typedef {(scene: Scene) => Question} Step A part of a question that the server does not hear of.
 *
 * @typedef {object} Question
 * @property {string} title
 * @property {Child} [speaker] The picture of whoever asks.
 * @property {Child} [body]
 * @property {Child} [answers]
 * @property {"wide" | "exercise" | "riddle"} [room] What it needs if the space beside the board is too little.
 * @property {boolean} [hidesStory] What happened before has nothing to do with it.
 * @property {boolean} [offersTraining] False leaves out the button for the exchange of ten points.
 * @property {boolean} [isJoinedIn] Everyone at the table does it too.
 */
import { sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

/** Returns the legal actions with this verb. @param {Scene} scene @param {string} verb */
export const offered = (scene, verb) => scene.prompt.legal.filter((action) => action.do === verb);

/** @param {Scene} scene @param {Message} action */
export const isAdvised = ({ prompt }, action) => JSON.stringify(action) === JSON.stringify(prompt.advised);

/** Builds the hand that points at the advised answer. No token or card looks like it. */
export const hand = () => html("span", "pointer", sign("hand"));

/** Builds a button of a question.
 * @param {{ verb: string, look: string, isAdvised: boolean, onclick: () => void }} kind @param {Child[]} content */
export const button = ({ verb, look, isAdvised: advised, onclick }, ...content) =>
  html(
    "button",
    { class: `button ${look}`, "data-action": verb, "data-advised": advised, onclick },
    ...content,
    advised && hand(),
  );

/** Builds a button that sends an action, or an inert copy on a screen that only watches.
 * @param {Scene} scene @param {Message} action @param {string} look @param {Child[]} content */
export function choice(scene, action, look, ...content) {
  const { send } = scene;
  if (!send) return html("div", `button ${look}`, ...content);
  const kind = { verb: action.do, look, isAdvised: isAdvised(scene, action), onclick: () => send(action) };
  return button(kind, ...content);
}

/** @param {Child} picture @param {string} label */
export const labelled = (picture, label) => [picture, html("span", {}, label)];

/** Builds the button for a verb, if it is legal.
 * @param {Scene} scene @param {string} verb @param {string} look @param {Child} picture @param {string} label */
export const answer = (scene, verb, look, picture, label) =>
  offered(scene, verb).map((action) => choice(scene, action, look, ...labelled(picture, label)));

/** Returns the look of one of two answers. The advised one is the large one.
 * @param {Scene} scene @param {string} verb */
export const weight = ({ prompt }, verb, colour = "") =>
  prompt.advised?.do === verb ? `main ${colour}` : "lesser";

/** Builds the Pass button. It shows a cross, since an arrow means "next" to a child who cannot read.
 * @param {Scene} scene */
export const pass = (scene) => answer(scene, "pass", weight(scene, "pass"), sign("cross"), _("Pass"));

/** Builds the button that leaves a further step of a question. It is the advised answer there.
 * @param {Scene} scene @param {string} look */
export const back = (scene, look) =>
  button(
    { verb: "back", look, isAdvised: true, onclick: () => scene.open(null) },
    ...labelled(sign("back"), _("Back")),
  );
