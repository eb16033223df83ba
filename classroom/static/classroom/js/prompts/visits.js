/** The questions that places ask. */
/** @import { ExercisingPhase, PayingPhase, SellingPhase } from "../connection/views.js" */
/** @import { Question, Scene } from "./parts.js" */
import { heaps, item, place, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { showExercise } from "../shared/exercise.js";
import { bargain, dieTable } from "../shared/faces.js";
import { _ } from "../shared/i18n.js";
import { ITEMS, KIT, PLACES } from "../shared/labels.js";
import { askingFirst } from "./parting.js";
import { answer, choice, offered, pass, weight } from "./parts.js";
import { rollButton } from "./roads.js";

/** @param {Scene} scene */
const here = ({ prompt, table }) => table.pawns[prompt.pawn].at;

/** @param {Scene} scene @returns {Question} */
export const visiting = (scene) => ({
  title: PLACES[here(scene)],
  body: html("div", "faces", dieTable(scene.valley, here(scene), scene.prompt.held)),
  answers: rollButton(scene),
});

/** @param {Scene} scene @returns {Question} */
export function choosing(scene) {
  const faces = offered(scene, "choose").map((action) => {
    const face = scene.valley.dice[here(scene)][Number(action.face) - 1];
    const isHeld = scene.prompt.held.includes(face.reward);
    return choice(scene, action, isHeld ? "face is-held" : "face", bargain(face, isHeld));
  });
  return { title: _("They know you here. Pick one!"), body: html("div", "faces", faces), room: "wide" };
}

/** @param {Scene} scene @param {ExercisingPhase} phase @returns {Question} */
export function exercising(scene, { exercise, reward }) {
  const forQuest = sign(scene.table.has_one_kit ? "stone" : "carriage"); // With one kit nobody needs a lift.
  const prize = reward ? item(reward) : exercise.use === "gate" ? place(here(scene)) : forQuest;
  const content = [sign("tick"), html("span", {}, _("Done")), prize];
  const waitFor = { disabled: true, "data-advised": !scene.prompt.advised };
  const done = offered(scene, "done").length
    ? choice(scene, { do: "done" }, "main green done", content)
    : html("button", { class: "button main done asleep", "data-action": "done", ...waitFor }, content);
  return {
    title: exercise.name,
    body: showExercise(exercise, { hasTablet: scene.hasTablet }),
    answers: [pass(scene), answer(scene, "another", "lesser", sign("again"), _("Another exercise")), done],
    room: "exercise",
    hidesStory: exercise.use === "quest" && scene.table.in_turns, // It was shown during the rest.
    isJoinedIn: scene.table.joining_in,
  };
}

/** @param {Scene} scene @param {PayingPhase} phase @returns {Question} */
export function paying(scene, { price, reward }) {
  return {
    title: _("Do you want this swap?"),
    body: html("div", "pictures large", item(price), sign("arrow"), item(reward)),
    answers: [pass(scene), answer(scene, "pay", weight(scene, "pay", "green"), sign("tick"), _("Yes"))],
  };
}

/** Builds a button that shows both sides of a deal, so that selling a horse does not look like getting one.
 * @param {Scene} scene @param {import("../connection/messages.js").Message} action @param {string} look
 * @param {import("../shared/dom.js").Child} given @param {import("../shared/dom.js").Child} gained */
const ware = (scene, action, look, given, gained) =>
  choice(
    scene,
    action,
    look,
    html("span", "ware-terms", given, sign("arrow"), gained),
    html("span", { "aria-hidden": "true" }, ITEMS[String(action.item)]),
  );

/** @param {Scene} scene @returns {Question} */
export function buying(scene) {
  const wares = offered(scene, "buy").map((action) =>
    ware(scene, action, "ware", heaps(scene.valley.smithy.price), item(String(action.item))),
  );
  return { title: _("What will you buy?"), body: html("div", "choices", wares), answers: pass(scene) };
}

/** Asks what to sell. Cards of the kit come last, and ask again.
 * @param {Scene} scene @param {SellingPhase} phase @returns {Question} */
export function selling(scene, { reward }) {
  const wares = [false, true].flatMap((isKit) =>
    offered(scene, "sell")
      .filter((action) => KIT.includes(String(action.item)) === isKit)
      .map((action) => {
        const asking = askingFirst(scene, { [String(action.item)]: 1 }, { [reward]: 1 });
        return ware(asking, action, isKit ? "ware is-kit" : "ware", item(String(action.item)), item(reward));
      }),
  );
  return {
    title: _("Will you sell something?"),
    body: html("div", "choices", wares),
    answers: pass(scene),
    room: "wide",
  };
}
