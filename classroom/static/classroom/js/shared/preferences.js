/** The switches among a child's settings. They come with each view, and the browser stores none. */
/** @typedef {Exclude<keyof import("../connection/views.js").Settings, "language">} Preference */

/** @type {Partial<Record<Preference, boolean>>} */
let chosen = {};

/** @param {Preference} preference */
export const prefers = (preference) => Boolean(chosen[preference]);

/** Applies the switches. Each is also a class on the page's root. @param {typeof chosen} switches */
export function setPreferences(switches) {
  chosen = switches;
  for (const [name, isOn] of Object.entries(switches))
    document.documentElement.classList.toggle(name.replace("_", "-"), isOn);
}
