/** Asks the server for a part of a page. */
import { html } from "../shared/dom.js";

const TOO_LARGE = 413;

/** @param {string | undefined} words */
export const refusal = (words) => html("p", { class: "kind-word", role: "alert" }, words);

/** Returns the nodes of the answer, or null if there is none. @param {string} url @param {RequestInit} options */
export async function fetchFragment(url, options = {}) {
  const { nodes } = await ask(url, options);
  return nodes ?? null;
}

/** Has the server read a file or pasted text, and returns its answer or a refusal. The form holds the
 * limit and the refusals' words.
 * @param {HTMLFormElement} form @param {string | File} given @param {Record<string, string>} fields */
export async function sendToBeRead(form, given, fields = {}) {
  const { largest, tooBig, failed } = form.dataset;
  if (new Blob([given]).size > Number(largest)) return [refusal(tooBig)];
  const body = new FormData(form);
  body.delete("text");
  body.delete("file");
  body.set(given instanceof File ? "file" : "text", given);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const { nodes, status } = await ask(form.action, { method: "POST", body });
  return nodes ?? [refusal(status === TOO_LARGE ? tooBig : failed)];
}

/** @param {string} url @param {RequestInit} options @returns {Promise<{ nodes?: Node[], status?: number }>} */
async function ask(url, options) {
  try {
    const response = await fetch(url, { ...options, redirect: "error" }); // A redirect leads to the log-in.
    if (!response.ok) return { status: response.status };
    return {
      nodes: [...new DOMParser().parseFromString(await response.text(), "text/html").body.childNodes],
    };
  } catch {
    return {};
  }
}
