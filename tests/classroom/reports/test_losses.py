"""The pages that say what a deletion will take."""

import re

import pytest

from classroom.models import Teacher
from tests.classroom.desk import add_class, finish


@pytest.fixture
def rooms(lesson, owner, clock):
    """Two lessons of one class on two days. Ola played in the first only, and so did a guest."""
    saved, rooms = add_class(owner, "Jan", "Ola", name="<i>2b"), []
    for names in (["Jan", "Ola", "<b>Tom"], ["Jan"]):
        clock.advance(24 * 60 * 60)
        rooms.append(room := lesson(school_class=saved.pk))
        room.start(*names)
        finish(room)
    return rooms


def asked(client, path):
    """Return a deletion page's text, and the dates of the sessions that it names."""
    text = client.get(path).text
    assert not re.search("<i>2b|<b>Tom", text)
    return text, re.findall(r'<time datetime="([^"]+)"', text)


def dates(*rooms):
    return [room.session.created_at.isoformat() for room in rooms]


@pytest.mark.parametrize("path", ["/listed/{0.listed_id}/delete/", "/pupils/{0.pk}/delete/"])
def test_a_listed_childs_page_names_their_class_settings_and_lessons(rooms, owner, path):
    first, second = rooms
    for name, other, lessons in (("Jan", "Ola", dates(second, first)), ("Ola", "Jan", dates(first))):
        text, shown = asked(owner, path.format(first.session.pupils.get(name=name)))
        assert (shown, f"“{name}”" in text, f"“{other}”" in text) == (lessons, True, False)
        assert "class “&lt;i&gt;2b”" in text
        assert all(words in text for words in ("The child’s settings", "badges", "their step"))


def test_a_guests_page_names_one_lesson_and_no_list(rooms, owner):
    text, shown = asked(owner, f"/pupils/{rooms[0].session.pupils.get(listed=None).pk}/delete/")
    assert (shown, "on the list" in text, "The child’s settings" in text) == (dates(rooms[0]), False, True)


def test_a_sessions_page_names_its_date_children_and_building(rooms, owner):
    text, shown = asked(owner, f"/sessions/{rooms[0].pk}/delete/")
    assert (shown, "Jan, Ola, &lt;b&gt;Tom" in text, "kingdom" in text) == (dates(rooms[0]), True, True)


def test_a_classs_page_names_its_children_guests_sessions_and_kingdom(rooms, owner):
    text, shown = asked(owner, f"/classes/{rooms[0].session.school_class_id}/delete/")
    assert shown == dates(*reversed(rooms))
    assert all(words in text for words in ("Jan, Ola", "&lt;b&gt;Tom", "steps and badges", "Its kingdom"))


def test_an_accounts_page_counts_its_classes_and_names_none(rooms, owner, outsider):
    Teacher.objects.filter(pk=outsider.teacher.pk).update(is_first=True)
    text, shown = asked(outsider, f"/teachers/{owner.teacher.pk}/delete/")
    assert ("settings: 1" in text, "results: 2" in text, "i&gt;2b" in text, shown) == (True, True, False, [])
