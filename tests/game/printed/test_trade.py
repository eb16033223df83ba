import pytest

from game.errors import IllegalActionError
from game.rules import Ending
from tests.game.table import Table, kit, player


def at_market(*players, **rules):
    """Return a table where player 0 has entered the Market and passed on its task."""
    return Table("#SM.C", *players, trade=True, **rules).go("market").roll(1).do("pass")


def offer(table, give=None, take=None, to=1):
    return table.do("offer", to=to, give=give or {}, take=take or {})


def test_the_offer_comes_after_the_markets_die_is_settled():
    table = Table("SM", player(), player(), trade=True).go("market")
    assert table.verbs() == {"roll"}
    assert table.roll(1).verbs() == {"done", "pass"}
    assert table.do("done").verbs() == {"offer", "pass"}


@pytest.mark.parametrize(("place", "rule"), [("market", False), ("gold_mine", True)])
def test_trade_needs_its_rule_and_the_market(place, rule):
    assert Table("GSM", player(), player(), trade=rule).go(place).roll(1).do("done").state.turn == 1


def test_if_both_agree_they_swap_wherever_the_other_stands():
    table = offer(at_market(player(gold=3), player("0,0", sword=1)), {"gold": 2}, {"sword": 1})
    assert (table.verbs(by=0), table.verbs(by=1)) == (set(), {"accept", "refuse"})
    table.do("accept", by=1)
    assert (table[0].has, table[1].has) == ({"gold": 1, "sword": 1}, {"gold": 2})


def test_there_is_one_offer_to_a_visit():
    table = offer(at_market(player(gold=1), player()), {"gold": 1}).do("refuse", by=1)
    assert (table[0].has, table.state.turn) == ({"gold": 1}, 1)


def test_the_offer_may_be_passed():
    assert at_market(player(), player()).do("pass").state.turn == 1


def test_one_side_may_be_empty():
    assert offer(at_market(player(), player(food=1)), take={"food": 1}).do("accept", by=1)[1].has == {}


@pytest.mark.parametrize(
    "terms",
    [
        pytest.param({}, id="nothing for nothing"),
        pytest.param({"give": {"gold": 2}}, id="more than the trader holds"),
        pytest.param({"take": {"coal": 1}}, id="more than the other holds"),
        pytest.param({"give": {"crest": 1}}, id="a second crest for the other"),
        pytest.param({"take": {"crest": 1}}, id="a second crest for the trader"),
        pytest.param({"give": {"gold": -1}}, id="a debt"),
        pytest.param({"give": {"dragon": 1}}, id="no such thing"),
        pytest.param({"give": {"gold": 1}, "to": 0}, id="with oneself"),
        pytest.param({"give": {"gold": 1}, "to": 2}, id="with a knight"),
        pytest.param({"give": {"gold": 1}, "to": 3}, id="with nobody"),
    ],
)
def test_unfair_terms_are_refused(terms):
    table = at_market(player(gold=1, crest=1), player(gold=1, crest=1), player(**kit()), ending=Ending.ALL)
    with pytest.raises(IllegalActionError):
        offer(table, **terms)


def test_nobody_trains_while_an_offer_awaits_its_answer():
    table = offer(at_market(player(points=10), player(), player(points=10)), {"points": 1})
    assert table.verbs(by=0) == table.verbs(by=2) == set()
    assert "train" in table.do("refuse", by=1).verbs(by=2)


def test_with_nobody_to_trade_with_the_step_is_left_out():
    assert at_market(player(), player(**kit()), ending=Ending.ALL).verbs() == {"roll"}


def test_the_step_ends_when_the_last_partner_becomes_a_knight():
    table = at_market(player(), player(**kit(but="training"), points=10), ending=Ending.ALL)
    assert table.do("train", by=1).verbs() == {"roll"}


def test_a_trade_can_make_a_knight():
    table = at_market(player(crest=1), player(**kit(but="crest")))
    assert offer(table, {"crest": 1}).do("accept", by=1).state.knights == (1,)
