import pytest

from game.board import PLACE_LETTERS
from game.errors import IllegalActionError
from game.events import Counted, LeftEmptyHanded, Reason
from game.phases import Rolling
from game.state import Effort
from tests.game.table import Table, player

LETTERS = {place: letter for letter, place in PLACE_LETTERS.items()}


def enter(place, **has):
    return Table("S" + LETTERS[place], player(**has)).go(place)


def cases(*rows):
    """Expand each row into one test case for each of its die faces."""
    return [(place, face, *rest) for place, faces, *rest in rows for face in faces]


@pytest.mark.parametrize(
    ("place", "face", "gift"),
    cases(
        ("village", (4, 5, 6), {"squire": 1}),
        ("inn", (1, 2), {"squire": 1}),
        ("inn", (3, 4), {"mission": 1}),
        ("inn", (5, 6), {"gold": 1}),
        *(("castle", (pips,), {"points": pips}) for pips in (1, 2, 3, 4)),
        ("castle", (5,), {"permit": 1}),
        ("castle", (6,), {"crest": 1}),
    ),
)
def test_gifts_are_automatic(place, face, gift):
    table = enter(place).roll(face)
    assert (table[0].has, table[0].phase) == (gift, Rolling())


@pytest.mark.parametrize(
    ("place", "face", "task", "repeats", "reward"),
    cases(
        ("gold_mine", (1, 2), "jumping_jacks", 7, "gold"),
        ("gold_mine", (5, 6), "claps", 9, "gold"),
        ("coal_mine", (3, 4), "squats", 4, "coal"),
        ("coal_mine", (5, 6), "swallow", 1, "coal"),
        ("market", (1, 2), "ear", 1, "food"),
        ("market", (4,), "dog", 3, "food"),
        ("market", (5,), "cat", 3, "food"),
    ),
)
def test_a_task_earns_its_token(place, face, task, repeats, reward):
    table = enter(place).roll(face)
    assert (table[0].phase.exercise, table.exercise().repeats) == (task, repeats)
    assert table.do("done")[0].has == {reward: 1}


@pytest.mark.parametrize(
    ("place", "face", "price", "reward"),
    cases(
        ("gold_mine", (3, 4), "food", "gold"),
        ("coal_mine", (1, 2), "permit", "coal"),
        ("market", (3,), "gold", "food"),
        ("village", (1, 2, 3), "gold", "horse"),
    ),
)
class TestAPayment:
    def test_is_handed_over(self, place, face, price, reward):
        assert enter(place, **{price: 1}).roll(face).do("pay")[0].has == {reward: 1}

    def test_may_be_passed(self, place, face, price, reward):
        assert enter(place, **{price: 1}).roll(face).do("pass")[0].has == {price: 1}

    def test_is_not_offered_to_one_who_cannot_make_it(self, place, face, price, reward):
        table = enter(place).roll(face)
        assert table[0].story[-1] == LeftEmptyHanded(0, Reason.CANNOT_PAY, (price,))
        assert table.verbs() == {"roll"}


@pytest.mark.parametrize(
    ("place", "face", "card"), [("castle", 6, "crest"), ("castle", 5, "permit"), ("village", 1, "horse")]
)
def test_a_card_already_held_is_not_given_offered_or_charged_for(place, face, card):
    table = enter(place, gold=1, **{card: 1}).roll(face)
    assert table[0].has == {"gold": 1, card: 1}
    assert table[0].story[-1] == LeftEmptyHanded(0, Reason.ALREADY_HELD, (card,))


class TestATask:
    def test_may_be_passed_and_then_earns_nothing(self):
        table = enter("gold_mine").roll(1).do("pass")
        assert (table[0].has, table[0].effort) == ({}, Effort(passed=1))

    def test_is_credited_with_its_nominal_seconds(self):
        assert enter("gold_mine").roll(1).wait(60).do("done")[0].effort == Effort(confirmed=1, seconds=9)

    def test_that_is_counted_cannot_be_confirmed_until_the_count_ends(self):
        table = Table("SG", counting=True).go("gold_mine").roll(1)
        prompt = table[0].prompt
        assert table.wait(4 + 9 - 0.1).verbs() == {"pass"}
        assert table.wait_until(4 + 9).verbs() == {"done", "pass"}
        assert (table.events, table[0].prompt) == ((Counted(0),), prompt)


class TestASale:
    def test_is_of_any_one_card_or_token_but_gold(self):
        table = enter("market", gold=1, sword=1, points=3).roll(6)
        assert table.items() == {"sword", "points"}
        assert table.do("sell", item="points")[0].has == {"gold": 2, "sword": 1, "points": 2}

    def test_may_be_passed(self):
        assert enter("market", food=1).roll(6).do("pass")[0].has == {"food": 1}

    def test_needs_something_to_sell(self):
        assert enter("market", gold=1).roll(6)[0].story[-1] == LeftEmptyHanded(0, Reason.NOTHING_TO_SELL)


class TestTheForge:
    def test_has_no_die_and_takes_a_gold_and_a_coal_for_armour_or_a_sword(self):
        table = enter("forge", gold=2, coal=1)
        assert (table.verbs(), table.items()) == ({"buy", "pass"}, {"armour", "sword"})
        assert table.do("buy", item="sword")[0].has == {"gold": 1, "sword": 1}
        assert table.verbs() == {"roll"}

    def test_sells_both_pieces_to_one_who_can_pay_twice(self):
        table = enter("forge", gold=2, coal=2).do("buy", item="armour")
        assert table.items() == {"sword"}
        assert table.do("buy", item="sword")[0].has == {"armour": 1, "sword": 1}

    def test_may_be_passed(self):
        assert enter("forge", gold=1, coal=1).do("pass")[0].has == {"gold": 1, "coal": 1}

    def test_says_what_is_lacking(self):
        assert enter("forge", gold=1)[0].story[-1] == LeftEmptyHanded(0, Reason.CANNOT_PAY, ("coal",))

    def test_has_nothing_for_one_who_holds_both(self):
        table = enter("forge", gold=1, coal=1, armour=1, sword=1)
        assert table[0].story[-1].reason is Reason.ALREADY_HELD


class TestTraining:
    def test_costs_exactly_ten_points(self):
        assert Table("S#", player(points=13)).do("train")[0].has == {"training": 1, "points": 3}

    def test_is_possible_out_of_turn_and_leaves_the_turn_alone(self):
        table = Table("S#", player(), player(points=10)).roll(1).do("train", by=1)
        assert (table[1].has, table.routes(by=0)) == ({"training": 1}, {"1,0"})

    def test_is_possible_in_the_middle_of_a_turn(self):
        assert Table("S#", player(points=10)).roll(1).do("train").routes() == {"1,0"}

    @pytest.mark.parametrize("has", [{"points": 9}, {"points": 10, "training": 1}])
    def test_needs_ten_points_and_room_for_the_card(self, has):
        with pytest.raises(IllegalActionError):
            Table("S#", player(**has)).do("train")
