/** The side panel when all play together: good news, and with no chapter the castle. Never a ranking. */
/** @import { Chapter, GameEvent, Table } from "../connection/views.js" */
import { mapPicture } from "../legends/art.js";
import { item, nameTag, sign } from "../shared/art.js";
import { createCastle } from "../shared/castle.js";
import { html, region } from "../shared/dom.js";
import { keepFitted } from "../shared/fit.js";
import { kit } from "../shared/kit.js";
import { _ } from "../shared/i18n.js";
import { KIT } from "../shared/labels.js";

const MOST_NEWS = 4;
const MOST_SMALL_NEWS = 2; // Finds and meetings are many, and would push out every card and knight.

function createClassCastle() {
  const castle = createCastle();
  const count = html("b");
  const showCount = region(count);
  const element = html("div", "our-castle", castle.element, html("p", {}, sign("stone"), count));
  /** @param {Table["castle"]} progress */
  function show({ laid, stones }) {
    castle.show(laid, stones);
    showCount(laid, () => laid);
  }
  return { element, show };
}

/** Builds an event's line of good news, if it is any.
 * @param {GameEvent} event @param {Table} table @param {Chapter | null} chapter */
function goodNews(event, table, chapter) {
  const { kind } = event;
  /** @param {Element[]} pictures */
  const line = (pictures, look = "") =>
    pictures.length > 0 && html("li", `${kind} ${look}`, nameTag(table.pawns[event.pawn]), pictures);
  if (kind === "knighted") return line([sign("crown")]);
  if (event.kind === "exchanged")
    return line(KIT.filter((card) => card in event.gained).map((card) => item(card)));
  if (!chapter) return false;
  if (kind === "found") return line([mapPicture(chapter.key, "find")], "is-small");
  if (kind === "met_guest") return line([mapPicture(chapter.key, "guest", chapter.guest)], "is-small");
  return kind === "road_opened" && html("li", kind, html("b", {}, _("The road is open!")), sign("footsteps"));
}

/** @param {Chapter | null} chapter */
export function createClassProgress(chapter) {
  const castle = chapter ? null : createClassCastle();
  const news = html("ul", { class: "news", "aria-label": _("Good news") });
  const whole = Object.fromEntries(KIT.map((card) => [card, 1]));
  const goal = castle && [castle.element, html("div", "kit", kit(whole))];
  const element = html("aside", "side", html("div", "progress", goal, news));
  keepFitted(element, 1.6);

  /** @param {Table} table @param {GameEvent[]} events */
  function show(table, events) {
    castle?.show(table.castle);
    for (const event of events) {
      const line = goodNews(event, table, chapter);
      if (line) news.prepend(line);
    }
    [...news.querySelectorAll(".is-small")].slice(MOST_SMALL_NEWS).forEach((old) => old.remove());
    [...news.children].slice(MOST_NEWS).forEach((old) => old.remove());
  }
  return { element, show };
}
