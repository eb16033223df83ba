"""Reading, saving and changing a class's list."""
# ruff: noqa: RUF001 - Ukrainian is not a misspelling of Latin.

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from classroom.imports.rosters import Cause
from classroom.models import SchoolClass
from tests.classroom.desk import add_class, listed
from tests.support.database import every_row

REGISTER = "Lp.;Nazwisko;Imię;PESEL\n1;Brzoza;Łucja;19210112345\n2;Kruk;Zofia;19220254321\n3;Nowak;Zofia;19230311111\n"  # noqa: E501


def upload(client, data, **answer):
    return client.post("/classes/read/", {"file": SimpleUploadedFile("2b.csv", data), **answer})


def test_a_preview_has_first_names_only_and_stores_nothing(owner, outsider):
    owner.get("/sessions/")  # The day's first request renews the log-in.
    before = every_row()
    for page in (upload(owner, REGISTER.encode("cp1250")), owner.post("/classes/read/", {"text": REGISTER})):
        assert page.context["names"] == ("Łucja", "Zofia K.", "Zofia N.")
        assert not any(secret in page.text for secret in ("Brzoza", "Kruk", "19210112345"))
        assert "no-store" in page.headers["Cache-Control"]
    assert every_row() == before


def test_a_doubt_is_asked_with_nothing_in_a_field_and_the_answer_is_obeyed(owner):
    unknown = b"Xavo Quill\nBrin Dask\n"
    question = upload(owner, unknown)
    assert [option.names for option in question.context["doubt"].options] == [
        ("Xavo", "Brin"),
        ("Quill", "Dask"),
    ]
    assert "<input" not in question.text
    assert upload(owner, unknown, surname_first="True").context["names"] == ("Quill", "Dask")
    assert upload(owner, unknown, surname_first="False").context["names"] == ("Xavo", "Brin")


@pytest.mark.parametrize(
    ("data", "answer", "cause"),
    [
        (b"", {}, Cause.EMPTY),
        (b"%PDF-1.7", {}, Cause.PDF),
        (b"Jan\n" * 201, {}, Cause.TOO_MANY),
        (b"Jan\n", {"column": "first"}, Cause.NOT_A_LIST),
        (b"Jan\n", {"encoding": "rot13"}, Cause.NOT_A_LIST),
    ],
    ids=["empty", "pdf", "too many", "nonsense for an answer", "unknown encoding"],
)
def test_a_refusal_names_its_cause(owner, data, answer, cause):
    assert str(cause.label) in upload(owner, data, **answer).text


def test_garbled_letters_get_their_row_and_a_choice_of_spellings(owner):
    data = "Imię;Nazwisko\nMichał;Kruk\nStaś;Brzoza\n".encode("iso8859-2")
    page = upload(owner, data)
    assert all(words in page.text for words in ("row 3", 'id="spellings" open', "Michał, Staś"))
    assert not any(words in page.text for words in ("<input", "Brzoza"))
    assert upload(owner, data, encoding=page.context["spellings"][0].encoding).context["names"] == (
        "Michał",
        "Staś",
    )


def test_letters_that_no_encoding_repairs_have_to_be_corrected(owner):
    page = owner.post("/classes/read/", {"text": "Ola\nMa¶ka"})
    assert all(words in page.text for words in ("row 2", "Correct that name"))
    assert 'id="spellings"' not in page.text


def test_a_preview_offers_other_spellings_only_if_the_encoding_was_guessed(owner):
    text = "First name\nJürgen\nSøren\n"
    assert "Do the letters look wrong?" in upload(owner, text.encode("cp1252")).text
    assert "Do the letters look wrong?" not in upload(owner, text.encode()).text


def test_saving_keeps_the_corrected_names_and_leaves_out_emptied_ones(owner):
    saved = add_class(owner, " Łucja ", "", "Zofia  K.", "Anna Maria", "Jan 2")
    assert listed(saved) == ["Łucja", "Zofia K.", "Anna Maria", "Jan 2"]


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["Jan", "Zofia Kowalska"], "seems to have a surname"),
        (["Jan", "Jan Lis."], "seems to have a surname"),
        (["Jan", "JAN"], "Two pupils are called"),
        (["Jan", "x" * 21], "20 letters at most"),
        ([""], "no pupils in it"),
        ([f"Jan {n}" for n in range(201)], "more than 200"),
    ],
)
def test_a_faulty_preview_comes_back_whole_and_saves_nothing(owner, names, words):
    page = owner.post("/classes/new/", {"name": "2b", "names": names})
    assert words in page.text
    assert page.context["names"] == names
    assert not SchoolClass.objects.exists()


def test_a_form_sent_twice_makes_one_class_but_a_colleague_may_use_its_name(owner, outsider):
    add_class(owner, "Jan")
    assert "already have a class" in owner.post("/classes/new/", {"name": "2B", "names": ["Jan"]}).text
    add_class(outsider, "Jan")
    assert SchoolClass.objects.count() == 2


def test_a_list_read_again_adds_only_the_newcomers(owner, outsider):
    saved = add_class(owner, "Jan", "Iga")
    again = {"text": "Jan\nIga\nOla", "school_class": saved.pk}
    assert owner.post("/classes/read/", again).context["changes"].listed == ["Jan", "Iga"]
    assert outsider.post("/classes/read/", again).status_code == 404
    owner.post(f"/classes/{saved.pk}/add/", {"name": "2b", "names": ["Jan", "Iga", "Ola"]})
    assert listed(saved) == ["Jan", "Iga", "Ola"]


def read_into(client, saved, text):
    return client.post("/classes/read/", {"text": text, "school_class": saved.pk})


def save_into(client, saved, *names, **more):
    return client.post(f"/classes/{saved.pk}/add/", {"name": "2b", "names": names, **more})


def test_a_preview_shows_the_rows_left_out_as_text_and_with_no_surname(owner):
    text = "Imię;Nazwisko;Rola\nOla;Lis;uczeń\nEwa;Brzoza;rodzic\n<b>;Kruk;gość"
    page = owner.post("/classes/read/", {"text": text})
    assert all(
        words in page.text for words in ("Row 3", "Ewa B.", 'data-name="Ewa"', 'data-name="&lt;b&gt;"')
    )
    assert not any(words in page.text for words in ("Brzoza", "Kruk"))


def test_a_first_name_of_two_words_is_saved_and_corrected(owner):
    saved = add_class(owner, *upload(owner, "Imię;Nazwisko\nSai Kirn;Rao".encode()).context["names"])
    owner.post(f"/listed/{saved.pupils.get().pk}/", {"name": "Sai Kiran"})
    assert listed(saved) == ["Sai Kiran"]


def test_a_list_read_again_shows_who_is_new_and_who_has_left_and_deletes_nobody(owner):
    saved = add_class(owner, "Мар'яна", "Iga")
    page, iga = read_into(owner, saved, "МАР’ЯНА\nOla"), saved.pupils.last()
    assert (page.context["changes"].new, page.context["changes"].left) == (["Ola"], [iga])
    assert f'href="/listed/{iga.pk}/delete/"' in page.text
    assert save_into(owner, saved, "Iga", "Ewa", compare="").context["changes"].new == ["Ewa"]
    save_into(owner, saved, "Мар’яна", "Ola")
    assert listed(saved) == ["Мар'яна", "Iga", "Ola"]


def test_a_second_jan_is_asked_about_and_the_first_keeps_his_lessons(lesson, owner):
    saved = add_class(owner, "Jan", "Iga")
    room, jan = lesson(school_class=saved.pk), saved.pupils.first()
    room.start("Jan")
    room.teacher.order("end")
    page = read_into(owner, saved, "Jan Mazur\nIga Lis\nJan Nowak")
    names, [doubt] = page.context["names"], page.context["changes"].doubts
    assert (doubt.child, doubt.candidates) == (jan, ["Jan M.", "Jan N."])
    for unanswered in ({}, {f"same-{jan.pk}": "Iga"}):
        assert "which child is which" in save_into(owner, saved, *names, **unanswered).text
        assert listed(saved) == ["Jan", "Iga"]
    for _click in range(2):
        assert save_into(owner, saved, *names, **{f"same-{jan.pk}": "Jan N."}).status_code == 302
    assert listed(saved) == ["Jan N.", "Iga", "Jan M."]
    assert jan.seats.get().name == "Jan N."


@pytest.mark.parametrize(
    ("before", "given", "answers", "after"),
    [
        (["Jan N."], ["Jan"], [], None),
        (["Michal"], ["Michał"], [], None),
        (["Jan N."], ["Jan"], ["Jan"], ["Jan"]),
        (["Jan N."], ["Jan"], ["-"], ["Jan N.", "Jan"]),
        (["Jan N.", "Jan M."], ["Jan"], ["Jan", "Jan"], None),
        (["Jan N.", "Jan M."], ["Jan"], ["-", "Jan"], ["Jan N.", "Jan"]),
        (["Jan N.", "Jan M."], ["Jan N.", "Jan K.", "Jan M."], [], ["Jan N.", "Jan M.", "Jan K."]),
        (["Jan"], ["Jan", "Jan 2"], ["Jan 2"], ["Jan 2", "Jan"]),
        (["Jan"], ["Jan", "Jan 2"], [], ["Jan", "Jan 2"]),
    ],
)
def test_a_name_that_may_be_a_listed_childs_is_saved_only_as_the_teacher_says(
    owner, before, given, answers, after
):
    saved = add_class(owner, *before)
    chosen = {f"same-{child.pk}": name for child, name in zip(saved.pupils.all(), answers, strict=False)}
    page = save_into(owner, saved, *given, **chosen)
    assert (page.status_code, listed(saved)) == ((302, after) if after else (200, before))


def test_a_class_and_its_pupils_can_be_renamed(owner):
    saved = add_class(owner, "Zofia", "Iga")
    page = f"/listed/{saved.pupils.first().pk}/"
    for wrong in ("iga", "Zofia Kruk", "\u200b"):
        assert owner.post(page, {"name": wrong}).context["form"].errors
    owner.post(page, {"name": "Zosia"})
    owner.post(f"/classes/{saved.pk}/rename/", {"name": "3b"})
    assert (SchoolClass.objects.get().name, listed(saved)) == ("3b", ["Zosia", "Iga"])


def test_every_change_to_a_list_gives_its_open_session_a_new_version(lesson, owner):
    saved = add_class(owner, "Jan")
    room, jan = lesson(school_class=saved.pk), saved.pupils.get()
    for page in (f"/classes/{saved.pk}/add/", f"/listed/{jan.pk}/", f"/listed/{jan.pk}/delete/"):
        before = room.session.version
        owner.post(page, {"name": "Janek", "names": ["Iga"]})
        assert room.session.version > before
