"""Models for the teacher's own questions. They may hold names, so no game or log has their text."""

import logging

from django.conf import settings
from django.db import models

from classroom.models.damage import DAMAGE
from game import storage
from game.riddles.own import Question

logger = logging.getLogger(__name__)


class StoredQuestions(models.Model):
    stored_questions = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def questions(self) -> tuple[Question, ...]:
        questions: tuple[Question, ...] = storage.load(tuple[Question, ...], self.stored_questions)
        return questions


class QuestionSet(StoredQuestions):
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="question_sets")
    name = models.CharField(max_length=60)

    class Meta:
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return f"question set {self.pk}"


class LessonQuestions(StoredQuestions):
    """A set as it stood when a lesson began, so that editing it changes no riddle. It goes with either."""

    session = models.OneToOneField("Session", models.CASCADE, related_name="lesson_questions")
    question_set = models.ForeignKey(QuestionSet, models.CASCADE, related_name="lessons")

    def __str__(self) -> str:
        return f"lesson questions {self.pk}"

    @classmethod
    def of(cls, session: int) -> tuple[Question, ...]:
        """Return a lesson's questions. It has none if they are deleted or damaged, and must still open."""
        copy = cls.objects.filter(session=session).first()
        try:
            return copy.questions if copy else ()
        except DAMAGE:
            logger.error("The questions of session %s are damaged.", session)
            return ()
