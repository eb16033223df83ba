/** The "How to play" slideshow, in about a minute of pictures. */
/** @import { Child } from "./dom.js" */
import { crowned, die, item, place, shield, sign } from "./art.js";
import { say } from "../audio/voice.js";
import { html, times, withVariables } from "./dom.js";
import { animate, createFigure } from "../figure/figure.js";
import { keepFitted } from "./fit.js";
import { kit } from "./kit.js";
import { thrownDie } from "./motion.js";
import { _ } from "./i18n.js";
import { KIT } from "./labels.js";

const PAGE_MS = 7000;
const REPEAT_MS = 1300;
const FOX = { animal: "fox", shape: 0 };

/** Shows pictures one after another. @param {Child[]} pictures */
const inTurn = (...pictures) =>
  html(
    "div",
    "in-turn",
    pictures.map((picture, order) => withVariables(html("div", {}, picture), { order })),
  );

/** @param {string} look @param {Child[]} pictures */
const tapped = (look, ...pictures) => html("span", `tapped ${look}`, ...pictures, sign("hand"));

/** @param {boolean} seated */
function jumper(seated) {
  const { element, pose } = createFigure("jumping_jacks", { seated });
  animate(element, () => pose((performance.now() / REPEAT_MS) % 1));
  return element;
}

/** @param {string} preset @returns {[string, () => Child][]} */
function pagesFor(preset) {
  const arrow = () => sign("arrow");
  const squares = () => times(2, (step) => html("b", "square", step + 1));
  /** @type {[string, () => Child][]} */
  const pages = [
    [
      _("Collect seven cards and become a knight!"),
      () => [inTurn(...kit(Object.fromEntries(KIT.map((card) => [card, 1])))), crowned(FOX)],
    ],
    [_("Roll the die"), () => inTurn(tapped("button gold", die(5)), arrow(), thrownDie(3))],
    [
      _("Tap where you want to go. The hand shows a good place."),
      () => inTurn(html("span", "road-ahead", squares(), shield(FOX)), tapped("goal", place("village"))),
    ],
    [_("Make room and move. Stand or sit: both count!"), () => inTurn(jumper(false), jumper(true))],
    [
      _("Finished? Tap the green button."),
      () => inTurn(jumper(false), arrow(), tapped("button green", sign("tick"))),
    ],
    [
      _("Every place has something for you."),
      () => [
        inTurn(place("village"), arrow(), die(4), arrow(), item("squire")),
        inTurn(place("forge"), arrow(), [item("gold"), item("coal")], arrow(), item("sword")),
      ],
    ],
    [
      _("Tap a missing card to see where it is."),
      () => inTurn(tapped("missing", kit({})[KIT.indexOf("crest")]), arrow(), place("castle")),
    ],
    [
      _("When the trumpet calls, we all move together."),
      () => inTurn(sign("trumpet"), jumper(false), jumper(true), jumper(false)),
    ],
  ];
  // The last page is only for the presets whose herald comes by the clock.
  return ["class", "teams"].includes(preset) ? pages : pages.slice(0, -1);
}

/** Builds the slideshow. It turns its own pages until somebody turns one by hand.
 * @param {string} preset @param {() => void} onClose */
export function howToPlay(preset, onClose) {
  const pages = pagesFor(preset);
  const [title, pictures] = [html("h1", { "aria-live": "polite" }), html("div", "lesson-page")];
  const heading = html("header", {}, title);
  const fitTitle = keepFitted(heading, 2.7);
  keepFitted(pictures, 3.2);
  const dots = pages.map(() => html("i"));
  let [current, timer] = [0, 0];

  /** @param {number} page @param {boolean} goesOn */
  function turnTo(page, goesOn) {
    clearTimeout(timer);
    if (page === pages.length) return onClose();
    current = Math.max(0, page);
    const [words, draw] = pages[current];
    title.textContent = words;
    fitTitle();
    pictures.replaceChildren(html("div", { "aria-hidden": "true" }, draw()));
    dots.forEach((dot, index) => dot.classList.toggle("is-past", index <= current));
    say([words]);
    if (goesOn) timer = setTimeout(() => element.isConnected && turnTo(current + 1, true), PAGE_MS);
  }

  /** @param {string} action @param {string} picture @param {string} label @param {() => void} onclick */
  const button = (action, picture, label, onclick) =>
    html("button", { class: "button", "data-action": action, "aria-label": label, onclick }, sign(picture));
  const element = html(
    "section",
    "how-to-play",
    heading,
    pictures,
    html(
      "footer",
      {},
      button("previous_page", "back", _("Back"), () => turnTo(current - 1, false)),
      button("hold_page", "pause", _("Pause"), () => clearTimeout(timer)),
      html("span", "dots", dots),
      button("next_page", "arrow", _("Next"), () => turnTo(current + 1, false)),
      button("close_pages", "cross", _("Close"), onClose),
    ),
  );
  turnTo(0, true);
  return element;
}

/** @param {() => void} onclick */
export const howToPlayButton = (onclick) =>
  html(
    "button",
    { class: "button", "data-action": "how_to_play", "aria-label": _("How to play"), onclick },
    sign("question"),
    html("span", {}, _("How to play")),
  );
