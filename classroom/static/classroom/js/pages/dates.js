/** Shows the page's dates in the browser's time zone, which the server does not know. */

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { day: "numeric", month: "long", year: "numeric" };
/** @type {Intl.DateTimeFormatOptions} */
const MOMENT = { ...DAY, weekday: "long", hour: "2-digit", minute: "2-digit" };

for (const time of document.querySelectorAll("time")) {
  const language = time.closest("[lang]")?.getAttribute("lang") ?? undefined;
  time.textContent = new Date(time.dateTime).toLocaleString(language, "day" in time.dataset ? DAY : MOMENT);
}
