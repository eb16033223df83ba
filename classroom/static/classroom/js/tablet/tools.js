/** The speaker button, and the tablet's own settings. */
/** @import { Preference } from "../shared/preferences.js" */
import { isSilenced, onPermission, reviewPermission } from "../audio/permission.js";
import { findVoice, onVoices, say, wordsIn } from "../audio/voice.js";
import { find } from "../shared/dom.js";
import { focusNext } from "./keyboard.js";
import { prefers, togglePreference } from "../shared/preferences.js";

/** @param {HTMLElement} scene */
export function createTools(scene) {
  const [speaker, gear, sheet] = [find("#speaker"), find("#gear"), find("#settings")];
  const switches = [.../** @type {NodeListOf<HTMLElement>} */ (sheet.querySelectorAll("[data-preference]"))];
  /** @param {HTMLElement} button */
  const preferenceOf = (button) => /** @type {Preference} */ (button.dataset.preference);

  function draw() {
    speaker.hidden = !findVoice() || isSilenced();
    find("[data-preference=reads-aloud]").hidden = !findVoice();
    switches.forEach((each) => each.setAttribute("aria-pressed", String(prefers(preferenceOf(each)))));
  }

  /** Opens or closes the settings. They take the scene's place, so nothing behind them can be reached.
   * @param {boolean} isOpen */
  function showSettings(isOpen) {
    if (sheet.hidden !== isOpen) return;
    [sheet.hidden, scene.hidden] = [!isOpen, isOpen];
    gear.setAttribute("aria-expanded", String(isOpen));
    focusNext();
  }

  speaker.onclick = () => say(wordsIn(sheet.hidden ? scene : sheet));
  gear.onclick = () => showSettings(Boolean(sheet.hidden));
  find(".main", sheet).onclick = () => showSettings(false);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && showSettings(false));
  for (const button of switches) {
    button.onclick = () => {
      togglePreference(preferenceOf(button));
      reviewPermission();
    };
  }
  onPermission(draw);
  onVoices(draw);
  draw();
  return { closeSettings: () => showSettings(false) };
}
