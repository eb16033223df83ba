/** The questions of the road: rolling, and picking a way. */
/** @import { MovingPhase } from "../connection/views.js" */
/** @import { Question, Scene } from "./parts.js" */
import { die, item, shield, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { tenFrame } from "../shared/kit.js";
import { thrownDie } from "../shared/motion.js";
import { _, plural } from "../shared/i18n.js";
import { answer, choice, offered } from "./parts.js";

/** @param {Scene} scene */
export const rollButton = (scene) => answer(scene, "roll", "main gold roll", die(5), _("Roll"));

/** @param {Scene} scene @returns {Question} */
export function rolling(scene) {
  const smallRoll = answer(scene, "roll", "lesser", die(5), _("Roll"));
  // Offer training as the main answer, since a child who overlooks it is never knighted.
  if (scene.send && offered(scene, "train").length) {
    return {
      title: _("Finish training"),
      body: html("div", "pictures large exchange", tenFrame(), sign("arrow"), item("training")),
      answers: [smallRoll, answer(scene, "train", "main green", sign("tick"), _("Yes"))],
    };
  }
  if (!offered(scene, "ride").length) {
    const body = !scene.send && html("div", "pictures large", die(5));
    return { title: _("Roll the die"), body, answers: rollButton(scene) };
  }
  return {
    title: _("A lift! Tap any place."),
    body: html("div", "pictures large", sign("carriage")),
    answers: smallRoll,
  };
}

/** @param {Scene} _scene @param {MovingPhase} phase @returns {Question} */
export function moving(_scene, phase) {
  const steps = phase.dice.reduce((sum, pips) => sum + pips);
  return {
    title: _("Where to? Tap the map."),
    body: [
      html("div", "pictures large", phase.dice.map(thrownDie)),
      html("p", "steps-to-go", sign("footsteps"), plural("%(count)s step", "%(count)s steps", steps)),
    ],
  };
}

/** Asks which way to take, when routes to one square meet different pawns.
 * @param {Scene} scene @param {import("../connection/views.js").Move[]} moves @returns {Question} */
export function whichWay(scene, moves) {
  const ways = moves.map(({ path, duels }) => {
    const foes = duels.map((foe) => scene.table.pawns[foe]);
    const pictures = html(
      "span",
      "pictures",
      sign(foes.length ? "duel" : "footsteps"),
      foes.map((foe) => shield(foe, foe.name)),
    );
    return choice(
      scene,
      { do: "move", path },
      "way",
      pictures,
      html("span", {}, foes.length ? _("Duel") : _("No duel")),
    );
  });
  return { title: _("Which way?"), body: html("div", "choices", ways) };
}
