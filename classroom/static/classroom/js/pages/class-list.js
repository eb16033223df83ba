/**
 * Sends a class list to the server and shows the preview. The page keeps the list and sends it again
 * with each answer, so that the server need not store it.
 */
import { find, html } from "../shared/dom.js";

const source = /** @type {HTMLFormElement} */ (find("#source"));
const text = /** @type {HTMLTextAreaElement} */ (find("[name=text]", source));
const picker = /** @type {HTMLInputElement} */ (find("[name=file]", source));
const preview = find("#preview");

/** @type {string | File} */
let list = "";
/** The teacher's answers about this list so far. @type {DOMStringMap} */
let answers = {};
/** Counts the requests, so that a late reply does not replace a newer one. */
let asked = 0;

/** @param {string | undefined} words */
const refusal = (words) => [html("p", { class: "kind-word", role: "alert" }, words)];

/** @param {DOMStringMap} answer @returns {Promise<Node[]>} */
async function read({ column = "", surnameFirst = "", encoding = "" }) {
  if (new Blob([list]).size > Number(source.dataset.largest)) return refusal(source.dataset.tooBig);
  const body = new FormData(source);
  body.delete("text");
  body.delete("file");
  body.set(list instanceof File ? "file" : "text", list);
  body.set("column", column);
  body.set("surname_first", surnameFirst);
  body.set("encoding", encoding);
  try {
    const response = await fetch(source.action, { method: "POST", body, redirect: "error" });
    if (!response.ok) return refusal(response.status === 413 ? source.dataset.tooBig : source.dataset.failed);
    return [...new DOMParser().parseFromString(await response.text(), "text/html").body.childNodes];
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
  if (answer instanceof HTMLElement) show({ ...answers, ...answer.dataset });
});
