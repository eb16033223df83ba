/** The questions that places ask. */
/** @import { Question, Scene } from "./parts.js" */
import { heaps, item, place, sign } from "../art.js";
import { html } from "../dom.js";
import { showExercise } from "../exercise.js";
import { dieTable, faceParts } from "../faces.js";
import { _, ITEMS, KIT, PLACES } from "../words.js";
import { answer, choice, offered, pass } from "./parts.js";
import { rollButton } from "./roads.js";

/** @param {Scene} scene */
const here = ({ prompt, table }) => table.pawns[prompt.pawn].at;

/** @param {Scene} scene @returns {Question} */
export const visiting = (scene) => ({
  title: PLACES[here(scene)],
  body: html("div", "faces", dieTable(scene.valley, here(scene))),
  answers: rollButton(scene),
});

/** @param {Scene} scene @returns {Question} */
export function choosing(scene) {
  const faces = offered(scene, "choose").map((action) => {
    const { reward } = scene.valley.dice[here(scene)][Number(action.face) - 1];
    const isHeld = KIT.includes(reward) && reward in scene.prompt.has;
    const parts = faceParts(scene.valley, here(scene), Number(action.face));
    return choice(scene, action, isHeld ? "face is-held" : "face", parts, isHeld && sign("tick"));
  });
  return { title: _("They know you here. Pick one!"), body: html("div", "faces", faces), isWide: true };
}

/** @param {Scene} scene @returns {Question} */
export function exercising(scene) {
  const { exercise, reward } = scene.prompt.phase;
  const prize = reward ? item(reward) : exercise.use === "gate" ? place(here(scene)) : sign("carriage");
  const content = [sign("tick"), html("span", {}, _("Done")), prize];
  const done = offered(scene, "done").length
    ? choice(scene, { do: "done" }, "main green done", content)
    : html("button", { class: "button main done asleep", "data-action": "done", disabled: true }, content);
  return {
    title: exercise.name,
    body: showExercise(exercise, { hasTablet: scene.hasTablet }),
    answers: [pass(scene), answer(scene, "another", "lesser", sign("again"), _("Another exercise")), done],
    isWide: true,
  };
}

/** @param {Scene} scene @returns {Question} */
export function paying(scene) {
  const { price, reward } = scene.prompt.phase;
  return {
    title: _("Do you want this swap?"),
    body: html("div", "pictures large", item(price), sign("arrow"), item(reward)),
    answers: [pass(scene), answer(scene, "pay", "main green", sign("tick"), _("Yes"))],
  };
}

/** Each button shows the whole deal, so that selling a horse does not look like being given one.
 * @param {Scene} scene @param {string} verb @param {(ware: Element) => import("../dom.js").Child} deal */
const wares = (scene, verb, deal) =>
  html(
    "div",
    "choices",
    offered(scene, verb).map((action) =>
      choice(
        scene,
        action,
        "ware",
        html("span", "deal", deal(item(String(action.item)))),
        html("span", { "aria-hidden": "true" }, ITEMS[String(action.item)]),
      ),
    ),
  );

/** @param {Scene} scene @returns {Question} */
export const buying = (scene) => ({
  title: _("What will you buy?"),
  body: wares(scene, "buy", (ware) => [heaps(scene.valley.smithy.price), sign("arrow"), ware]),
  answers: pass(scene),
});

/** @param {Scene} scene @returns {Question} */
export const selling = (scene) => ({
  title: _("Will you sell something?"),
  body: wares(scene, "sell", (ware) => [ware, sign("arrow"), item(scene.prompt.phase.reward)]),
  answers: pass(scene),
  isWide: true,
});
