/** The start-up code that the tablet, the projector and the dashboard share. */
/** @import { View } from "./views.js" */
import { connect } from "./connection.js";
import { find } from "../shared/dom.js";

const NOTICE_MS = 6000;

/**
 * Connects the page, calls `draw` with each view, and shows refusals and the offline notice.
 * @template {View} V @param {(view: V) => void} draw
 */
export function openScreen(draw) {
  const [root, notice, offline] = [find("[data-socket]"), find("#notice"), find("#offline")];
  let fading = 0;
  return connect(root.dataset.socket ?? "", {
    view(/** @type {V} */ view) {
      Object.assign(root.dataset, { status: view.status, preset: view.preset, version: view.version });
      draw(view);
    },
    refused(message) {
      notice.textContent = message;
      clearTimeout(fading);
      fading = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
    },
    online(isOnline) {
      offline.hidden = isOnline;
    },
    gone: () => location.replace(root.dataset.gone ?? "/"),
  });
}
