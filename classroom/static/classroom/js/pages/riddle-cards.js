/** Draws the riddles on a teacher's page. Each `.riddle-card` and `.riddle-answer` holds its own JSON. */
/** @import { Illustration, Riddle } from "../connection/views.js" */
import { riddleBoard } from "../riddles/board.js";
import { framesFor, nameOf } from "../riddles/pictures.js";
import { find, html } from "../shared/dom.js";

/** @param {ParentNode} within */
export function drawRiddleCards(within) {
  for (const card of within.querySelectorAll(".riddle-card")) {
    /** @type {Riddle} */
    const riddle = JSON.parse(find("script", card).textContent ?? "");
    card.replaceChildren(html("p", "asks", riddle.question.words), riddleBoard(riddle));
  }
  for (const place of within.querySelectorAll(".riddle-answer")) {
    /** @type {Illustration} */
    const answer = JSON.parse(find("script", place).textContent ?? "");
    const [frame] = framesFor([answer]);
    place.replaceChildren(...(frame ? [frame, html("span", "unseen", nameOf(answer))] : [answer.words]));
  }
}

drawRiddleCards(document);
