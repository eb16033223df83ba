/** The building site: the chapter's building rises over its pale outline, while the guest watches. */
/** @import { Chapter, Table } from "../connection/views.js" */
import { sign } from "../shared/art.js";
import { html, region, svg, withVariables } from "../shared/dom.js";
import { keepFitted } from "../shared/fit.js";
import { BUILDING, building, mapPicture } from "./art.js";

const [GROUND, TOP] = [288, 30]; // What lies above TOP comes with the last stone.

/** Draws the building as far as it has risen, with a scaffold at that height.
 * @param {string} key @param {number | null} choice @param {number} level 0 once it is whole. */
function rising(key, choice, level) {
  const { width, height } = BUILDING;
  const below = { y: level, width, height: height - level };
  const scaffold = `M6 ${GROUND}V${level - 12}M394 ${GROUND}V${level - 12}M0 ${level}H400`;
  return [
    svg("path", { class: "site-ground", d: "M14 274H386q22 0 24 28H-10q2-28 24-28Z" }),
    level > 0 && building(key, choice, { class: "outline" }),
    // An inner SVG hides what is outside its box.
    svg(
      "svg",
      { class: "risen", ...below, viewBox: `0 ${level} ${width} ${below.height}` },
      building(key, choice),
    ),
    level > 0 && svg("path", { class: "scaffold-edge", d: scaffold }),
    level > 0 && svg("path", { class: "scaffold", d: scaffold }),
  ];
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Builds the site, in a box that it fills. @param {Chapter} chapter */
export function createSite({ key, guest, building: name, found: hasFinds }) {
  const picture = svg("svg", {
    viewBox: "-14 -4 428 310",
    preserveAspectRatio: "xMidYMax",
    role: "img",
    "aria-label": name,
  });
  const [stones, finds, bar] = [html("b"), html("b"), html("i")];
  const [showPicture, showStones, showFinds] = [picture, stones, finds].map(region);
  const counts = html(
    "p",
    {},
    html("span", "stones", sign("stone"), stones),
    hasFinds && html("span", "finds", mapPicture(key, "find"), finds),
  );
  const site = html(
    "div",
    "site",
    html("div", "picture-frame", picture),
    html(
      "div",
      "site-figures",
      mapPicture(key, "guest", guest),
      html("div", {}, counts, html("span", "count-bar", bar)),
    ),
  );
  const element = html("div", "site-box", site);
  const fit = keepFitted(element, 1.6);
  let digits = 0;

  /** Shows what these tables have built between them. @param {Table[]} tables */
  function show(tables) {
    const laid = sum(tables.map(({ castle }) => castle.laid));
    const goal = sum(tables.map(({ castle }) => castle.stones));
    const found = sum(tables.map(({ twist }) => twist?.found ?? 0));
    const { choice } = tables[0].castle;
    const share = Math.min(1, laid / goal);
    const level = share === 1 ? 0 : Math.round(GROUND - share * (GROUND - TOP));
    showPicture([choice, level], () => rising(key, choice, level));
    showStones([laid, goal], () => [laid, laid < goal && html("small", {}, ` / ${goal}`)]);
    showFinds(found, () => found);
    withVariables(bar, { share });
    if (counts.textContent.length !== digits) fit();
    digits = counts.textContent.length;
  }
  return { element, show };
}
