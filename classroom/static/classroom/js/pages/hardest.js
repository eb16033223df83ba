/** Shows a lesson's hardest riddles to the class: each one, then its hint, then its solution. */
/** @import { Illustration, Riddle, Solved } from "../connection/views.js" */
/** @typedef {{ riddle: Riddle, wrong: number, hint: Illustration, solved: Solved }} HardRiddle */
import { keeper, riddleBoard } from "../riddles/board.js";
import { solution } from "../riddles/solved.js";
import { find, html } from "../shared/dom.js";
import { fitted } from "../shared/fit.js";
import { _ } from "../shared/i18n.js";

/** A presenter's clicker sends the page keys. @type {Record<string, number>} */
const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** @type {HardRiddle[]} */
const riddles = JSON.parse(find("#riddles").textContent ?? "");
/** The class has answered already, so a tap on any choice only leads on. @param {number} [struckOut] */
const leadOn = (struckOut) => (/** @type {number} */ index) => ({
  onclick: () => move(1),
  "aria-disabled": index === struckOut && "true",
});
/** Each slide has the name of the button that leads to it. */
const slides = riddles.flatMap(({ riddle, wrong, hint, solved }, index) =>
  [
    { name: _("Next riddle"), build: () => riddleBoard(riddle, { button: leadOn() }) },
    {
      name: _("Show the hint"),
      build: () => riddleBoard(riddle, { hint, struckOut: [wrong], button: leadOn(wrong) }),
    },
    { name: _("Show the solution"), build: () => solution(solved) },
  ].map((slide) => ({ ...slide, asks: riddle.question.words, number: index + 1 })),
);
const [back, next] = [find("[data-action=previous]"), find("[data-action=next]")];
let shown = 0;

/** @param {number} steps */
function move(steps) {
  shown = Math.min(Math.max(shown + steps, 0), slides.length - 1);
  const { asks, build, number } = slides[shown];
  const heading = html("h1", "led-title", keeper("herald"), html("span", {}, asks));
  const scene = html("section", { class: "led", "data-use": "riddle" }, heading, build());
  find("#scene").replaceChildren(fitted(scene, 1.6));
  find("#position").textContent = `${number} / ${riddles.length}`;
  back.hidden = shown === 0;
  next.hidden = shown === slides.length - 1;
  next.textContent = slides[shown + 1]?.name ?? "";
}

back.addEventListener("click", () => move(-1));
next.addEventListener("click", () => move(1));
addEventListener("keydown", ({ key }) => key in KEYS && move(KEYS[key]));
move(0);
