/** A strip of pictures that shows where the class is in the lesson, and the time left. */
/** @import { Table } from "../connection/views.js" */
import { die, sign } from "./art.js";
import { html } from "./dom.js";
import { _ } from "./i18n.js";

/** Returns the part of the lesson that the class is in, as `lessonStrip` names it. @param {Table[]} tables */
export function partOfLesson(tables) {
  const playing = tables.find((table) => !table.honours);
  if (!playing) return "ceremony";
  if (playing.stage.kind === "story") return "story";
  return playing.stage.riddle ? "call" : (playing.stage.exercise?.use ?? "play");
}

/** @param {string} part */
export function lessonStrip(part) {
  /** @type {[string, Element, string][]} */
  const parts = [
    part === "story" ? ["story", sign("speaker"), _("The legend")] : ["warm_up", sign("heart"), _("Warm-up")],
    part === "call" ? ["call", sign("trumpet"), _("The herald calls")] : ["play", die(5), _("Play")],
    ["closing", sign("star"), _("The finale")],
    ["ceremony", sign("crown"), _("Ceremony")],
  ];
  return html(
    "ol",
    "lesson-strip",
    parts.map(([name, picture, label]) =>
      html(
        "li",
        { "aria-current": name === part && "step" },
        picture,
        html("span", { class: name !== part && "unseen" }, label),
      ),
    ),
  );
}

/** @param {number} minutes @param {boolean} isNear */
export const timeLeft = (minutes, isNear) =>
  html(
    "p",
    isNear ? "time-left is-near" : "time-left",
    sign(isNear ? "star" : "hourglass"),
    _("%(minutes)s min", { minutes }),
  );
