/** A movement break runs in this browser alone, on a clock of its own. */
/** @import { Exercise } from "../types.js" */
import { sign } from "../art.js";
import { lessonTime, setClock } from "../clock.js";
import { find, html, region } from "../dom.js";
import { orderButtons } from "../orders.js";
import { ledExercise, pauseSign } from "../together.js";
import { _ } from "../words.js";

/** @type {Record<string, Exercise[]>} */
const forms = JSON.parse(find("#forms").textContent ?? "");
const [showScene, showOrders] = [region(find("#scene")), region(find("#orders"))];
let isRunning = true;

/** @param {Exercise[]} calls */
function draw(calls) {
  const call = calls.find(({ ends }) => lessonTime() < ends);
  const orders = call ? [isRunning ? "pause" : "resume"] : [];
  showOrders(orders, () =>
    orderButtons(orders, (order) => {
      isRunning = order.do === "resume";
      setClock({ now: lessonTime(), running: isRunning });
      draw(calls);
    }),
  );
  showScene([call, isRunning], () => {
    if (!call) return html("section", "curtain", sign("crown"), html("h1", {}, _("Well done, everyone!")));
    return isRunning ? ledExercise(call) : pauseSign();
  });
}

const start = find("[data-action=start]");
start.removeAttribute("disabled");
start.addEventListener("click", () => {
  const calls = forms[/** @type {HTMLInputElement} */ (find("[name=quiet]")).checked ? "quiet" : "usual"];
  find("#scene").replaceChildren();
  setClock({ now: 0, running: true });
  draw(calls);
  setInterval(() => draw(calls), 200);
});
