/** @import { View } from "./views.js" */
import { connect } from "./connection.js";
import { find } from "../shared/dom.js";

const NOTICE_MS = 6000;

/**
 * What every live page does alike: it connects, shows refusals, and says when it is offline.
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
