/** The preferences that a tablet remembers for its child. Each is also a class on the page's root. */
/** @typedef {"calm" | "reads-aloud" | "scanning"} Preference */

const KEY = "rycerze-preferences";
const page = document.documentElement.classList;

/** Runs `use`, ignoring a browser's refusal of storage. A preference then lasts as long as the page.
 * @param {() => void} use */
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

/**
 * Applies the stored preferences. Only a tablet's pages call it, so that a calm tablet does not silence a
 * classroom screen in the same browser.
 */
export const recallPreferences = () =>
  withStorage(() =>
    localStorage
      .getItem(KEY)
      ?.match(/\S+/g)
      ?.forEach((each) => apply(each, true)),
  );
