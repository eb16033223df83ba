"""Record a page's speech and notes, since headless Chromium has no voices and no loudspeaker."""

import json

LOCAL = [{"lang": lang, "localService": True} for lang in ("en-GB", "pl-PL", "uk_UA")]
RECORDER = """
  Object.assign(window, { voices: %s, said: [], notes: 0 });
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => {
    const { text, lang, voice } = utterance;
    if (voice?.fault === "hangs") Object.defineProperty(speechSynthesis, "pending", { value: true });
    else if (voice?.fault) setTimeout(() => utterance.onerror({ error: voice.fault }));
    else if (text) said.push([lang, text]) && queueMicrotask(() => utterance.onstart());
  };
  const [repeat, intervals] = [setInterval, (window.intervals = new Set())];
  window.setInterval = (...given) => { const timer = repeat(...given); intervals.add(timer); return timer; };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""
# What a browser does to a tab that another one covers. Playwright's tabs all count as being in front.
COVER = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  window.requestAnimationFrame = () => 0;
  const later = setTimeout;
  window.setTimeout = (callback, delay) => later(callback, Math.max(delay ?? 0, 60_000));
  intervals.forEach(clearInterval);
}"""


def cover(page):
    """Stop a page's frames, and hold its timers back for a minute. It must have voices installed."""
    page.evaluate(COVER)


def install_voices(page, voices=LOCAL):
    """Give the page fake voices and start recording, from its next load.

    A voice's `fault` is the error that it gives, or "hangs".
    """
    page.add_init_script(RECORDER % json.dumps(voices))


def voiced(page, voices=LOCAL):
    """Reload a live screen with fake voices. A tablet then shows its speaker button."""
    install_voices(page, voices)
    page.reload()
    page.wait_for_selector("[data-version]")
    return page


def said(page):
    """Return what was spoken since the last call."""
    return [text for _, text in page.evaluate("said.splice(0)")]


def notes(page):
    """Return how many notes were played since the last call."""
    return page.evaluate("() => { const played = notes; notes = 0; return played; }")
