/** Animations: dice, flying prizes and confetti. None blocks or delays a tap, and a calm tablet has none. */
import { die, sign } from "./art.js";
import { html, times, withVariables } from "./dom.js";
import { prefers } from "./preferences.js";

const FLIGHT_MS = 1100;
const CONFETTI = 28;
const CONFETTI_MS = 3600;
const COLOURS = ["gold", "red", "blue", "orange", "leaf"];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Tells whether animations should be skipped. */
export const isStill = () => prefers("calm") || reducedMotion.matches || document.hidden;

/** Builds a die that bounces in and shows other faces on its way. @param {number} pips */
export function thrownDie(pips) {
  const passing = [2, 4].map((turn) => die(((pips + turn) % 6) + 1));
  return html(
    "span",
    "thrown",
    die(pips),
    html("span", { class: "passing", "aria-hidden": "true" }, passing),
  );
}

/** Shows a picture large where it was won, and then flies it to where it lies.
 * @param {Element | null} picture @param {Element} from */
export function fly(picture, from) {
  if (!picture || isStill()) return;
  const [start, end] = [from.getBoundingClientRect(), picture.getBoundingClientRect()];
  const x = start.x + start.width / 2 - (end.x + end.width / 2);
  const y = start.y + start.height / 2 - (end.y + end.height / 2);
  /** @param {number} scale */
  const won = (scale) => `translate(${x}px, ${y}px) scale(${scale})`;
  picture.classList.add("is-flying");
  picture.animate(
    [
      { transform: won(0.5), easing: "ease-out" },
      { transform: won(2.4), offset: 0.2 },
      { transform: won(2.4), offset: 0.45, easing: "ease-in-out" },
      { transform: "translate(0, 0) scale(1)" },
    ],
    FLIGHT_MS,
  ).onfinish = () => picture.classList.remove("is-flying");
}

/** Throws confetti over the whole screen. */
export function celebrate() {
  if (isStill() || document.querySelector(".confetti")) return;
  const pieces = times(CONFETTI, (index) =>
    withVariables(html("i", {}, index % 4 === 0 && sign("star")), {
      across: (index + Math.random()) / CONFETTI,
      luck: Math.random(),
      colour: `var(--${COLOURS[index % COLOURS.length]})`,
    }),
  );
  const confetti = html("div", { class: "confetti", "aria-hidden": "true" }, pieces);
  document.body.append(confetti);
  setTimeout(() => confetti.remove(), CONFETTI_MS);
}
