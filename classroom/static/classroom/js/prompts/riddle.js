/** The riddle that a place's keeper asks, or the herald before a quest. */
/** @import { RiddlingPhase } from "../connection/views.js" */
/** @import { Question, Scene } from "./parts.js" */
import { keeper, riddleBoard } from "../riddles/board.js";
import { offered } from "./parts.js";

/** @param {Scene} scene @param {RiddlingPhase} phase @returns {Question} */
export function riddling(scene, { riddle, keeper: asker, struck_out: struckOut, hint }) {
  const { send } = scene;
  /** A choice is asleep once it is struck out, and during the wait after that. @param {number} choice */
  const button = (choice) => ({
    "data-action": "answer",
    disabled: !offered(scene, "answer").some((action) => action.choice === choice),
    onclick: () => send?.({ do: "answer", choice }),
  });
  return {
    title: riddle.question.words,
    speaker: keeper(asker),
    body: riddleBoard(riddle, { hint, struckOut, button: send ? button : undefined }),
    room: "riddle",
    hidesStory: riddle.is_for_room,
  };
}
