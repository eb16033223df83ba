/** The keypad. Without it the form still works, with the tablet's own keyboard. */
import { find } from "../dom.js";

const DIGITS = 6;
const code = /** @type {HTMLInputElement} */ (find("[name=code]"));
const keypad = find(".keypad");

keypad.hidden = false;
code.inputMode = "none";
keypad.addEventListener("click", ({ target }) => {
  const key = target instanceof Element && target.closest("button")?.value;
  if (key === "erase") code.value = code.value.slice(0, -1);
  else if (key) code.value = (code.value.replace(/\s/g, "") + key).slice(0, DIGITS);
});
