/** Speech, in the page's language unless a line names another. With no voice for it, a line is not said. */
/** @typedef {string | import("../connection/views.js").Speech} Line */
import { maySound, onPermission } from "./permission.js";

const RATE = 0.92;
/** The elements of a scene that are read aloud. */
const SPOKEN =
  ".outcome p, h1, .go, .soon, .honour-words, figcaption, .caption, .ready p, .hint, .story-line p, [data-speech]:not(.beat)";
const LONGEST_START_MS = 8000;
/** The errors that are the voice's fault. The others mean that it was cut off, or not yet allowed. */
const FAULTS = [
  "language-unavailable",
  "voice-unavailable",
  "synthesis-unavailable",
  "synthesis-failed",
  "network",
];

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/** @type {string[]} */
let privateNames = [];
let isPrimed = false;
/** The voices that have failed. Android lists every language that it could download.
 * @type {Set<string>} */
const failed = new Set();
/** The lines that are yet to be finished.
 * @type {SpeechSynthesisUtterance[]} */
let queue = [];
let watchdog = 0;

/** @param {SpeechSynthesisVoice} voice */
const idOf = ({ name, lang }) => `${lang} ${name}`;

/** @param {string} tag Such as "pl-PL". */
const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** Returns a voice for the language. It prefers one on the device to one that sends its text away. */
export function findVoice(language = document.documentElement.lang) {
  const fitting = (synthesis?.getVoices() ?? []).filter(
    (voice) => languageOf(voice.lang) === language && !failed.has(idOf(voice)),
  );
  const local = fitting.filter((voice) => voice.localService);
  return local.find((voice) => voice.default) ?? local[0] ?? fitting[0];
}

/** Calls the listener when voices load or the last one fails. Safari 15 does not say when they load, so it
 * is called after a few delays too.
 * @param {() => void} listener */
export function onVoices(listener) {
  synthesis?.addEventListener?.("voiceschanged", listener);
  document.addEventListener("voicelost", listener);
  [500, 2000, 5000].forEach((delay) => setTimeout(listener, delay));
}

/** Sets the names to keep private: no line that holds one goes to an online voice.
 * @param {string[]} names */
export function setPrivateNames(names) {
  privateNames = names;
}

export const isSpeaking = () => Boolean(synthesis?.speaking);

export function hush() {
  queue = [];
  clearTimeout(watchdog);
  synthesis?.cancel();
}

/** Gives a voice up, and has the next one finish its lines. With none left, it sends a `voicelost` event.
 * @param {SpeechSynthesisVoice} voice */
function giveUp(voice) {
  const lines = queue.map(({ text, lang }) => ({ text, language: languageOf(lang) }));
  failed.add(idOf(voice));
  hush();
  if (findVoice()) say(lines);
  else document.dispatchEvent(new Event("voicelost"));
}

/** @param {string} line @param {SpeechSynthesisVoice} voice */
function utter(line, voice) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(line), {
    voice,
    lang: voice.lang,
    rate: RATE,
  });
  const isCurrent = () => queue.includes(utterance);
  utterance.onstart = () => isCurrent() && clearTimeout(watchdog);
  utterance.onend = () => (queue = queue.filter((each) => each !== utterance));
  utterance.onerror = ({ error }) => isCurrent() && FAULTS.includes(error) && giveUp(voice);
  return utterance;
}

/** Speaks the lines, cutting off any other speech. With `isAside`, it speaks only into a silence.
 * @param {Line[]} lines */
export function say(lines, { isAside = false } = {}) {
  if (!synthesis || !findVoice() || !maySound() || (isAside && synthesis.speaking)) return;
  hush();
  queue = [...new Set(lines)].flatMap((line) => {
    const { text, language } = typeof line === "string" ? { text: line, language: null } : line;
    const voice = findVoice(language ?? undefined);
    return voice && (voice.localService || !privateNames.some((name) => text.includes(name)))
      ? [utter(text, voice)]
      : [];
  });
  const voice = queue[0]?.voice;
  // A missing voice may also hang, with no error. A hidden page's speech may rightly be held back.
  const isStuck = () => queue.length > 0 && (synthesis.speaking || synthesis.pending) && !document.hidden;
  watchdog = setTimeout(() => voice && isStuck() && giveUp(voice), LONGEST_START_MS);
  queue.forEach((utterance) => synthesis.speak(utterance));
}

/** Returns the visible lines to read aloud in a part of the page. @param {Element} part */
export const wordsIn = (part) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (part.querySelectorAll(SPOKEN))]
    .filter((element) => element.offsetParent)
    .map(lineOf)
    .filter(Boolean); // An invisible line keeps its place, but has no text.

/** Returns what an element says: its `data-speech` if it has any, or else its text.
 * @param {HTMLElement} element @returns {Line} */
export function lineOf(element) {
  const { speech, speechLanguage } = element.dataset;
  if (speech === undefined) return element.innerText.trim().replace(/\n+/g, ". ");
  const isVisible = getComputedStyle(element).visibility === "visible";
  return isVisible ? { text: speech, language: speechLanguage ?? null } : "";
}

onPermission(() => {
  if (!maySound()) return hush();
  // An iPad speaks later only if it first spoke during a tap.
  if (!isPrimed && findVoice()) synthesis?.speak(new SpeechSynthesisUtterance(""));
  isPrimed ||= Boolean(findVoice());
});
