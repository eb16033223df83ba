"""The export for Excel."""

from tests.classroom.desk import add_class, exercise, exported, report


def test_the_export_suits_a_polish_excel_and_names_stay_text(lesson, owner):
    names = ["Łucja", "=1+1", "+48", "-1", "@a", "1-2", 'a;"b', "<b>"]
    room = lesson(school_class=add_class(owner, "Łucja", name='2"b;ż').pk)
    lucja, *_others = room.start(*names)
    room.sit_out_stage()
    exercise(room, 0, lucja)
    file = report(room, "export.csv")
    assert file.content.startswith(b"\xef\xbb\xbf")
    assert file.headers["Content-Disposition"].startswith("attachment; filename*=utf-8''rycerze-2b%C5%BC-")
    rows = exported(room)
    assert [row["Pupil"] for row in rows] == ["Łucja", "'=1+1", "'+48", "'-1", "'@a", "'1-2", 'a;"b', "'<b>"]
    assert (rows[0]["Exercises confirmed"], rows[0]["Minutes confirmed"]) == ("1", "0,2")


def test_an_export_for_a_day_that_is_no_date_is_refused(lesson, owner):
    assert owner.get(f"/sessions/{lesson().pk}/export.csv?day=2027-02-30").status_code == 400
