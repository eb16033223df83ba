import pytest

from game.errors import IllegalActionError
from game.events import PRIVATE, LiftGiven, Moved, QuestBegan, Rode
from game.exercises import Use
from game.phases import Resting, Visiting
from game.rules import Ending, Setup
from tests.game.table import TOGETHER, Table, kit, player

REST = 25
AT_RANDOM, FURTHEST_BEHIND = 1, 2


def with_a_knight(*classmates, **rules):
    rules = {"pace": TOGETHER, "ending": Ending.ALL, "quests": True, "rest": REST} | rules
    return Table("I#S##C", player(**kit()), *classmates or [player()], **rules)


def quest(table, *dice):
    return table.wait(REST).do("done", *dice, by=0)


def lifts(table):
    return [index for index, pawn in enumerate(table.state.pawns) if pawn.lift]


def test_a_knight_rests_and_takes_quests_by_turns():
    table = with_a_knight().wait(REST - 1)
    assert (table[0].phase, table.verbs()) == (Resting(until=REST), set())
    table.wait(1)
    assert (table.exercise().use, table.verbs()) == (Use.QUEST, {"done", "pass"})
    assert table.events == (QuestBegan(0, table[0].phase.exercise),)
    assert table.wait(30).do("done", FURTHEST_BEHIND)[0].phase == Resting(until=REST + 30 + REST)


def test_without_quests_a_knight_just_rests():
    assert with_a_knight(quests=False).wait(1000)[0].phase == Resting(until=None)


def test_with_every_quest_switched_off_a_knight_just_rests():
    table = with_a_knight(switched_off=Setup().exercises_for[Use.QUEST])
    assert table.wait(1000)[0].phase == Resting(until=None)


def test_a_knight_is_sent_on_every_quest_in_time():
    table = with_a_knight()
    taken = set()
    for _ in range(40):
        taken.add(table.wait(REST)[0].phase.exercise)
        table.do("pass")
    assert taken == set(Setup().exercises_for[Use.QUEST])


def test_a_passed_quest_earns_no_lift():
    table = with_a_knight().wait(REST).do("pass")
    assert (lifts(table), table[0].phase) == ([], Resting(until=2 * REST))


class TestALift:
    def test_mostly_goes_to_whoever_is_furthest_behind(self):
        table = with_a_knight(player(crest=1), player(points=5), player(points=2))
        assert lifts(quest(table, FURTHEST_BEHIND)) == [3]

    def test_sometimes_goes_at_random(self):
        assert lifts(quest(with_a_knight(player(), player(crest=1)), AT_RANDOM, 2)) == [2]

    def test_goes_only_to_a_classmate_who_has_none(self):
        table = quest(with_a_knight(player(), player(crest=1)), FURTHEST_BEHIND)
        assert lifts(quest(table, FURTHEST_BEHIND)) == [1, 2]
        assert not quest(table).told(LiftGiven)
        assert (table[0].quests, table[0].lifts_given) == (3, 2)

    def test_is_told_only_to_its_giver_and_taker(self):
        table = quest(with_a_knight(player(), player(crest=1)), FURTHEST_BEHIND)
        assert [LiftGiven(0, 1) in pawn.story for pawn in table.state.pawns] == [True, True, False]
        assert LiftGiven in PRIVATE

    def test_is_one_ride_to_any_place_in_place_of_a_roll(self):
        table = quest(with_a_knight(), FURTHEST_BEHIND)
        assert [(a.do, a.place) for a in table.legal(by=1)] == [
            ("roll", None),
            ("ride", "castle"),
            ("ride", "inn"),
        ]
        table.do("ride", place="castle", by=1)
        assert (table[1].at, table[1].phase, table[1].lift) == ("castle", Visiting(), False)

    def test_looks_like_a_plain_move_to_everyone_else(self):
        table = quest(with_a_knight(), FURTHEST_BEHIND).do("ride", place="castle", by=1)
        assert table.told(PRIVATE) == [Rode(1, "castle")]
        assert table.told(Moved) == [Moved(1, ("3,0", "4,0", "castle"))]

    def test_does_not_spare_the_gate(self):
        table = quest(with_a_knight(gates=True), FURTHEST_BEHIND).do("ride", place="inn", by=1)
        assert table.exercise(1).place == "inn"

    def test_may_be_kept_for_later(self):
        table = quest(with_a_knight(), FURTHEST_BEHIND).roll(1, by=1)
        assert table.verbs(by=1) == {"move"}
        assert table.move("1,0", by=1).verbs(by=1) == {"roll", "ride"}

    def test_is_needed_for_a_ride(self):
        with pytest.raises(IllegalActionError):
            with_a_knight().do("ride", place="inn", by=1)
