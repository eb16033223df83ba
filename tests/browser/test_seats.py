"""Two lessons with one class, on tablets that change hands between them and in a pause."""

from playwright.sync_api import expect

from tests.browser.school import PHONE, TABLET, control
from tests.support.waiting import until

NAMES = ("Ola", "Kuba", "Софія")


def tap_name(school, tablet, name):
    """Enter the code on the keypad, if the tablet asks for it, and tap a name on the list."""
    expect(tablet.locator(".join")).to_be_visible()
    if tablet.locator(".keypad").count():
        for digit in school.code:
            tablet.click(f'.keypad [value="{digit}"]')
        control(tablet, "join").click()
    tablet.get_by_role("button", name=name).click()
    expect(tablet.locator(".seated .name")).to_have_text(name)


def animal_on(tablet):
    return tablet.locator(".seated .shield use").last.get_attribute("href").partition("#")[2]


def test_two_lessons_with_the_tablets_shuffled(school):
    server, teacher = school.server, school.teacher
    school_class = school.add_class(*NAMES)
    school.create_session("class", school_class=school_class)
    a, b, c = tablets = [school.open(size) for size in (TABLET, PHONE, TABLET)]
    for tablet in tablets:
        tablet.goto(school.url + "/join/")

    tap_name(school, a, "Kuba")  # By mistake.
    control(a, "not_me").first.click()
    for tablet, name in zip(tablets, NAMES, strict=True):
        tap_name(school, tablet, name)
    b.go_back()
    expect(b.locator(".seated .name")).to_have_text("Kuba")
    c.get_by_role("button", name="Dragon").click()
    expect(c.get_by_role("button", name="Dragon")).to_have_attribute("aria-pressed", "true")
    animals = dict(zip(NAMES, map(animal_on, tablets), strict=True))
    c.click("#gear")
    c.click("[data-preference=calm]")
    c.get_by_role("button", name="Українська").click()
    expect(c.locator("html.calm[lang=uk]")).to_be_attached()

    school.start()
    expect(a.locator(".whose-tablet")).to_have_text("Ola")
    school.sit_out_stage()
    for pawn, tablet in enumerate(tablets):
        for _ in range(pawn + 1):
            school.play(tablet, pawn)
    prompts = [tablet.locator("#tablet") for tablet in tablets]
    asked = [
        f"{pk}-{pawn.prompt}"
        for (pk,), pawn in zip(server.sql("SELECT id FROM classroom_pawn"), server.state().pawns, strict=True)
    ]

    school.order("pause")
    for tablet, name in zip(tablets, NAMES, strict=True):
        expect(tablet.locator(".paused .seated .name")).to_have_text(name)
    control(a, "not_me").first.click()
    tap_name(school, a, "Софія")
    control(a, "claim").click()  # Her old tablet goes back to the list by itself.
    expect(a.locator("html.calm[lang=uk] .paused")).to_be_visible()
    tap_name(school, c, "Ola")
    control(c, "claim").click()
    expect(c.locator("html:not(.calm)[lang=en] .paused")).to_be_visible()
    school.order("resume")
    for root, prompt in zip(prompts, reversed(asked), strict=True):
        expect(root).to_have_attribute("data-prompt", prompt)
    school.play(c, 0)

    school.order("pause")  # And left so, as the class goes to lunch.
    server.sql("UPDATE classroom_session SET created_at = datetime('now', '-7 days'), ticked_at = 0")
    teacher.goto(f"{school.url}/classes/{school_class}/")
    control(teacher, "again").dblclick()
    expect(control(teacher, "end")).to_be_visible()
    assert server.sql("SELECT count(*) FROM classroom_session") == [(2,)]
    school.read_code()
    for tablet, name in ((a, "Kuba"), (b, "Софія"), (c, "Ola")):
        control(tablet, "new_game").click()
        control(tablet, "leave").first.click()
        tap_name(school, tablet, name)
        assert animal_on(tablet) == animals[name]
    expect(b.locator("html.calm[lang=uk]")).to_be_attached()
    expect(a.locator("html:not(.calm)[lang=en]")).to_be_attached()
    a.goto(f"{school.url}/play/1/")
    expect(a.locator(".keypad")).to_be_visible()

    school.start()
    school.sit_out_opening()
    school.play(b, 1)
    school.order("end")
    teacher.wait_for_url("**/summary/")  # The dashboard goes there by itself.
    server.sit_out_ceremony()
    expect(b.locator(".honour .name")).to_have_text("Софія")
    teacher.goto(f"{school.url}/sessions/2/diplomas/")
    assert sorted(teacher.locator(".diploma .name").all_inner_texts()) == sorted(NAMES)


def test_a_tablet_is_shared_without_typing_and_one_child_leaves_it_in_a_pause(school, inspector):
    school.create_session("tables", "printed", school_class=school.add_class(*NAMES))
    tablet = school.open(PHONE)
    tablet.goto(f"{school.url}/join/?code={school.code}")
    tap_name(school, tablet, "Ola")
    inspector.look("sharing from the list", tablet)
    control(tablet, "add_player").click()  # With no name picked, it adds nobody.
    tablet.select_option(".new-player select", "Kuba")
    control(tablet, "add_player").click()
    expect(tablet.locator(".seated .name")).to_have_text(["Ola", "Kuba"])
    tablet.select_option(".new-player select", "Another name")
    tablet.fill(".new-player input", "Nina")
    control(tablet, "add_player").click()
    expect(tablet.locator(".seated .name")).to_have_text(["Ola", "Kuba", "Nina"])
    school.start()
    school.order("pause")
    control(tablet, "new_game").click()
    inspector.look("leaving a game", tablet)
    control(tablet, "back").click()
    control(tablet, "not_us").click()
    inspector.look("who is not here", tablet)
    tablet.get_by_role("button", name="Kuba").click()
    expect(tablet.locator(".seated .name")).to_have_text(["Ola", "Nina"])


def test_a_language_in_the_tablets_address_becomes_the_childs_own(school):
    school.create_session("class")
    tablet = school.join("Ola")
    tablet.goto(f"{school.url}/play/1/?language=uk")
    until(lambda: school.server.sql("SELECT language FROM classroom_pupil") == [("uk",)], "the choice")
    tablet.reload()
    expect(tablet.locator("[lang=uk] .seated .name")).to_have_text("Ola")
    assert tablet.url == f"{school.url}/play/1/"
