/** A chapter's pictures. Each chapter has sheets of its own, so a screen loads only those that it shows. */
import { use } from "../shared/art.js";
import { svg } from "../shared/dom.js";

export const BUILDING = { width: 400, height: 300 };

/** Builds a small picture from a chapter's map.
 * @param {string} key @param {"guest" | "find" | "barrier"} symbol
 * @param {string} label Empty, if words beside it say the same. */
export const mapPicture = (key, symbol, label = "") =>
  svg(
    "svg",
    {
      class: `art ${symbol}`,
      viewBox: "0 0 100 100",
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }),
    },
    use(`chapters/${key}/map`, symbol),
  );

/** Builds a chapter's building, to go inside an SVG.
 * @param {string} key @param {number | null} choice The finish that won the vote, if there was one.
 * @param {import("../shared/dom.js").Attributes} attributes */
export const building = (key, choice, attributes = {}) =>
  svg(
    "g",
    attributes,
    use(`chapters/${key}/building`, "building", BUILDING),
    choice !== null && use(`chapters/${key}/building`, `finish-${choice}`, BUILDING),
  );

/** @param {string} key @param {number | null} choice */
export const buildingPicture = (key, choice) =>
  svg(
    "svg",
    { class: "building", viewBox: `0 0 ${BUILDING.width} ${BUILDING.height}`, "aria-hidden": "true" },
    building(key, choice),
  );
