"""A picture that a script or a template names is in its sprite sheet. A browser would just draw nothing."""

import re

from tests.support.commands import ROOT

NAMED_SIGN = re.compile(r'(?:\bsign\(|\bpicture: |art "signs" )"(\w+)"')


def test_every_sign_is_drawn():
    static = ROOT / "classroom/static/classroom"
    drawn = set(re.findall(r'id="(\w+)"', (static / "art/signs.svg").read_text(encoding="utf-8")))
    sources = [*static.rglob("*.js"), *(ROOT / "templates").rglob("*.html")]
    named = {name for source in sources for name in NAMED_SIGN.findall(source.read_text(encoding="utf-8"))}
    assert {"hourglass", "robot", "erase"} <= named
    assert named - drawn == set(), "draw these in art/signs.svg"
