"""Check how pawns move on the classroom screen, with animations on."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser import staging
from tests.browser.school import SMALL_PROJECTOR

RECORD_MOVES = """() => {
  const { animate } = Element.prototype;
  window.moves = [];
  Element.prototype.animate = function (...given) {
    if (this.matches(".pawn")) moves.push([...this.parentElement.children].indexOf(this));
    return animate.apply(this, given);
  };
}"""
STANDS = "(pawns) => pawns.map((pawn) => getComputedStyle(pawn).transform)"
HAS_SETTLED = """() => document.querySelector(".field").style.getPropertyValue("--cell")
  && [...document.querySelectorAll(".pawns, .twist")]
    .every((layer) => !layer.getAnimations({ subtree: true }).length)"""
COVERED_BY_GUEST = """() => [...document.querySelectorAll(".pawn")].filter((pawn) => {
  const [a, b] = [pawn, document.querySelector(".wanderer")].map((each) => each.getBoundingClientRect());
  return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
}).length"""


@pytest.fixture
def motion():
    return "no-preference"


def test_a_walk_is_one_animation_that_ends_in_place_and_leaves_the_crowd_alone(school):
    school.create_session("class")
    tablet = school.join("Zosia")
    staging.seat(school, staging.LONGEST_NAMES[:11])
    school.start()
    school.sit_out_stage()
    board = school.project(SMALL_PROJECTOR)
    expect(board.locator(".pawn")).to_have_count(12)
    board.evaluate(RECORD_MOVES)
    for _roll_and_move in range(2):
        school.play(tablet, 0)
    board.wait_for_function("() => moves.length && !document.querySelector('.pawn').getAnimations().length")
    assert board.evaluate("moves") == [0]

    walked = board.locator(".pawn").evaluate_all(STANDS)[0]
    board.reload()
    expect(board.locator(".pawn")).to_have_count(12)
    board.wait_for_function("() => document.querySelector('.pawn').offsetWidth")
    assert board.locator(".pawn").evaluate_all(STANDS)[0] == walked


def test_the_crowd_at_the_start_leaves_room_for_the_guest(school):
    school.create_session("class", chapter="valley")
    staging.seat(school, staging.LONGEST_NAMES[:25])
    state = staging.start_playing(school)
    board = school.project(SMALL_PROJECTOR)
    for square in ("8,5", "7,4", "5,5"):
        staging.show(school.server, replace(state, wanderer=square, wanderer_leaves=None), board)
        expect(board.locator(".pawn[data-at=start]")).to_have_count(25)
        board.wait_for_function(HAS_SETTLED)
        assert board.evaluate(COVERED_BY_GUEST) == 0
