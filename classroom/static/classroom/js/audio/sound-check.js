/** Tells the teacher why the classroom screen is silent: it waits for a tap, or it has no voice. */
import { sign } from "../shared/art.js";
import { html, region } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { awaitsTap, isSilenced, onPermission } from "./permission.js";
import { playSound } from "./sounds.js";
import { findVoice, onVoices } from "./voice.js";

/** @param {Element} element */
export function showSoundCheck(element) {
  const show = region(element);
  function draw() {
    const [wantsTap, lacksVoice] = [awaitsTap() && !isSilenced(), !findVoice()];
    show([wantsTap, lacksVoice], () => [
      lacksVoice &&
        html(
          "p",
          "no-voice",
          sign("mute"),
          html(
            "span",
            "at-length",
            _("This computer has no voice for this language. Please read the words aloud."),
          ),
          html("span", "in-short", _("No voice")),
        ),
      wantsTap &&
        html(
          "button",
          {
            class: "button gold",
            "data-action": "allow_sound",
            "aria-label": _("Sound on"),
            onclick: () => playSound("arrival"),
          },
          sign("speaker"),
          html("span", {}, _("Sound on")),
        ),
    ]);
  }
  onPermission(draw);
  onVoices(draw);
  draw();
}
