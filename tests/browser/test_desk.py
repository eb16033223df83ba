"""Follow a class through the teacher's pages, from importing its list to deleting it."""

import csv
from collections import Counter

from playwright.sync_api import expect

from game.actions import Action, Verb
from game.phases import Exercising
from tests.browser.inspection import pages_in_print
from tests.browser.school import TABLET, control
from tests.support.waiting import until

REGISTER = """Klasa 2b;;;

Lp.;Nazwisko;Imię;PESEL
1;BRZOZOWSKA;ŁUCJA;19210112345
2;Kruczkowska;Zofia;19220254321
3;Niedzielska;Zofia;19230311111
"""
SECRETS = ("BRZOZOWSKA", "Brzozowska", "Kruczkowska", "Niedzielska", "19210112345", "dziennik")
UNKNOWN_NAMES = "Xavo Quill\nBrin Dask"


def choose_file(page, data):
    page.set_input_files("#file", {"name": "dziennik.csv", "mimeType": "text/csv", "buffer": data})


def previewed(page):
    expect(page.locator("[name=names]").first).to_be_visible()
    return [field.input_value() for field in page.locator("[name=names]").all()]


def save_class(page, name):
    page.fill("[name=name]", name)
    control(page, "save").click()
    expect(page.locator("h1")).to_have_text(name)


def close_lesson(school):
    school.order("close")
    until(lambda: school.server.state().bell_has_rung, "the closing")
    school.sit_out_stage()
    school.teacher.wait_for_url("**/summary/")


def play_lesson(school, answers):
    """Play until each child has given these answers to exercises. Return their seconds and deeds."""
    school.read_code()
    tablets = {name: school.join_from_list(name, school.open(TABLET)) for name in answers}
    school.start()
    school.sit_out_opening()
    seconds = Counter()
    for pawn, (name, verbs) in enumerate(answers.items()):
        for verb in verbs:
            while not isinstance(phase := school.server.state().pawns[pawn].phase, Exercising):
                school.play(tablets[name], pawn)
            school.play(tablets[name], pawn, lambda _state, pawn, verb=verb: Action(pawn, verb))
            seconds[name] += (
                school.server.state().setup.exercises[phase.exercise].seconds if verb is Verb.DONE else 0
            )
    close_lesson(school)
    school.server.sit_out_ceremony()
    for tablet in tablets.values():
        expect(tablet.locator(".honour .deed").first).to_be_visible()
    deeds = {name: tablet.locator(".honour .deed").first.inner_text() for name, tablet in tablets.items()}
    for tablet in tablets.values():
        tablet.close()
    return seconds, deeds


def check_reports(page, answers, seconds, deeds):
    played = {
        name: [str(verbs.count(Verb.DONE)), str(verbs.count(Verb.PASS)), f"{seconds[name] / 60:.1f}"]
        for name, verbs in answers.items()
    }
    shown = {
        row.locator(".name").inner_text(): [
            row.locator(cell).inner_text() for cell in (".confirmed", ".passed", ".minutes")
        ]
        for row in page.locator("tr[data-pawn]").all()
    }
    assert shown == played
    expect(page.locator(".chart rect").first).to_be_visible()
    assert pages_in_print(page) == 1

    with page.expect_download() as download:
        page.get_by_role("link", name="Download for Excel").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        _header, *rows = csv.reader(file, delimiter=";")
    assert {row[0].lstrip("'"): [*row[3:5], row[5].replace(",", ".")] for row in rows} == played

    page.get_by_role("link", name="Print the diplomas").click()
    expect(page.locator("body[data-printed]")).to_be_attached()
    expect(page.locator(".diploma .name")).to_have_text(list(answers))
    expect(page.locator(".diploma .deed")).to_have_text(list(deeds.values()))
    assert pages_in_print(page) == pages_in_print(page, landscape=True) == len(answers)


def test_a_class_is_imported_plays_twice_and_is_deleted(school):
    page, server = school.teacher, school.server
    page.add_init_script("window.print = () => document.body.setAttribute('data-printed', '')")
    page.goto(school.url)
    page.get_by_role("link", name="Add a class").click()
    choose_file(page, REGISTER.encode("cp1250"))
    assert previewed(page) == ["Łucja", "Zofia K.", "Zofia N."]
    page.get_by_label("Pupil 3").fill("=1+1")
    save_class(page, "Słoneczka")

    page.get_by_role("link", name="First session").click()
    page.check('[name=minutes][value="15"]')
    control(page, "create").click()
    first = {"Łucja": [Verb.DONE], "Zofia K.": [Verb.PASS]}
    check_reports(page, first, *play_lesson(school, first))

    page.goto(school.url)
    control(page, "again").click()
    second = {"=1+1": [Verb.DONE], "Łucja": []}
    check_reports(page, second, *play_lesson(school, second))
    assert server.state().setup.rules.minutes == 15

    page.goto(f"{school.url}/classes/1/")
    expect(page.locator(".kingdom .built")).to_have_count(2)
    assert server.still_holds("Łucja", "Zofia K.", *SECRETS) == ["Łucja", "Zofia K."]
    page.get_by_role("link", name="Łucja").click()
    expect(page.locator("#lessons .confirmed")).to_have_text(["0", "1"])
    page.get_by_role("link", name="Delete").click()
    expect(page.locator(".losses time")).to_have_count(2)
    control(page, "delete").click()
    expect(page.locator(".by-lesson .name")).to_have_text(["Zofia K.", "=1+1"])
    assert server.still_holds("Łucja", "Zofia K.") == ["Zofia K."]
    page.get_by_role("link", name="Delete the class").click()
    control(page, "delete").click()
    page.wait_for_url("**/sessions/")
    assert server.still_holds("Zofia", "=1+1", "Słoneczka") == []


def test_the_preview_asks_refuses_and_loses_nothing(school):
    page = school.teacher
    page.goto(school.url)
    page.get_by_role("link", name="Add a class").click()
    choose_file(page, b"Jan\n" * 300_000)
    expect(page.get_by_role("alert")).to_contain_text("larger than 1 MB")
    expect(control(page, "save")).to_be_hidden()

    choose_file(page, UNKNOWN_NAMES.encode())
    page.locator(".answers li", has_text="Quill").get_by_role("button").click()
    assert previewed(page) == ["Quill", "Dask"]
    page.get_by_role("button", name="Are these surnames?").click()
    expect(page.get_by_label("Pupil 1")).to_have_value("Xavo")

    page.get_by_label("Pupil 2").fill("Xavo")
    page.fill("[name=name]", "2b")
    control(page, "save").click()
    expect(page.get_by_role("alert")).to_contain_text("Two pupils are called")
    page.get_by_label("Pupil 2").fill("Brin")
    save_class(page, "2b")

    page.goto(f"{school.url}/sessions/new/")
    page.select_option("#class", label="2b")
    expect(page.locator("[name=children]")).to_have_value("2")


def test_the_export_is_named_for_the_teachers_own_day(school, prepared):
    with school.teachers_client() as client:
        dashboard = client.create_session(preset="whiteboard")
        dashboard.order("start")
        dashboard.order("end")
    school.server.sql("UPDATE classroom_session SET created_at = '2099-02-28 23:30:00'")
    page = school.teacher = school.open(TABLET, timezone_id="Europe/Warsaw")
    school.log_in(prepared.cookies)
    page.goto(f"{school.url}/sessions/1/summary/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download for Excel").click()
    assert download.value.suggested_filename == "rycerze-2099-03-01.csv"


def test_the_new_session_form_says_when_it_has_no_estimate(school):
    page = school.teacher
    page.goto(f"{school.url}/sessions/new/")
    expect(page.locator("#plan [data-suggested]")).to_be_attached()
    page.route("**/plan/**", lambda route: route.abort("connectionrefused"), times=1)
    page.fill("[name=children]", "12")
    expect(page.locator("#plan")).to_contain_text("There is no estimate")
    page.fill("[name=children]", "13")
    expect(page.locator("#plan [data-suggested]")).to_be_attached()
