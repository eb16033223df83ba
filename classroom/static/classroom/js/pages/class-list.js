/**
 * Sends a class list to the server and shows the preview. The page keeps the list and sends it again
 * with each answer, so that the server need not store it.
 */
import { find, html } from "../shared/dom.js";
import { fetchFragment, sendToBeRead } from "./fragments.js";

const source = /** @type {HTMLFormElement} */ (find("#source"));
const text = /** @type {HTMLTextAreaElement} */ (find("[name=text]", source));
const picker = /** @type {HTMLInputElement} */ (find("[name=file]", source));
const save = /** @type {HTMLFormElement} */ (find("#save"));
const preview = find("#preview");

/** @type {string | File} */
let list = "";
/** The teacher's answers about this list so far. @type {DOMStringMap} */
let answers = {};
/** Counts the requests, so that a late reply does not replace a newer one. */
let asked = 0;
let compared = 0;

/** @param {DOMStringMap} answer */
const read = ({ column = "", surnameFirst = "", whole = "", encoding = "" }) =>
  sendToBeRead(source, list, { column, surname_first: surnameFirst, whole, encoding });

/** @param {DOMStringMap} given */
async function show(given = {}) {
  answers = given;
  const turn = ++asked;
  const parts = await read(answers);
  if (turn !== asked) return;
  compared++;
  preview.replaceChildren(...parts);
  find("#saving").hidden = !preview.querySelector("#names");
  save.hidden = false;
  preview.focus();
}

/** Shows what saving would change, for the names as they now stand. Saving checks again, so this may fail. */
async function compare() {
  const turn = ++compared;
  const body = new FormData(save);
  body.set("compare", "");
  const parts = await fetchFragment(save.action, { method: "POST", body });
  if (!parts || turn !== compared) return;
  const focused = document.activeElement?.id;
  find("#changes").replaceChildren(...parts);
  if (focused) document.getElementById(focused)?.focus();
}

/** Adds a field for one more pupil, in place of the row that was left out, if there is one.
 * @param {HTMLElement} button */
function addName(button) {
  const names = find("#names");
  const field = html("input", {
    type: "text",
    name: "names",
    value: button.dataset.name,
    maxlength: 20,
    spellcheck: "false",
    "aria-label": `${names.dataset.label} ${names.children.length + 1}`,
  });
  names.append(field);
  field.focus();
  button.closest("li")?.remove();
  if (!preview.querySelector("#left-out em")) preview.querySelector("#left-out .kind-word")?.remove();
  if (!preview.querySelector("#left-out li")) preview.querySelector("#left-out")?.remove();
  compare();
}

source.addEventListener("submit", (event) => {
  event.preventDefault();
  list = text.value.trim() ? text.value : (picker.files?.[0] ?? "");
  show();
});
picker.addEventListener("change", () => {
  if (!picker.files?.length) return;
  list = picker.files[0];
  show();
});
preview.addEventListener("click", ({ target }) => {
  const answer = /** @type {Element} */ (target).closest("[data-answer]");
  if (answer instanceof HTMLElement) show({ ...answers, ...answer.dataset });
  const adding = /** @type {Element} */ (target).closest("[data-name]");
  if (adding instanceof HTMLElement) addName(adding);
});
preview.addEventListener("input", compare);
