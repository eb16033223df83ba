import json
import subprocess
import sys


def test_the_bench_plays_a_class_and_reports_every_figure():
    command = [sys.executable, "-m", "rycerze_site", "bench", "--seconds", "3", "--json"]
    figures = json.loads(subprocess.check_output(command))
    assert (figures["taps"] > 0, figures["lost"], figures["bytes_per_tap"] > 0) == (True, 0, True)
    for name in ("tap_ms", "board_ms", "burst_ms", "floor_burst_ms", "plain_tap_ms", "topic_tap_ms"):
        # Real timings vary, so equal percentiles mean that one sample stands for them all.
        assert 0 < figures[name]["p50"] < figures[name]["p95"], name
    for percentile in ("p50", "p95"):
        assert figures["tap_ms"][percentile] <= figures["board_ms"][percentile], "the board shows it later"
    assert 4 < figures["files"] < 20, "a tablet's files are bundled"
    for name in ("files", "arrival"):
        assert (
            min(figures[f"{name}_ms"]["p50"], figures[f"floor_{name}_ms"]["p50"], figures[f"{name}_ratio"])
            > 0
        )
    if sys.platform == "linux":
        assert min(figures["memory_mb"], figures["cores"]) > 0
