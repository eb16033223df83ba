/** The questions of the road: rolling, and picking a way. */
/** @import { Move, MovingPhase } from "../connection/views.js" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Question, Scene } from "./parts.js" */
import { mapPicture } from "../legends/art.js";
import { twistHints } from "../legends/twist-hints.js";
import { die, item, place, shield, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { tenFrame } from "../shared/kit.js";
import { thrownDie } from "../shared/motion.js";
import { _, plural } from "../shared/i18n.js";
import { answer, button, choice, labelled, offered } from "./parts.js";

/** @param {Scene} scene */
export const rollButton = (scene) => answer(scene, "roll", "main gold roll", die(5), _("Roll"));

/** Builds the lines about the chapter's twists, for a pawn that has yet to leave the Start.
 * @param {Scene} scene */
function firstHints({ prompt, table, valley: { chapter } }) {
  if (!chapter || prompt.story.length || table.pawns[prompt.pawn].at !== "start") return null;
  return twistHints(table.twist).map(({ symbol, words }) =>
    html("p", "hint twist-hint", mapPicture(chapter.key, symbol), words),
  );
}

/** @param {Scene} scene @returns {Question} */
export function rolling(scene) {
  const smallRoll = answer(scene, "roll", "lesser", die(5), _("Roll"));
  // Offer training as the main answer, since a child who overlooks it is never knighted.
  if (scene.send && offered(scene, "train").length) {
    return {
      title: _("Finish training"),
      body: html("div", "pictures large exchange", tenFrame(), sign("arrow"), item("training")),
      answers: [smallRoll, answer(scene, "train", "main green", sign("tick"), _("Yes"))],
      room: "wide",
      offersTraining: false,
    };
  }
  if (!offered(scene, "ride").length) {
    const body = firstHints(scene) ?? (!scene.send && html("div", "pictures large", die(5)));
    return { title: _("Roll the die"), body, answers: rollButton(scene) };
  }
  const isPictured = scene.prompt.story.some(({ kind }) => kind === "lift_given");
  return {
    title: _("A lift! Tap any place."),
    body: !isPictured && html("div", "pictures large", sign("carriage")),
    answers: [smallRoll, goInAgain(scene, "carriage", _("Go in again"))],
  };
}

/**
 * Builds the advised answer for a pawn that stands in the very place that it needs. A hand on that place
 * would tell the child to stay.
 * @param {Scene} scene @param {string} picture @param {string} label
 */
function goInAgain(scene, picture, label) {
  const { advised, goal, pawn } = scene.prompt;
  const here = scene.table.pawns[pawn].at;
  if (!advised || advised.do === "train" || (advised.place ?? goal) !== here) return null;
  const pictures = html("span", "pictures", sign(picture), sign("again"), place(here));
  return choice(scene, advised, "main gold again", ...labelled(pictures, label));
}

/** @param {Scene} scene @param {MovingPhase} phase @returns {Question} */
export function moving(scene, phase) {
  const steps = phase.dice.reduce((sum, pips) => sum + pips);
  return {
    title: _("Where to? Tap the map."),
    body: [
      html("div", "pictures large", phase.dice.map(thrownDie)),
      html("p", "steps-to-go", sign("footsteps"), plural("%(count)s step", "%(count)s steps", steps)),
    ],
    answers: goInAgain(scene, "footsteps", _("Go out, then come back")),
  };
}

/** Returns a way's pictures and its label: its duels or, in a chapter, what lies on it.
 * @param {Scene} scene @param {Move} move @returns {[Child[], string]} */
function onTheWay({ table, valley: { chapter } }, { duels, finds, meets_guest: meetsGuest }) {
  const foes = duels.map((foe) => table.pawns[foe]);
  if (foes.length) return [[sign("duel"), foes.map((foe) => shield(foe, foe.name))], _("Duel")];
  if (!chapter) return [[sign("footsteps")], _("No duel")];
  const found = finds.map(() => mapPicture(chapter.key, "find"));
  if (meetsGuest) return [[mapPicture(chapter.key, "guest"), found], chapter.guest];
  return [[sign("footsteps"), found], _("This way")];
}

/** Asks which way to take, when routes to one square meet different things.
 * The fewest duels are advised, and then the most finds. @param {Scene} scene @param {Move[]} moves @returns {Question} */
export function whichWay(scene, moves) {
  const [best] = [...moves].sort(
    (a, b) => a.duels.length - b.duels.length || b.finds.length - a.finds.length,
  );
  const ways = moves.map((move) => {
    const [pictures, label] = onTheWay(scene, move);
    const onclick = () => scene.send?.({ do: "move", path: move.path });
    return button(
      { verb: "move", look: "way", isAdvised: move === best, onclick },
      ...labelled(html("span", "pictures", ...pictures), label),
    );
  });
  return { title: _("Which way?"), body: html("div", "choices", ways), offersTraining: false };
}
