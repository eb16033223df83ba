/** The badges of a child's shield, one for each chapter that they have played. */
import { sign, use } from "../shared/art.js";
import { html, svg } from "../shared/dom.js";
import { plural } from "../shared/i18n.js";

/** Builds a child's badges. There are no empty places, so that a missed lesson does not show.
 * @param {string[]} chapters @param {string} [today] The chapter whose badge is marked as new. */
export function badges(chapters, today) {
  /** @param {string} chapter */
  function badge(chapter) {
    const picture = svg("svg", { class: "art", "data-badge": chapter }, use("badges", chapter));
    return chapter === today ? html("span", "is-new", picture, sign("star")) : picture;
  }
  const label = plural("%(count)s badge", "%(count)s badges", chapters.length);
  return (
    chapters.length > 0 &&
    html("span", { class: "badges", role: "img", "aria-label": label }, chapters.map(badge))
  );
}
