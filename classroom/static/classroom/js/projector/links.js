/** Keeps the classroom screen on the right lesson: on its own link, and then on the teacher's next one. */
/** @import { ProjectorView } from "../connection/views.js" */

const ASK_EVERY_MS = 2000;

/** Opens a link for the cookie that it sets. Returns where it led, or null. @param {string} link */
const follow = (link) =>
  fetch(link, { method: "HEAD" }).then(
    (response) => (response.ok && response.redirected ? response.url : null),
    () => null, // The page says that it is offline.
  );

/** Returns a function to call with each view. @param {string} next The link to the next lesson's screen.
 * @param {() => boolean} mayLeave Not in a ceremony, or children would miss their knighting. */
export function createLinkKeeper(next, mayLeave) {
  /** @type {ProjectorView | undefined} */
  let latest;
  // The dashboard's link targets this name, so it reuses this window, and two screens do not both speak.
  window.name = location.pathname;

  async function askForNext() {
    const page = latest?.status === "ended" && (await follow(next));
    if (page) window.name = new URL(page).pathname;
    if (page && mayLeave()) location.replace(page);
    else setTimeout(askForNext, ASK_EVERY_MS);
  }
  askForNext();

  /** @param {ProjectorView} view */
  return (view) => {
    if (latest && view.link && view.link !== latest.link) follow(view.link); // The teacher has replaced it.
    latest = view;
  };
}
