"""Check that no stray tap costs a child a card, and that the board warns of duels."""

from playwright.sync_api import expect

from game.items import Bag
from game.phases import Answering, Moving, Selling, Trading
from tests.browser import staging
from tests.browser.school import add_player, control
from tests.browser.sweep import TABLETS, Viewport
from tests.support.waiting import until


def shared_tablet(school):
    school.create_session("tables", "printed", "trade", "duels")
    tablet = school.join("Zosia")
    add_player(tablet, "Antek")
    school.start()
    school.teacher.close()
    return tablet


def boxes_on_each_tablet(page, action):
    boxes = []
    for size in TABLETS.named:
        with Viewport(*size).shown(page):
            page.evaluate("async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }")
            boxes.append(control(page, action).bounding_box())
    return boxes


def overlap(one, other):
    return all(
        one[start] < other[start] + other[length] and other[start] < one[start] + one[length]
        for start, length in (("x", "width"), ("y", "height"))
    )


def test_selling_the_horse_asks_first_and_shows_both_sides(school):
    server, tablet = school.server, shared_tablet(school)
    staging.stage(server, {"phase": Selling("gold"), "has": Bag(horse=1)}, tablet)
    control(tablet, "sell").click()
    expect(tablet.locator(".handing.minus").get_by_label("Horse")).to_be_visible()
    expect(tablet.locator(".handing.plus").get_by_label("Gold")).to_be_visible()
    tablet.click("[data-action=keep][data-advised]")
    expect(tablet.locator("[data-action=pass][data-advised]")).to_be_enabled()
    assert server.state().pawns[0].has == Bag(horse=1)

    control(tablet, "sell").click()
    expect(control(tablet, "keep")).to_be_enabled()
    tablet.clock.install(time=0)
    tablet.clock.pause_at(60)  # The guard against a second tap now stays up.
    control(tablet, "sell").click()
    expect(tablet.locator("[data-partner]")).to_be_disabled()
    expect(tablet.locator(".outcome p")).to_have_text("Zosia gives a horse and gets gold!")


def test_the_other_childs_yes_is_never_where_ask_was_and_asks_again(school):
    server, tablet = school.server, shared_tablet(school)
    server.arrange(staging.changed(server.state(), 1, has=Bag(horse=1, sword=1)))
    staging.stage(server, {"phase": Trading(), "has": Bag(gold=1)}, tablet)
    tablet.click('[data-partner="1"]')
    for card in ("horse", "sword"):
        tablet.click(f'[data-side="take"] [data-item="{card}"]')
    asks = boxes_on_each_tablet(tablet, "offer")
    control(tablet, "offer").click()
    expect(tablet.locator("[data-action=refuse][data-advised]")).to_be_enabled()
    expect(tablet.locator(".outcome")).to_have_count(0)
    for answer in ("accept", "refuse"):
        assert not any(map(overlap, asks, boxes_on_each_tablet(tablet, answer)))

    yeses = boxes_on_each_tablet(tablet, "accept")
    control(tablet, "accept").click()
    expect(tablet.locator("[data-action=keep][data-advised]")).to_be_enabled()
    assert not any(map(overlap, yeses, boxes_on_each_tablet(tablet, "accept")))
    assert isinstance(server.state().pawns[1].phase, Answering)
    control(tablet, "accept").click()
    until(lambda: server.state().pawns[0].has == Bag(gold=1, horse=1, sword=1), "the swap")


def test_swords_mark_what_only_a_duel_leads_to_and_leave_the_opponent_in_sight(school):
    server, tablet = school.server, shared_tablet(school)
    server.arrange(staging.changed(server.state(), 1, at="7,2"))
    staging.stage(server, {"phase": Moving((2,)), "at": "7,3"}, tablet)
    expect(tablet.locator('.target[data-spot="castle"] .swords')).to_be_visible()
    expect(tablet.locator('.target[data-spot="village"] .swords')).to_have_count(0)

    staging.stage(server, {"phase": Moving((1,)), "at": "7,3"}, tablet)
    swords, opponent = tablet.locator(".mark .swords"), tablet.locator('.pawn[data-at="7,2"]')
    expect(swords).to_have_count(1)
    box = opponent.bounding_box()
    face = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "width": 1, "height": 1}
    assert not overlap(swords.bounding_box(), face)
    layer = "(element) => parseInt(getComputedStyle(element).zIndex) || 0"
    assert opponent.evaluate(layer) > tablet.locator(".glow").first.evaluate(layer)
