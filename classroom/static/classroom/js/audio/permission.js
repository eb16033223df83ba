/** Whether this screen may make a sound now. Browsers allow none before the first tap. */
import { prefers } from "../shared/preferences.js";

let [wasTapped, isMuted] = [false, false];
/** @type {(() => void)[]} */
const listeners = [];

export const awaitsTap = () => !wasTapped;
export const isSilenced = () => isMuted || prefers("calm");
export const maySound = () => wasTapped && !isSilenced();

/**
 * Adds a listener for changes of permission. It also runs at every tap, since iPads put sound to sleep and
 * only a tap wakes it.
 * @param {() => void} listener
 */
export const onPermission = (listener) => listeners.push(listener);
/** Calls every permission listener. */
export const reviewPermission = () => listeners.forEach((listener) => listener());

/** @param {boolean} isRoomMuted */
export function setMuted(isRoomMuted) {
  if (isMuted === isRoomMuted) return;
  isMuted = isRoomMuted;
  reviewPermission();
}

document.addEventListener(
  "click",
  () => {
    wasTapped = true;
    reviewPermission();
  },
  { capture: true },
);
