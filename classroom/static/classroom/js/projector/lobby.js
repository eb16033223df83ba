/** The classroom screen while children join. */
/** @import { Badge, ProjectorView } from "../connection/views.js" */
import { nameTag } from "../shared/art.js";
import { playSound } from "../audio/sounds.js";
import { find, html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { spacedCode } from "../shared/labels.js";

/** Builds the lobby: who has joined, and the address and QR code from the page's template. */
export function createLobby() {
  const invitation = /** @type {HTMLTemplateElement} */ (find("#invitation")).content.cloneNode(true);
  const arrivals = html("ul", "arrivals");
  const element = html("div", "board-lobby", invitation, arrivals);
  /** @type {Map<string, HTMLElement>} */
  const tags = new Map();
  let arrived = 0;

  /** Returns a badge's name tag, reusing an unchanged one so that only a newcomer pops in.
   * @param {Badge} badge @param {boolean} atTable */
  function tag(badge, atTable) {
    const key = JSON.stringify(badge);
    const table =
      atTable && html("small", { title: _("Table %(number)s", { number: badge.table }) }, badge.table);
    tags.set(
      key,
      tags.get(key) ??
        html(
          "li",
          {},
          nameTag(badge),
          table,
          badge.members.length > 0 && html("span", "members", badge.members.join(", ")),
        ),
    );
    return /** @type {HTMLElement} */ (tags.get(key));
  }

  /** @param {ProjectorView} view */
  function show({ code, waiting, preset }) {
    find(".code", element).textContent = spacedCode(code);
    const wanted = waiting.map((badge) => tag(badge, preset === "tables"));
    [...arrivals.children]
      .filter((old) => !wanted.some((each) => each === old))
      .forEach((old) => old.remove());
    if (wanted.length > arrived) playSound("arrival");
    arrived = wanted.length;
    wanted.forEach(
      (each, index) => each.isConnected || arrivals.insertBefore(each, arrivals.children[index] ?? null),
    );
    arrivals.classList.toggle("throng", waiting.length > 18);
    arrivals.classList.toggle(
      "teams",
      waiting.some((badge) => badge.members.length > 0),
    );
  }
  return { element, show, isSilent: true };
}
