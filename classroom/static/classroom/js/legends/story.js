/** A chapter's story: three pictures, each with its line, and the picture of its finale. */
/** @import { Chapter, Stage } from "../connection/views.js" */
import { lessonTime } from "../connection/clock.js";
import { use } from "../shared/art.js";
import { html, svg } from "../shared/dom.js";
import { fitted } from "../shared/fit.js";
import { steadyTimeout } from "../shared/timers.js";
import { building } from "./art.js";

const CHECK_EVERY_MS = 200;

/**
 * Builds one of a chapter's pictures, which are 16:9. The finale has the building in it.
 * @param {Pick<Chapter, "key">} chapter @param {string} name From "story-1" to "story-3", or "finale".
 * @param {number | null} choice The finish that won the vote, if there was one.
 */
export function storyPicture({ key }, name, choice = null) {
  const sheet = `chapters/${key}/story`;
  return svg(
    "svg",
    { class: "story-picture", viewBox: "0 0 800 450", "aria-hidden": "true", "data-picture": name },
    use(sheet, name),
    name === "finale" && [
      building(key, choice, { transform: "translate(160 50) scale(1.2)" }),
      use(sheet, "finale-front"),
    ],
    svg("rect", { class: "border", x: 1, y: 1, width: 798, height: 448 }),
  );
}

/**
 * Builds the scene that tells the story. It turns its pages by the lesson's clock, so every screen shows the
 * same one, and sends a `page` event at each turn.
 * @param {Chapter} chapter @param {Stage} stage
 */
export function storyScene(chapter, { starts, ends }) {
  const { story: lines } = chapter;
  const seconds = (Number(ends) - Number(starts)) / lines.length;
  const pageNow = () =>
    Math.max(0, Math.min(lines.length - 1, Math.floor((lessonTime() - Number(starts)) / seconds)));
  const frame = html("div", "picture-frame");
  const captions = lines.map((line) => html("p", {}, line));
  const dots = lines.map(() => html("i"));
  const element = html(
    "section",
    "telling",
    html("h1", {}, chapter.title, html("span", "page-dots", dots)),
    frame,
    html("div", { class: "story-line", "aria-live": "polite" }, captions),
  );
  let page = pageNow();

  function show() {
    frame.replaceChildren(storyPicture(chapter, `story-${page + 1}`));
    captions.forEach((caption, index) => caption.classList.toggle("is-off", index !== page));
    dots.forEach((dot, index) => dot.classList.toggle("is-read", index <= page));
  }
  function turn() {
    if (!element.isConnected) return;
    if (page !== pageNow()) {
      page = pageNow();
      show();
      captions[page].dispatchEvent(new Event("page", { bubbles: true }));
    }
    steadyTimeout(turn, CHECK_EVERY_MS);
  }
  show();
  steadyTimeout(turn, CHECK_EVERY_MS);
  return fitted(element, 1.4);
}
