/** The form for a set of questions. What is pasted or uploaded is read by the server, and joins the typed ones. */
import { find } from "../shared/dom.js";
import { refusal, sendToBeRead } from "./fragments.js";

const source = /** @type {HTMLFormElement} */ (find("#source"));
const text = /** @type {HTMLTextAreaElement} */ (find("[name=text]", source));
const picker = /** @type {HTMLInputElement} */ (find("[name=file]", source));
const save = find("#save");
const outcome = find("#outcome");
const questions = find("#questions");
const blank = /** @type {HTMLTemplateElement} */ (find("#blank"));

/** Set while the server reads, so that a double click adds the questions once. */
let isReading = false;

/** @param {ParentNode} parent */
const fieldsOf = (parent) => [...parent.querySelectorAll("textarea")];

/** @param {Element} row */
const isBlank = (row) => fieldsOf(row).every((field) => !field.value.trim());

/** Makes fields as tall as their text. All are measured before any is changed, since there may be 900.
 * @param {HTMLTextAreaElement[]} fields */
function fit(fields = fieldsOf(questions)) {
  for (const field of fields) field.style.height = "";
  const heights = fields.map((field) => field.scrollHeight + field.offsetHeight - field.clientHeight);
  fields.forEach((field, at) => (field.style.height = `${heights[at]}px`));
}

/** @param {Node[]} parts */
function tell(...parts) {
  outcome.replaceChildren(...parts);
  outcome.hidden = false;
  outcome.focus();
}

/** Adds a template's questions in place of the blank ones, unless the set would be too large.
 * @param {HTMLTemplateElement} template @returns {boolean} */
function add({ content }) {
  const rows = [...questions.children];
  if (rows.filter((row) => !isBlank(row)).length + content.children.length > Number(save.dataset.most)) {
    tell(refusal(save.dataset.tooMany));
    return false;
  }
  for (const row of rows.filter(isBlank)) row.remove();
  questions.append(document.importNode(content, true));
  fit();
  return true;
}

/** @param {HTMLTemplateElement} template @returns {boolean} */
function addAndFocus(template) {
  const isAdded = add(template);
  if (isAdded) find(".question:last-child textarea", questions).focus();
  return isAdded;
}

/** @param {string | File} given */
async function read(given) {
  if (isReading) return;
  isReading = true;
  tell(...(await sendToBeRead(source, given)));
  const found = outcome.querySelector("#read");
  if (found instanceof HTMLTemplateElement && add(found) && given === text.value) text.value = "";
  picker.value = ""; // So that the same file can be chosen again, once it is corrected.
  isReading = false;
}

source.addEventListener("submit", (event) => {
  event.preventDefault();
  if (text.value.trim()) read(text.value);
});
picker.addEventListener("change", () => {
  if (picker.files?.length) read(picker.files[0]);
});
save.addEventListener("submit", (event) => {
  if (!text.value.trim()) return;
  event.preventDefault(); // What she pasted would be lost, so show it first.
  read(text.value);
});
document.addEventListener("click", ({ target, detail }) => {
  const button = /** @type {Element} */ (target).closest("button");
  const row = button?.closest("li");
  if (detail > 1) return; // The second click of a double click would fall on the next row.
  if (button?.dataset.action === "add-question") addAndFocus(blank);
  if (button?.dataset.action === "bring-back" && row) {
    if (addAndFocus(/** @type {HTMLTemplateElement} */ (find("template", row)))) row.remove();
    if (!outcome.querySelector("li")) outcome.querySelector("#left-out")?.remove();
  }
  if (button?.dataset.action === "remove-question" && row) {
    (row.nextElementSibling?.querySelector("button") ?? find("[data-action=add-question]")).focus();
    row.remove();
  }
});
questions.addEventListener("input", ({ target }) => fit([/** @type {HTMLTextAreaElement} */ (target)]));
new ResizeObserver(() => fit()).observe(find("h1")); // It changes with the page's width and with its font.
fit();
