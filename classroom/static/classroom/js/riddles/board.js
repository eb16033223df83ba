/** A riddle on a screen: its picture and its choices. */
/** @import { Illustration, Riddle } from "../connection/views.js" */
/** @import { Attributes, Child } from "../shared/dom.js" */
import { sign, use } from "../shared/art.js";
import { html, svg, withVariables } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { framesFor, nameOf, shapeOf, speaking } from "./pictures.js";
import { pose } from "./poses.js";

const BRIEF_LETTERS = 12;
const SQUARE = 1.3;
const LONG = 2.2; // Width over height. Longer choices do not stand side by side on a narrow screen.

/** Builds the face of whoever asks: a place's keeper, by the place's key, or the herald. @param {string} name */
export const keeper = (name) =>
  svg("svg", { class: "art keeper", viewBox: "0 0 100 100", "aria-hidden": "true" }, use("people", name));

/** Returns the class that lays the choices out, so that each is as large as it can be.
 * @param {Riddle} riddle @param {Element | null} frame That of any choice. */
function arrangement({ choices, is_for_room: isForRoom }, frame) {
  if (choices.length === 4) return "are-four";
  if (shapeOf(frame) > LONG) return "are-long";
  const arePictures = choices.length === 3 && choices[0].picture?.kind !== "text" && shapeOf(frame) < SQUARE;
  return arePictures && !isForRoom ? "are-square" : "";
}

/**
 * @param {Riddle} riddle
 * @param {object} options
 * @param {Illustration | null} [options.hint] Its picture replaces the question's.
 * @param {number[]} [options.struckOut] The choices that were wrong.
 * @param {(index: number) => Attributes} [options.button] Makes the choices buttons, with these attributes.
 */
export function riddleBoard(riddle, { hint = null, struckOut = [], button } = {}) {
  const { question, choices, is_for_room: isForRoom } = riddle;
  const [picture] = framesFor([hint?.picture ? hint : question]);
  const hintWords = hint && (hint.words === question.words ? _("Try again.") : hint.words);
  const frames = framesFor(choices);
  const areBrief = choices.every((each) => !each.picture && each.words.length <= BRIEF_LETTERS);

  /** @param {Illustration} shown @param {number} index */
  function choice(shown, index) {
    const isWrong = struckOut.includes(index);
    const attributes = button?.(index) ?? { "aria-disabled": isWrong && "true" };
    const looks = ["button choice", isWrong && "is-wrong", attributes.disabled && "asleep"];
    /** @type {Child[]} */
    const content = [
      html(
        "span",
        {
          class: "choice-face",
          role: "img",
          "aria-label": nameOf(shown),
          ...(isWrong ? {} : speaking(shown, shown.words || (isForRoom ? nameOf(shown) : ""))),
        },
        frames[index] ?? shown.words,
      ),
      isForRoom && pose(index),
      isWrong && sign("cross"),
    ];
    return html(
      button ? "button" : "div",
      { ...attributes, class: looks.filter(Boolean).join(" ") },
      ...content,
    );
  }

  return html(
    "div",
    {
      class: areBrief ? "riddle has-brief-words" : "riddle",
      "data-for-room": isForRoom,
      "data-has-picture": Boolean(picture),
    },
    html(
      "div",
      { class: "riddle-asks", ...speaking(question) },
      isForRoom && !hint && html("p", "go join-in", sign("together"), _("Show your answer with your body!")),
      hintWords && html("p", "hint", hintWords),
      picture && html("div", { class: "riddle-sheet", ...(hint ? speaking(hint) : {}) }, picture),
    ),
    withVariables(html("div", `riddle-choices ${arrangement(riddle, frames[0])}`, choices.map(choice)), {
      choices: choices.length,
    }),
  );
}
