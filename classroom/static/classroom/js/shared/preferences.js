/** What a tablet remembers about how its child likes to play. Each shows as a class on the page's root. */
/** @typedef {"calm" | "reads-aloud" | "scanning"} Preference */

const KEY = "rycerze-preferences";
const page = document.documentElement.classList;

/** A browser may refuse storage. Then a preference lasts as long as the page. @param {() => void} use */
function withStorage(use) {
  try {
    use();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

/** @type {Set<string>} */
const chosen = new Set();

/** @param {Preference} preference */
export const prefers = (preference) => chosen.has(preference);

/** @param {string} preference @param {boolean} isOn */
function apply(preference, isOn) {
  if (page.toggle(preference, isOn)) chosen.add(preference);
  else chosen.delete(preference);
}

/** @param {Preference} preference */
export function togglePreference(preference) {
  apply(preference, !prefers(preference));
  withStorage(() => localStorage.setItem(KEY, [...chosen].join(" ")));
}

/** Only a tablet's pages recall them, so that a calm tablet does not silence a classroom screen in the same browser. */
export const recallPreferences = () =>
  withStorage(() =>
    localStorage
      .getItem(KEY)
      ?.match(/\S+/g)
      ?.forEach((each) => apply(each, true)),
  );
