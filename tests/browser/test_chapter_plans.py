"""The chapters' plans on paper."""

from game.chapters import CHAPTERS
from tests.browser.inspection import pages_in_print


def test_every_plan_is_one_a4_page_in_every_language(school, inspector):
    page, sheets = school.teacher, {}
    page.goto(f"{school.url}/chapters/")
    for language in inspector.at_the_desk_in_each_language(page):
        for key in CHAPTERS:
            page.goto(f"{school.url}/chapters/{key}/")
            sheets[key, language] = pages_in_print(page)
    assert {plan: count for plan, count in sheets.items() if count != 1} == {}
