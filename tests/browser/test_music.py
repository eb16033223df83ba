"""The music keeps the figure's time, does not clip, and is silent wherever it should be."""

from dataclasses import replace
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from game.chapters import CHAPTER_EXERCISES
from game.exercises import EXERCISES, Use
from game.stages import Leading
from tests.browser import staging
from tests.browser.school import SMALL_PROJECTOR, control
from tests.browser.voices import cover, install_voices

# Every note passes a meter on its way out. Only music has triangle waves below middle C, in its bass.
LISTEN = """
  window.started = [];
  const { start: begin } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    started.push({ when, isBass: this.type === "triangle" && this.frequency.value < 260 });
    begin.call(this, when);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      Object.assign(window, { audio: this, meter: this.createAnalyser() });
      meter.connect(super.destination);
    }
    get destination() { return meter; }
  };
  window.loudness = () => {
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };
"""
LOAD = """async () => {
  const { src } = document.querySelector("[type=module]");
  for (const name of ["tunes", "score", "sounds", "music"])
    Object.assign(window, await import(new URL(`../audio/${name}.js`, src)));
}"""
PEAKS = """async (tune) => {
  const audio = new OfflineAudioContext(1, 8000 * 33, 8000);
  const piece = { tune: [...CALL_TUNES, FINALE_TUNE][tune], starts: 0, ends: 18 * 4 * 0.4, beat: 0.4 };
  notesOf(piece).forEach((note) => soundNote(audio.destination, note));
  const samples = (await audio.startRendering()).getChannelData(0);
  return Array.from({ length: 33 }, (_, second) =>
    Math.max(...samples.subarray(second * 8000, (second + 1) * 8000).map(Math.abs)));
}"""
WITH_MUSIC = [
    {
        "use": each.use,
        "movements": each.movements,
        "repeats": each.repeats,
        "starts": 5,
        "ends": 5 + each.seconds,
    }
    for each in (*EXERCISES.values(), *CHAPTER_EXERCISES.values())
    if each.use in {Use.CALL, Use.CLOSING}
]


def listening(page):
    install_voices(page)
    page.add_init_script(LISTEN)
    page.reload()
    return page


def has_played_music(page):
    return page.evaluate("started.splice(0).some((note) => note.isBass)")


def wait_for_music(page):
    page.wait_for_function("() => started.some((note) => note.isBass) && loudness() > 0.01", polling=50)


@pytest.fixture
def studio(school):
    """A page with the music's modules loaded, which may sound."""
    page = school.open(SMALL_PROJECTOR)
    page.goto(f"{school.url}/break/")
    listening(page).evaluate(LOAD)
    page.click("h1")
    page.wait_for_function("() => audio.state === 'running'")
    return page


def test_every_repeat_of_every_call_begins_on_a_beat_and_the_calls_differ(studio):
    tunes = set()
    for exercise in WITH_MUSIC:
        piece, played = studio.evaluate("(each) => [pieceFor(each), notesOf(pieceFor(each))]", exercise)
        seconds = exercise["ends"] - exercise["starts"]
        repeats = {round(note["start"] / seconds * exercise["repeats"], 6) for note in played}
        assert repeats >= set(range(exercise["repeats"] - 2)), exercise  # The last chord is held.
        assert 0.35 < piece["beat"] < 0.71
        assert abs(max(note["start"] + note["seconds"] for note in played) - seconds) < 2
        assert None not in {note["semitones"] for note in played}
        tunes.add(str(piece["tune"]))
    assert len(tunes) == 4


def test_no_tune_clips_or_breaks_off_and_each_dies_away(studio):
    for tune in range(4):
        peaks = studio.evaluate(PEAKS, tune)
        assert all(0.02 < peak < 0.25 for peak in peaks[:27])
        assert all(louder >= softer for louder, softer in pairwise(peaks[27:]))
        assert peaks[30] == 0


def test_a_late_or_covered_or_corrected_screen_joins_in_on_the_beat(studio):
    cover(studio)
    exercise = {"use": "call", "movements": ["rain"], "repeats": 25, "starts": 100, "ends": 140}
    play = """(exercise) => {
      window.play ??= createPlayer(() => audio.currentTime + ahead);
      play(exercise && pieceFor(exercise));
    }"""
    for lesson_time in (103.33, 120.07):
        ahead = studio.evaluate("(now) => (started = []) && (ahead = now - audio.currentTime)", lesson_time)
        studio.evaluate(play, exercise)
        last = f"() => started.some((note) => note.when + ahead > {lesson_time + 2})"
        while not studio.evaluate(last):  # A covered page cannot poll for itself.
            studio.wait_for_timeout(100)
        bass = [note["when"] + ahead for note in studio.evaluate("started") if note["isBass"]]
        assert lesson_time - 0.15 < bass[0]
        assert len(set(bass)) == len(bass)
        # A repeat is 1.6 s, and the bass falls on its start and its middle.
        assert [when - 100 for when in bass] == pytest.approx(
            [round((when - 100) / 0.8) * 0.8 for when in bass], abs=0.05
        )


def in_a_call(school, playing, *pages):
    now = school.server.now()
    staging.show(school.server, replace(playing, stage=Leading("storm", now, now + 45)), *pages)


def test_only_the_classroom_screen_plays_and_a_pause_or_the_mute_switch_stops_it(school):
    school.create_session("class")
    tablet, board = listening(school.join("Zosia")), listening(school.project(SMALL_PROJECTOR))
    control(board, "allow_sound").click()
    tablet.click("h1")
    in_a_call(school, staging.start_playing(school), board, tablet)
    for stop, go_on in (("pause", "resume"), ("mute", "unmute")):
        wait_for_music(board)
        school.order(stop)
        expect(control(school.teacher, go_on)).to_be_visible()
        staging.catch_up(school.server, board)
        stopped = board.evaluate("(started = []) && audio.currentTime")
        board.wait_for_function("(then) => audio.currentTime > then + 0.3", arg=stopped)
        assert (board.evaluate("loudness()"), has_played_music(board)) == (0, False)
        school.order(go_on)
    school.order("end")
    expect(board.locator(".ceremony-step")).to_be_visible()
    has_played_music(board)
    wait_for_music(board)
    assert not has_played_music(tablet)


@pytest.mark.parametrize("room", ["usual", "quiet", "calm"])
def test_the_whiteboard_has_music_unless_it_is_calm_or_the_room_is_quiet(school, room):
    school.create_session("whiteboard", *["quiet"] * (room == "quiet"), children=12, tablets=0)
    page = school.open_whiteboard()
    control(listening(page), "allow_sound").click()
    page.wait_for_function("() => audio.state === 'running'")
    if room == "calm":
        page.click("#gear")
        page.click("[data-preference=calm]")
        expect(page.locator("html.calm")).to_be_attached()
    in_a_call(school, staging.start_playing(school), page)
    assert has_played_music(page) == (room == "usual")
    school.order("end")
    expect(page.locator(".ceremony-step")).to_be_visible()
    has_played_music(page)
    control(page, "next_picture").click()
    assert has_played_music(page) == (room == "usual")


def test_the_movement_break_has_music(school):
    page = school.open(SMALL_PROJECTOR)
    page.goto(f"{school.url}/break/")
    control(listening(page), "start").click()
    page.evaluate("const now = performance.now.bind(performance); performance.now = () => now() + 20_000")
    wait_for_music(page)
