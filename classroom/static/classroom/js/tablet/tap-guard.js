/** Guards against repeated taps. */

const SETTLE_MS = 300;

/**
 * Tracks whether the finger has been still for a moment since an answer. Buttons stay disabled until then,
 * since children drum on them and the next question's buttons appear under the same finger.
 * @param {HTMLElement} root @param {() => void} onSettled
 */
export function createTapGuard(root, onSettled) {
  let timer = 0;
  function unsettle() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      onSettled();
    }, SETTLE_MS);
  }
  root.addEventListener("pointerdown", () => timer && unsettle());
  return { unsettle, isSettled: () => !timer };
}
