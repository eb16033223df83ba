/** Playing by keyboard, or by one switch that presses Space or Enter. */
import { prefers } from "../shared/preferences.js";

const SCAN_MS = 1600;
/** Selectors for the controls, the most likely wanted first. */
const RANKS = [
  "[data-advised]",
  ".main.green",
  ".main",
  ".target",
  ".panel button",
  "#scene button:not(.card)",
  "button, a",
];

let usesKeys = false;
let scanTimer = 0;

/** Returns every control that can be used now, in order of rank. */
function controls() {
  const ranked = RANKS.flatMap((selector) => [...document.querySelectorAll(selector)]);
  return /** @type {HTMLElement[]} */ ([...new Set(ranked)]).filter(
    (control) => control.getClientRects().length > 0 && !control.matches(":disabled"),
  );
}

/**
 * Focuses the likeliest answer. In a riddle, or while Done is disabled, it focuses the question, so that a
 * stray press neither guesses nor passes the exercise.
 */
export function focusNext() {
  if (!usesKeys && !prefers("one_switch")) return;
  const question = document.querySelector(".done.asleep, .riddle") && document.querySelector(".question h1");
  (question instanceof HTMLElement && question.offsetParent ? question : controls()[0])?.focus();
}

/** Moves the focus on if the control that had it has gone. */
export function keepFocus() {
  const focused = document.activeElement;
  if (!focused || focused === document.body || !focused.getClientRects().length) focusNext();
}

function advanceScan() {
  const focused = document.activeElement;
  if (prefers("one_switch") && !focused?.matches("input")) {
    const all = controls();
    all[(all.findIndex((control) => control === focused) + 1) % all.length]?.focus();
  }
  restartScan();
}

/** Restarts the scan's timer, so that each control gets its whole time however the focus came to it. */
function restartScan() {
  clearTimeout(scanTimer);
  scanTimer = setTimeout(advanceScan, SCAN_MS);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  usesKeys = true;
  const { key, repeat, target } = event;
  if (![" ", "Enter"].includes(key) || !(target instanceof HTMLElement) || target.matches("input")) return;
  // Ignore repeats, so that a held switch answers once. When scanning, click on key down, before the scan
  // moves on.
  if (repeat || prefers("one_switch")) event.preventDefault();
  if (!repeat && prefers("one_switch")) {
    target.click();
    restartScan();
  }
}

export function listenToKeys() {
  document.addEventListener("keydown", onKey);
  // Cancel keyup when scanning: Firefox presses a button as Space comes up, which would answer twice.
  document.addEventListener("keyup", (event) => prefers("one_switch") && event.preventDefault());
  document.addEventListener("pointerdown", () => (usesKeys = false));
  document.addEventListener("click", keepFocus);
  document.addEventListener("focusin", restartScan);
  restartScan();
}
