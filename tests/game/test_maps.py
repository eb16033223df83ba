"""Every chapter's map is sound, and about as large as the printed one."""

from itertools import combinations, product
from statistics import mean

import pytest

from game.board import PLACES, START, VALLEY, distances
from game.chapters import CHAPTERS

WIDTH, HEIGHT = 15, 10
DIE_TABLE = 5  # Its length in cells, in the margin of the classroom screen's board.

each_chapter = pytest.mark.parametrize("chapter", CHAPTERS.values(), ids=CHAPTERS)


def while_barred(chapter):
    return chapter.board.without(chapter.barred)


def journeys(board):
    return [distances(board, one)[other] for one, other in combinations(PLACES, 2)]


def cells_of(board, spot):
    return sorted(cell for cell, there in board.cells.items() if there == spot)


def block(corner, width, height):
    return [(corner[0] + x, corner[1] + y) for x, y in product(range(width), range(height))]


def test_no_two_chapters_arrange_the_places_alike():
    arrangements = {tuple(cells_of(each.board, place)[0] for place in PLACES) for each in CHAPTERS.values()}
    assert len(arrangements) == len(CHAPTERS)
    assert CHAPTERS["valley"].board == VALLEY


@each_chapter
def test_every_spot_can_be_reached_and_has_two_ways_out_even_while_a_road_is_barred(chapter):
    for board in (chapter.board, while_barred(chapter)):
        assert board.places == PLACES
        assert distances(board, START).keys() == board.neighbours.keys()
        assert [spot for spot, ways in board.neighbours.items() if len(ways) < 2] == []


@each_chapter
def test_no_road_runs_alongside_another_or_a_place(chapter):
    for corner in chapter.board.cells:
        spots = {chapter.board.cells.get(cell) for cell in block(corner, 2, 2)}
        assert None in spots or len(spots) == 1, corner


@each_chapter
def test_a_map_has_loops_and_journeys_like_the_printed_one(chapter):
    board = chapter.board
    stretches = sum(map(len, board.neighbours.values())) // 2
    assert stretches - len(board.neighbours) + 1 >= 6  # The number of independent loops.
    assert len(board.squares) == pytest.approx(len(VALLEY.squares), rel=0.2)
    assert mean(journeys(board)) == pytest.approx(mean(journeys(VALLEY)), rel=0.1)


@pytest.mark.parametrize("key", [key for key, chapter in CHAPTERS.items() if chapter.barred])
def test_a_barred_road_is_a_short_cut(key):
    chapter = CHAPTERS[key]
    assert set(chapter.barred) <= set(chapter.board.squares)
    pairs = zip(journeys(while_barred(chapter)), journeys(chapter.board), strict=True)
    assert max(before - after for before, after in pairs) >= 3


@each_chapter
def test_each_place_is_three_by_two_with_room_in_the_margin_for_its_die_table(chapter):
    edges = {"top": [], "bottom": [], "left": [], "right": []}
    for place in PLACES:
        cells = cells_of(chapter.board, place)
        assert cells == block(cells[0], 3, 2)
        x, y = cells[0]
        if y in (0, HEIGHT - 2):
            edges["bottom" if y else "top"].append(x)
        else:
            assert x in (0, WIDTH - 3), place
            edges["right" if x else "left"].append(y)
    for along in edges.values():
        assert all(abs(one - other) >= DIE_TABLE for one, other in combinations(along, 2))


@each_chapter
def test_the_land_fits_its_map_and_nothing_stands_on_a_road(chapter):
    assert [len(row) for row in (*chapter.land, *chapter.board.rows)] == [WIDTH] * HEIGHT * 2
    land = {(x, y): letter for y, row in enumerate(chapter.land) for x, letter in enumerate(row)}
    assert set(land.values()) <= set(".~:^nT=*HL123")
    landmark = sorted(cell for cell, letter in land.items() if letter == "L")
    assert landmark == block(landmark[0], 2, 2)
    assert [cell for cell in chapter.board.cells if land[cell] in "L123"] == []
