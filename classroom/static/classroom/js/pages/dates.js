/** Shows the page's dates in the browser's time zone, which the server does not know. */

/** @type {Intl.DateTimeFormatOptions} */
const SHORT = { day: "numeric", month: "short" };
/** @type {Intl.DateTimeFormatOptions} */
const DAY = { day: "numeric", month: "long", year: "numeric" };
/** @type {Intl.DateTimeFormatOptions} */
const MOMENT = { ...DAY, weekday: "long", hour: "2-digit", minute: "2-digit" };

for (const time of document.querySelectorAll("time")) {
  const language = time.closest("[lang]")?.getAttribute("lang") ?? undefined;
  const format = "short" in time.dataset ? SHORT : "day" in time.dataset ? DAY : MOMENT;
  time.textContent = new Date(time.dateTime).toLocaleString(language, format);
}
