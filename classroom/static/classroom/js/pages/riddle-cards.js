/** Draws the riddles on a teacher's page. Each `.riddle-card` holds its riddle as JSON. */
/** @import { Riddle } from "../connection/views.js" */
import { riddleBoard } from "../riddles/board.js";
import { find, html } from "../shared/dom.js";

/** @param {ParentNode} within */
export function drawRiddleCards(within) {
  for (const card of within.querySelectorAll(".riddle-card")) {
    /** @type {Riddle} */
    const riddle = JSON.parse(find("script", card).textContent ?? "");
    card.replaceChildren(html("p", "asks", riddle.question.words), riddleBoard(riddle));
  }
}

drawRiddleCards(document);
