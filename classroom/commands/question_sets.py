"""Saving a teacher's own questions, and taking them out of a lesson."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from django.db import transaction
from django.db.models import Q

from classroom.models import DAMAGE, LessonQuestions, QuestionSet, Status
from classroom.refusals import RefusalError
from classroom.store import scrubbing
from classroom.store.transaction import writing
from game import steering, storage
from game.riddles.own import Question


@transaction.atomic
def save(question_set: QuestionSet, name: str, questions: Sequence[Question]) -> None:
    """Save a set, and have the text that it replaces erased from the database's files."""
    if question_set.pk:
        scrubbing.scrub_on_commit()
    question_set.name, question_set.stored_questions = name, storage.dump(tuple(questions))
    question_set.save()


def is_in_play(question_set: QuestionSet) -> bool:
    """Return whether a lesson that has begun, and can still go on, has its own copy of this set."""
    can_go_on = ~Q(session__status=Status.ENDED) | Q(session__is_stopped=True)
    return question_set.lessons.filter(can_go_on).exists()


def take_out_of(session: int) -> None:
    """Delete a lesson's copy of its questions. Call it in a step of a deletion, which locks that session.

    A game that can still be played goes on with no topic. A damaged one is left as it is.
    """
    was_there, _ = LessonQuestions.objects.filter(session=session).delete()
    if not was_there:
        return
    with suppress(RefusalError, *DAMAGE), writing(session, "drop_topic") as write:
        if write.status != Status.ENDED or write.session.is_stopped:
            for table, state in write.states.items():
                if not state.over:
                    write.play(table, partial(steering.drop_topic, now=write.now), steer="drop_topic")
