/** A riddle on a screen: its picture and its choices. */
/** @import { Illustration, Riddle } from "../connection/views.js" */
/** @import { Attributes, Child } from "../shared/dom.js" */
import { sign, use } from "../shared/art.js";
import { html, svg, withVariables } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { framesFor, nameOf, shapeOf, speaking } from "./pictures.js";
import { pose } from "./poses.js";

const LONG = 2.2; // Width over height. Longer choices do not stand side by side on a narrow screen.

/** Builds the face of whoever asks: a place's keeper, by the place's key, or the herald. @param {string} name */
export const keeper = (name) =>
  svg("svg", { class: "art keeper", viewBox: "0 0 100 100", "aria-hidden": "true" }, use("people", name));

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
  const arrangement = choices.length === 4 ? "are-four" : shapeOf(frames[0]) > LONG ? "are-long" : "";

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
    { class: "riddle", "data-for-room": isForRoom, "data-has-picture": Boolean(picture) },
    html(
      "div",
      { class: "riddle-asks", ...speaking(question) },
      isForRoom && !hint && html("p", "go join-in", sign("together"), _("Show your answer with your body!")),
      hintWords && html("p", "hint", hintWords),
      picture && html("div", { class: "riddle-sheet", ...(hint ? speaking(hint) : {}) }, picture),
    ),
    withVariables(html("div", `riddle-choices ${arrangement}`, choices.map(choice)), {
      choices: choices.length,
    }),
  );
}
