"""Inspect each kind of riddle, with its hint, solution and chant, at every size and in every language."""

import json
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from game import storage
from game.phases import Riddling
from game.riddles import own
from game.riddles.practice import ROOM_CHOICES, Practice
from game.riddles.topics import TOPICS
from game.stages import Leading, Posing
from tests.browser import staging
from tests.browser.inspection import ON_A_PROJECTOR, ON_A_TABLET, ON_A_WHITEBOARD
from tests.browser.school import PROJECTOR, control
from tests.browser.staging import LANGUAGES, LONGEST_NAMES, LONGEST_QUESTION, NEVER, WITH_A_TOPIC, exercising


def each_kind(topic, language):
    """Return one riddle of each kind, from the highest step that has it."""
    generator = Random(topic.key)
    made = [topic.make(step + 1, generator, language) for step in range(len(topic.steps)) for _ in range(20)]
    return {riddle.kind: riddle.shuffled(generator) for riddle in made}


def missed(riddle):
    return {"phase": Riddling(riddle, ((riddle.right + 1) % len(riddle.choices),))}


def solved(riddle, ends=0):
    return {"phase": replace(exercising("hammer", ends=ends), riddle=riddle), "at": "forge"}


def practise(server, practice):
    """Change a running game's topic, which costs less than a new session."""
    staging.stage(server, staging.AT_A_TABLE["rolling"])
    setup = storage.dump(replace(server.state().setup, practice=practice))
    server.sql("UPDATE classroom_game SET stored_setup = ?1", json.dumps(setup))
    server.change_sessions("topic", practice.topic)


def give_questions(server, questions):
    stored = json.dumps(storage.dump(tuple(questions)))
    server.sql(
        "INSERT INTO classroom_questionset (id, name, stored_questions, teacher_id)"
        " SELECT 1, 'Set', ?1, teacher_id FROM classroom_session",
        stored,
    )
    server.sql(
        "INSERT INTO classroom_lessonquestions (stored_questions, question_set_id, session_id)"
        " SELECT ?1, 1, id FROM classroom_session",
        stored,
    )


def begin(school, preset, **choices):
    school.create_session(preset, **choices)
    tablet = school.join(LONGEST_NAMES[0])
    staging.seat(school, LONGEST_NAMES[1:3])
    school.start()
    school.sit_out_stage()
    school.server.arrange(replace(school.server.state(), herald_due=None, bell=NEVER))
    return tablet


@pytest.mark.parametrize("topics", [list(TOPICS)[::2], list(TOPICS)[1::2]], ids=["odd", "even"])
def test_every_kind_of_riddle_on_a_tablet(school, inspector, topics):
    """A hint has the question's words and its own, so it is seen in each language, and the rest in one."""
    tablet = begin(school, "class", topic="bonds")
    school.teacher.close()
    for language in inspector.in_each_language(tablet):
        for key in topics:
            practise(school.server, Practice(key))
            for kind, riddle in each_kind(TOPICS[key], language).items():
                inspector.look_at_prompt(f"{key} {kind} hint", missed(riddle), tablet)
                expect(tablet.locator(".hint")).to_be_visible()
                scene, position = [
                    ("question", {"phase": Riddling(riddle)}),
                    ("solution", solved(riddle, ends=NEVER)),
                    ("chant", solved(riddle)),
                ][LANGUAGES.index(language)]
                inspector.look_at_prompt(f"{key} {kind} {scene}", position, tablet)


def test_a_teachers_longest_texts_on_a_tablet_and_from_the_herald(school, inspector):
    server = school.server
    tablet = begin(school, "class", topic="bonds")
    board = school.project()
    school.teacher.close()
    for _ in inspector.in_each_language(tablet):
        for scene, position in WITH_A_TOPIC.items():
            inspector.look_at_prompt(scene, position, tablet)
    give_questions(server, [LONGEST_QUESTION])
    practise(server, practice := Practice(own.OWN, questions=own.numbered([LONGEST_QUESTION])))
    riddle, playing = practice.draw(1, 0, 0), server.state()
    call = Leading("parade", NEVER, NEVER + 45, riddle.shuffled(Random(0), ROOM_CHOICES))
    for _ in inspector.in_each_language(tablet, board):
        staging.show(server, playing, tablet)
        inspector.look_at_prompt("longest hint", missed(riddle), tablet)
        expect(control(tablet, "answer").first).to_have_text(LONGEST_QUESTION.right[0].strip())
        inspector.look_at_prompt("longest solution", solved(riddle, ends=NEVER), tablet)
        for scene, stage in (("longest posing", Posing(NEVER, call)), ("longest right pose", call)):
            staging.show(server, replace(playing, stage=stage), tablet, board)
            inspector.look(scene, tablet)
            inspector.look(scene, board, ON_A_PROJECTOR)


def test_riddles_for_the_whole_room(school, inspector):
    server = school.server
    school.create_session("whiteboard", topic="bonds")
    whiteboard = school.open_whiteboard(PROJECTOR)
    school.start()
    school.sit_out_stage()
    server.arrange(replace(server.state(), herald_due=None, bell=NEVER))
    board = school.project()
    school.teacher.close()
    for language in inspector.in_each_language(whiteboard, board):
        for key in list(TOPICS)[LANGUAGES.index(language) :: len(LANGUAGES)]:
            practise(server, Practice(key))
            riddle = [*each_kind(TOPICS[key], language).values()][-1].shuffled(Random(0), ROOM_CHOICES)
            for scene, position in (("hint", missed(riddle)), ("right pose", solved(riddle, ends=NEVER))):
                inspector.look_at_prompt(f"room {key} {scene}", position, whiteboard, ON_A_WHITEBOARD)
                staging.catch_up(server, board)
                inspector.look(f"room {key} {scene}", board, ON_A_PROJECTOR)


def test_a_table_sees_the_riddle_of_whoever_has_the_turn(school, inspector):
    tablet = begin(school, "tables", topic="bonds")
    school.teacher.close()
    riddle = staging.BOND.shuffled(Random(0), ROOM_CHOICES)
    for _ in inspector.in_each_language(tablet):
        inspector.look_at_prompt("room hint", missed(riddle), tablet)
        watching = staging.in_position(school.server.state(), staging.AT_A_TABLE["lost a duel"])
        staging.show(school.server, staging.changed(watching, 1, phase=Riddling(riddle), at="inn"), tablet)
        expect(tablet.locator(".pose")).to_have_count(len(riddle.choices))
        expect(control(tablet, "answer")).to_have_count(0)
        inspector.look("watching a riddle", tablet, ON_A_TABLET)
