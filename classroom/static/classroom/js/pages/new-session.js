/** Keeps the suggestion, the estimate and the sample riddle in step with the teacher's answers. The server
 * works them out. */
import { find, html } from "../shared/dom.js";
import { fetchFragment } from "./fragments.js";
import { drawRiddleCards } from "./riddle-cards.js";

const form = /** @type {HTMLFormElement} */ (find("#new-session"));
const plan = find("#plan");
let lastRequest = 0;

/** Returns the estimate, or a note that there is none: the last one was for other answers.
 * @param {URLSearchParams} answers */
const fetchPlan = async (answers) =>
  (await fetchFragment(`${plan.dataset.source}?${answers}`)) ?? [html("p", "kind-word", plan.dataset.failed)];

/** Shows the options of the chosen way to play. The printed game has no topic, and says so. */
function showOptions() {
  const chosen = new FormData(form);
  const isTables = chosen.get("preset") === "tables";
  const isPrinted = isTables && chosen.has("printed");
  find("#table-options").hidden = !isTables;
  find("#chapter").hidden = isPrinted;
  find("#printed-options").hidden = !isPrinted;
  find("#no-riddles").hidden = !isPrinted;
  find("[name=topic]", form).toggleAttribute("disabled", isPrinted);
}

/** @param {boolean} followSuggestion */
async function refresh(followSuggestion) {
  showOptions();
  const answers = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  answers.delete("csrfmiddlewaretoken");

  const request = ++lastRequest;
  const parts = await fetchPlan(answers);
  if (request !== lastRequest) return;
  const sample = parts.find((part) => part instanceof Element && part.id === "sample");
  plan.replaceChildren(...parts.filter((part) => part !== sample));
  find("#sample").replaceChildren(...(sample?.childNodes ?? []));
  drawRiddleCards(form);

  const suggested = plan.querySelector("[data-suggested]")?.getAttribute("data-suggested");
  for (const option of form.querySelectorAll("input")) {
    if (option.name !== "preset") continue;
    option.parentElement?.classList.toggle("suggested", option.value === suggested);
    if (followSuggestion && option.value === suggested && !option.checked) {
      option.checked = true;
      refresh(false);
    }
  }
}

/** Fills in the chosen class's size and its next chapter. @param {HTMLSelectElement} classes */
function followClass(classes) {
  const chapters = /** @type {HTMLSelectElement} */ (find("[name=chapter]", form));
  chapters.value = String(classes.selectedOptions[0].dataset.chapter);
  const children = /** @type {HTMLInputElement} */ (find("[name=children]", form));
  const size = Number(classes.selectedOptions[0].dataset.size);
  if (size) children.value = String(Math.min(size, Number(children.max)));
}

let hasChosen = false;
form.addEventListener("input", ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  hasChosen ||= name === "preset";
  if (name === "school_class") followClass(/** @type {HTMLSelectElement} */ (target));
  refresh(!hasChosen && ["school_class", "children", "tablets"].includes(name));
});
refresh(false);
