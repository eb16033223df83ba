/** The server knows no time zone, so the browser puts dates into its own. */

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { day: "numeric", month: "long", year: "numeric" };
/** @type {Intl.DateTimeFormatOptions} */
const MOMENT = { ...DAY, weekday: "long", hour: "2-digit", minute: "2-digit" };

for (const time of document.querySelectorAll("time")) {
  const language = time.closest("[lang]")?.getAttribute("lang") ?? undefined;
  time.textContent = new Date(time.dateTime).toLocaleString(language, "day" in time.dataset ? DAY : MOMENT);
}
