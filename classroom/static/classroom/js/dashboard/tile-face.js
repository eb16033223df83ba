/** What a pawn's tile tells the teacher. */
/** @import { DashboardView, LedIn, Link, Progress, Tile } from "../connection/views.js" */
import { item, nameTag, sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { kit } from "../shared/kit.js";
import { _ } from "../shared/i18n.js";
import { doing, KIT, spotName } from "../shared/labels.js";
import { needTag } from "./needs.js";

/** @type {Record<Link, string | null>} */
const LINKS = {
  online: _("online"),
  offline: _("offline"),
  awaited: _("no tablet yet"),
  practice: _("practice"),
  whiteboard: null,
};

/** @type {Record<LedIn, string>} */
const WITH_THE_CLASS = {
  story: _("Listens to the legend"),
  vote: _("Votes with the class"),
  exercise: _("Exercises with the class"),
};

/** @param {Progress} play @param {number} maximumFractionDigits */
const minutesOf = ({ effort }, maximumFractionDigits) =>
  (effort.seconds / 60).toLocaleString(document.documentElement.lang, { maximumFractionDigits });

/** @param {Progress} play */
const effortInWords = (play) =>
  _("Confirmed %(confirmed)s (%(minutes)s min), passed %(passed)s", {
    ...play.effort,
    minutes: minutesOf(play, 1),
  });

/** @param {Progress} play */
const gains = (play) =>
  html(
    "span",
    "line",
    html("span", "kit", kit(play.has)),
    html(
      "span",
      { class: "tally", title: effortInWords(play) },
      sign("tick"),
      `${play.effort.confirmed} · ${_("%(minutes)s min", { minutes: minutesOf(play, 0) })}`,
    ),
  );

/** @param {Progress} play @param {LedIn | null} ledIn */
function activity({ phase, is_over: isOver }, ledIn) {
  const now = isOver
    ? _("The game is over")
    : ledIn && phase.kind !== "benched"
      ? WITH_THE_CLASS[ledIn]
      : doing(phase);
  return html("span", { class: "doing", "data-phase": phase.kind }, html("span", {}, now));
}

/** Builds a tile's face. A need takes the place's spot, and in play "online" is left to screen readers.
 * @param {Tile} tile @param {DashboardView} view */
export function tileFace(tile, view) {
  const { play, link, need } = tile;
  const state =
    LINKS[link] && html("span", play && link !== "offline" ? "link unseen" : `link ${link}`, LINKS[link]);
  return [
    html(
      "span",
      "who",
      nameTag(tile),
      play?.is_knight && sign("crown"),
      play && link === "practice" && sign("robot"),
    ),
    play && gains(play),
    html(
      "span",
      "line",
      need ? needTag(need) : [play && html("b", {}, spotName(play.at)), state],
      view.preset === "tables" && html("span", "table", _("Table %(number)s", { number: tile.table })),
    ),
    play && activity(play, view.led_in),
  ];
}

/** Builds what the face has no room for, for the head of the menu. @param {Progress} play */
export function tileDetails(play) {
  const tokens = Object.entries(play.has).flatMap(([name, count]) =>
    KIT.includes(name) ? [] : [html("span", "heap", item(name), count)],
  );
  return [
    html("p", "whereabouts", html("b", {}, spotName(play.at)), tokens),
    html("p", "effort", effortInWords(play)),
  ];
}
