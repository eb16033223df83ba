const SETTLE_MS = 300;

/**
 * Children drum on buttons, and the next question's buttons appear under the same finger.
 * So those stay disabled until the finger has been still for a moment.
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
