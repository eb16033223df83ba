"""Reads a teacher's own questions in any common layout, and names each row that cannot be used."""

from classroom.imports.questions.checks import Draft, problems_of
from classroom.imports.questions.problems import LeftOut, Problem, QuestionsError
from classroom.imports.questions.reader import Reading, read_questions

__all__ = ["Draft", "LeftOut", "Problem", "QuestionsError", "Reading", "problems_of", "read_questions"]
