/**
 * Sends a class list to the server and shows the preview. The page keeps the list and sends it again
 * with each answer, so that the server need not store it.
 */
import { find, html } from "../shared/dom.js";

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

/** @param {string | undefined} words */
const refusal = (words) => [html("p", { class: "kind-word", role: "alert" }, words)];

/** @param {Response} response */
const nodesOf = async (response) => [
  ...new DOMParser().parseFromString(await response.text(), "text/html").body.childNodes,
];

/** @param {DOMStringMap} answer @returns {Promise<Node[]>} */
async function read({ column = "", surnameFirst = "", whole = "", encoding = "" }) {
  if (new Blob([list]).size > Number(source.dataset.largest)) return refusal(source.dataset.tooBig);
  const body = new FormData(source);
  body.delete("text");
  body.delete("file");
  body.set(list instanceof File ? "file" : "text", list);
  body.set("column", column);
  body.set("surname_first", surnameFirst);
  body.set("whole", whole);
  body.set("encoding", encoding);
  try {
    const response = await fetch(source.action, { method: "POST", body, redirect: "error" });
    if (!response.ok) return refusal(response.status === 413 ? source.dataset.tooBig : source.dataset.failed);
    return await nodesOf(response);
  } catch {
    return refusal(source.dataset.failed);
  }
}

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
  const parts = await fetch(save.action, { method: "POST", body, redirect: "error" })
    .then((response) => (response.ok ? nodesOf(response) : null))
    .catch(() => null);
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
