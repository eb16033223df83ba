/** Playing by keyboard, or by one switch that presses Space or Enter. */
import { prefers } from "../shared/preferences.js";

const SCAN_MS = 1600;
/** What is most likely wanted comes first. */
const RANKS = [
  ".main.green",
  ".main",
  ".target.advised",
  ".target",
  ".panel button",
  "#scene button:not(.card)",
  "button, a",
];

let usesKeys = false;
let scan = 0;

/** Every control that can be used now. */
function controls() {
  const ranked = RANKS.flatMap((selector) => [...document.querySelectorAll(selector)]);
  return /** @type {HTMLElement[]} */ ([...new Set(ranked)]).filter(
    (control) => control.getClientRects().length > 0 && !control.matches(":disabled"),
  );
}

/** Puts the focus on the likeliest answer. While that sleeps it rests on the question, so a stray press passes nothing. */
export function focusNext() {
  if (!usesKeys && !prefers("scanning")) return;
  const question = document.querySelector(".done.asleep") && document.querySelector(".question h1");
  (question instanceof HTMLElement && question.offsetParent ? question : controls()[0])?.focus();
}

/** For when the control that had the focus has gone. */
export function keepFocus() {
  const focused = document.activeElement;
  if (!focused || focused === document.body || !focused.getClientRects().length) focusNext();
}

function scanOn() {
  const focused = document.activeElement;
  if (prefers("scanning") && !focused?.matches("input")) {
    const all = controls();
    all[(all.findIndex((control) => control === focused) + 1) % all.length]?.focus();
  }
  restartScan();
}

/** Each control gets its whole time, however the focus came to it. */
function restartScan() {
  clearTimeout(scan);
  scan = setTimeout(scanOn, SCAN_MS);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  usesKeys = true;
  const { key, repeat, target } = event;
  if (![" ", "Enter"].includes(key) || !(target instanceof HTMLElement) || target.matches("input")) return;
  // A switch that is held down must answer once, and the scan must not move on before it is let go.
  if (repeat || prefers("scanning")) event.preventDefault();
  if (!repeat && prefers("scanning")) {
    target.click();
    restartScan();
  }
}

export function listenToKeys() {
  document.addEventListener("keydown", onKey);
  // Firefox presses a button as Space comes up, which would answer twice.
  document.addEventListener("keyup", (event) => prefers("scanning") && event.preventDefault());
  document.addEventListener("pointerdown", () => (usesKeys = false));
  document.addEventListener("click", keepFocus);
  document.addEventListener("focusin", restartScan);
  restartScan();
}
