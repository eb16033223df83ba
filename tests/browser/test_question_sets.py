"""Make a set of questions by uploading, pasting and typing, and inspect its pages with the longest texts."""

import json

from playwright.sync_api import expect

from tests.browser.inspection import AT_THE_DESK
from tests.browser.school import control

LONGEST = f"{'W' * 120};{'Ш' * 75};{'W' * 75};{'wrong ' * 12};<b>\nKto rży, a kto muczy?\n"


def upload(page):
    page.set_input_files("#file", {"name": "quiz.csv", "mimeType": "text/csv", "buffer": LONGEST.encode()})
    expect(page.locator("#left-out li")).to_have_count(1)


def test_a_set_is_uploaded_pasted_typed_and_corrected(school, inspector):
    page = school.teacher
    page.goto(f"{school.url}/sessions/")
    page.get_by_role("link", name="Sets of questions").click()
    page.get_by_role("link", name="New set").click()
    upload(page)
    page.get_by_role("button", name="Correct it here").click()
    page.fill("#text", "koń - horse\nkot - cat")
    control(page, "read").dblclick()
    expect(page.locator(".question")).to_have_count(4)
    control(page, "remove-question").last.click()
    control(page, "add-question").click()
    for typed in ("=1+1", "2", "3\n11"):
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
    page.fill("[name=name]", "W" * 60)
    control(page, "save").click()
    expect(page.locator(".question .errorlist")).to_have_text("The right answer is missing.")
    page.locator("[name=right]").nth(1).fill("koń i krowa")
    control(page, "save").click()
    expect(page.locator("h1")).to_have_text("Your questions")
    [(stored,)] = school.server.sql("SELECT stored_questions FROM classroom_questionset")
    assert [(each["question"], each["right"], each["wrong"]) for each in json.loads(stored)][1:] == [
        ("Kto rży, a kto muczy?", ["koń i krowa"], []),
        ("koń", ["horse"], []),
        ("=1+1", ["2"], ["3", "11"]),
    ]

    for _ in inspector.at_the_desk_in_each_language(page):
        for path in ("/questions/", "/questions/1/delete/", "/questions/new/"):
            page.goto(school.url + path)
            if path.endswith("new/"):
                upload(page)
            inspector.look(path, page, AT_THE_DESK)
