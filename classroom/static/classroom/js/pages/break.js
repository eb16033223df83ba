/** The movement break page. It runs in this browser alone, on a clock of its own. */
/** @import { Exercise, Riddle, SessionOrder } from "../connection/views.js" */
/** @typedef {{ exercise: Exercise, riddle: Riddle | null, asks_until: number }} Call */
import { sign } from "../shared/art.js";
import { accompany } from "../audio/music.js";
import { createNarrator } from "../audio/narrator.js";
import { isSilenced, setMuted } from "../audio/permission.js";
import { showSoundCheck } from "../audio/sound-check.js";
import { playSound } from "../audio/sounds.js";
import { lessonTime, setClock } from "../connection/clock.js";
import { find, html, region } from "../shared/dom.js";
import { fitted } from "../shared/fit.js";
import { celebrate } from "../shared/motion.js";
import { orderButtons } from "../shared/orders.js";
import { ledExercise, ledRiddle, pauseSign } from "../shared/group-exercise.js";
import { steadyInterval } from "../shared/timers.js";
import { stayAwake } from "../shared/wake-lock.js";
import { _ } from "../shared/i18n.js";

const AWAKE_MINUTES = 10;

/** @type {Record<string, Call[]>} */
const forms = JSON.parse(find("#forms").textContent ?? "");
const [showScene, showOrders] = [region(find("#scene")), region(find("#orders"))];
const narrate = createNarrator(find("#scene"));
let isRunning = true;

function finale() {
  playSound("knight");
  celebrate();
  return fitted(html("section", "curtain", sign("crown"), html("h1", {}, _("Well done, everyone!"))));
}

/** @param {Call[]} calls */
function draw(calls) {
  const call = calls.find(({ exercise }) => lessonTime() < exercise.ends);
  const riddle = call && lessonTime() < call.asks_until ? call.riddle : null;
  /** @type {SessionOrder[]} */
  const orders = call ? [isRunning ? "pause" : "resume", isSilenced() ? "unmute" : "mute"] : [];
  showOrders(orders, () =>
    orderButtons(orders, "bar", (order) => {
      if (["mute", "unmute"].includes(order.do)) setMuted(order.do === "mute");
      else isRunning = order.do === "resume";
      setClock({ now: lessonTime(), running: isRunning });
      draw(calls);
    }),
  );
  const isHidden = !isRunning && !riddle; // A riddle stays up, so that a pause gives more time to think.
  showScene([call, riddle, isHidden], () => {
    stayAwake(AWAKE_MINUTES);
    if (!call) return finale();
    if (isHidden) return fitted(pauseSign());
    if (call.riddle ? riddle : lessonTime() < call.exercise.starts) playSound("fanfare");
    return riddle ? ledRiddle(riddle) : ledExercise(call.exercise);
  });
  narrate([call, riddle, isHidden]);
  accompany(isRunning ? call?.exercise : null);
}

find("#scene").append(fitted(find("#scene .curtain")));
const topic = /** @type {HTMLFormElement} */ (find(".break-topic"));
topic.addEventListener("change", () => topic.submit());
showSoundCheck(find("#sound"));
const start = find("[data-action=start]");
start.removeAttribute("disabled");
start.addEventListener("click", () => {
  const calls = forms[/** @type {HTMLInputElement} */ (find("[name=quiet]")).checked ? "quiet" : "usual"];
  find("#scene").replaceChildren();
  setClock({ now: 0, running: true });
  draw(calls);
  steadyInterval(() => draw(calls), 200);
});
