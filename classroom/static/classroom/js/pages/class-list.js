/**
 * Shows what would be kept of a list. The list never leaves this page for another, so the server
 * need not hold on to it while it asks a question: the answer is sent with the list again.
 */
import { find, html } from "../shared/dom.js";

const source = /** @type {HTMLFormElement} */ (find("#source"));
const text = /** @type {HTMLTextAreaElement} */ (find("[name=text]", source));
const picker = /** @type {HTMLInputElement} */ (find("[name=file]", source));
const preview = find("#preview");

/** @type {string | File} */
let list = "";
let asked = 0;

/** @param {string | undefined} words */
const refusal = (words) => [html("p", { class: "kind-word", role: "alert" }, words)];

/** @param {DOMStringMap} answer @returns {Promise<Node[]>} */
async function read({ column = "", surnameFirst = "" }) {
  if (new Blob([list]).size > Number(source.dataset.largest)) return refusal(source.dataset.tooBig);
  const body = new FormData(source);
  body.delete("text");
  body.delete("file");
  body.set(list instanceof File ? "file" : "text", list);
  body.set("column", column);
  body.set("surname_first", surnameFirst);
  try {
    const response = await fetch(source.action, { method: "POST", body, redirect: "error" });
    if (!response.ok) return refusal(response.status === 413 ? source.dataset.tooBig : source.dataset.failed);
    return [...new DOMParser().parseFromString(await response.text(), "text/html").body.childNodes];
  } catch {
    return refusal(source.dataset.failed);
  }
}

/** @param {DOMStringMap} answer */
async function show(answer = {}) {
  const turn = ++asked;
  const parts = await read(answer);
  if (turn !== asked) return;
  preview.replaceChildren(...parts);
  find("#saving").hidden = !preview.querySelector("[name=names]");
  find("#save").hidden = false;
  preview.focus();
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
  if (answer instanceof HTMLElement) show(answer.dataset);
});
