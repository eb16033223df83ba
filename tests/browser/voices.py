"""Record a page's speech and notes, since headless Chromium has no voices and no loudspeaker."""

import json

LOCAL = [{"lang": lang, "localService": True} for lang in ("en-GB", "pl-PL", "uk_UA")]
RECORDER = """
  Object.assign(window, { voices: %s, said: [], notes: 0 });
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, lang }) => text && said.push([lang, text]);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""


def install_voices(page, voices=LOCAL):
    """Give the page fake voices and start recording, from its next load."""
    page.add_init_script(RECORDER % json.dumps(voices))


def said(page):
    """Return what was spoken since the last call."""
    return [text for _, text in page.evaluate("said.splice(0)")]


def notes(page):
    """Return how many notes were played since the last call."""
    return page.evaluate("() => { const played = notes; notes = 0; return played; }")
