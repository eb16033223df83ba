/** The classroom screen while children join. */
/** @import { Badge, ProjectorView } from "../connection/views.js" */
import { nameTag, shield } from "../shared/art.js";
import { playSound } from "../audio/sounds.js";
import { find, html, region, withVariables } from "../shared/dom.js";
import { fitted, keepFitted } from "../shared/fit.js";
import { _ } from "../shared/i18n.js";
import { kingdomPicture } from "../legends/kingdom.js";
import { spacedCode } from "../shared/labels.js";

/** Builds a child's shield and name, or a team's shield and its members' names.
 * @param {Badge} badge @param {boolean} atTable */
function arrival(badge, atTable) {
  const { name, members, table } = badge;
  const names = members.map((member) => html("span", { class: "name-tag", translate: "no" }, member));
  return html(
    "li",
    {},
    names.length ? [shield(badge, name), html("span", "members", names)] : nameTag(badge),
    atTable && html("small", { title: _("Table %(number)s", { number: table }) }, table),
  );
}

/** Builds the lobby: who has joined, and the address and QR code from the page's template.
 * @param {ProjectorView} first */
export function createLobby({ code }) {
  const invitation = /** @type {HTMLTemplateElement} */ (find("#invitation")).content.cloneNode(true);
  const arrivals = html("ul", "name-tags arrivals");
  const frame = html("div", "picture-frame");
  const showKingdom = region(frame);
  const element = html(
    "div",
    "board-lobby",
    invitation,
    html("div", "gathering", frame, fitted(arrivals, 1.8)),
  );
  find(".code", element).textContent = spacedCode(code);
  keepFitted(find(".way-in", element), 4);
  /** @type {Map<string, HTMLElement>} */
  const tags = new Map();

  /** Returns a badge's name tag, reusing an unchanged one so that only a newcomer pops in.
   * @param {Badge} badge @param {boolean} atTable */
  function tag(badge, atTable) {
    const key = JSON.stringify(badge);
    const built = tags.get(key) ?? arrival(badge, atTable);
    tags.set(key, built);
    return built;
  }

  /** @param {ProjectorView} view */
  function show({ waiting, preset, kingdom }) {
    showKingdom(kingdom, () => kingdom && kingdomPicture(kingdom));
    element.classList.toggle("has-kingdom", Boolean(kingdom));
    withVariables(element, { names: waiting.reduce((sum, { members }) => sum + (members.length || 1), 0) });
    const wanted = waiting.map((badge) => tag(badge, preset === "tables"));
    if (wanted.length > arrivals.childElementCount) playSound("arrival");
    [...arrivals.children]
      .filter((old) => !wanted.some((each) => each === old))
      .forEach((old) => old.remove());
    wanted.forEach(
      (each, index) => each.isConnected || arrivals.insertBefore(each, arrivals.children[index] ?? null),
    );
  }
  return { element, show, isSilent: true };
}
