"""Shortcuts that bring a pawn to a riddle and answer it."""

from game import phases, storage
from game.riddles.own import Question


def begin(room, *names):
    tablets = room.start(*names)
    room.sit_out_stage()
    return tablets


def reach_a_gate(room, tablet, pawn=0):
    room.arrange(pawn, at="3,1", phase=phases.Moving((1,)))
    assert "refused" not in tablet.tap("move", path=["gold_mine"])
    return room.state().pawns[pawn].phase.riddle


def solve(room, tablet, marks, pawn=0):
    """Answer riddles rightly (+) or wrongly (-) at the first try, and return their steps."""
    steps = []
    for mark in marks:
        riddle = reach_a_gate(room, tablet, pawn)
        choice = riddle.right if mark == "+" else (riddle.right + 1) % len(riddle.choices)
        assert "refused" not in tablet.tap("answer", choice=choice)
        steps.append(riddle.step)
    return steps


def add_set(client, name="<b>Rivers</b>"):
    questions = (Question("</script>Longest?", ("Wisła",), ("Odra", "=1+1")),)
    return client.teacher.question_sets.create(name=name, stored_questions=storage.dump(questions))
