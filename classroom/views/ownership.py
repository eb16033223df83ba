"""Look-ups for the teacher's pages. Each returns only the logged-in teacher's own, or raises `Http404`."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from classroom.models import ListedPupil, Pupil, QuestionSet, SchoolClass, Session, Teacher


def teacher(request: HttpRequest) -> Teacher:
    if not isinstance(request.user, Teacher):
        raise Http404
    return request.user


def first_teacher(request: HttpRequest) -> Teacher:
    if not teacher(request).is_first:
        raise Http404
    return teacher(request)


def session(request: HttpRequest, pk: int) -> Session:
    return get_object_or_404(teacher(request).sessions, pk=pk)


def school_class(request: HttpRequest, pk: int) -> SchoolClass:
    return get_object_or_404(teacher(request).classes, pk=pk)


def question_set(request: HttpRequest, pk: int) -> QuestionSet:
    return get_object_or_404(teacher(request).question_sets, pk=pk)


def listed_pupil(request: HttpRequest, pk: int) -> ListedPupil:
    return get_object_or_404(ListedPupil, pk=pk, school_class__teacher=teacher(request))


def pupil(request: HttpRequest, pk: int) -> Pupil:
    return get_object_or_404(Pupil, pk=pk, session__teacher=teacher(request))
