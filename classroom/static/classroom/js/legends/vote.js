/** The class's vote between two ways to finish its building. It votes with poses, and the teacher counts. */
/** @import { Send } from "../connection/messages.js" */
/** @import { Chapter } from "../connection/views.js" */
import { pose } from "../riddles/poses.js";
import { sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { fitted } from "../shared/fit.js";
import { _ } from "../shared/i18n.js";
import { celebrate } from "../shared/motion.js";
import { buildingPicture, mapPicture } from "./art.js";

/** @param {number} choice @param {Send} send */
const voting = (choice, send) => ({
  "data-action": "vote",
  "data-choice": choice,
  onclick: () => send({ do: "vote", choice }),
});

/** @param {Chapter} chapter @param {number} choice */
function winnerScene({ key, vote }, choice) {
  celebrate();
  return html(
    "section",
    "led winner",
    html("h1", "led-title", mapPicture(key, "guest"), html("span", {}, _("We have chosen!"))),
    finished(key, choice, vote.options[choice]),
  );
}

/** Draws the building with one finish, over its name. @param {string} key @param {number} choice
 * @param {string} name */
const finished = (key, choice, name) =>
  html(
    "span",
    "option-building",
    html("span", "picture-frame", buildingPicture(key, choice)),
    html("b", { "data-speech": name }, name),
  );

/** Builds the vote's scene, or once there is a winner, that. @param {Chapter} chapter @param {number | null} winner
 * @param {Send | null} send On the teacher's screen, where a tap on a picture names the winner. */
export function voteScene(chapter, winner, send) {
  if (winner !== null) return fitted(winnerScene(chapter, winner), 1.6);
  const { key, vote } = chapter;
  const options = vote.options.map((option, choice) =>
    html(
      send ? "button" : "div",
      { class: "button option", ...(send && voting(choice, send)) },
      finished(key, choice, option),
      pose(choice),
    ),
  );
  return fitted(
    html(
      "section",
      "led vote",
      html("h1", "led-title", mapPicture(key, "guest"), html("span", {}, vote.question)),
      html("p", "go join-in", sign("together"), _("Vote with your body!")),
      html("div", "vote-options", options),
      send && html("p", "for-teacher", _("Tap the one that most children show.")),
    ),
    1.6,
  );
}

/** Tells whether this screen may name the winner. @param {string[]} orders Those that are open. */
export const mayVote = (orders) => orders.includes("vote");
