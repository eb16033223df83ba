"""Put a running game into each position that looks different on screen."""

from contextlib import contextmanager
from dataclasses import replace
from random import Random

from game import events, phases
from game.actions import Offer
from game.items import KIT, Bag
from game.riddles.own import Question
from game.riddles.practice import Practice
from game.stages import Ceremony, Story, Voting
from game.state import Effort
from tests.support.clients import Browser

LANGUAGES = ("en", "pl", "uk")
FIRST = ("Anna-Maria", "Maksymilian", "Wiktoria", "Bartłomiej", "Олександра", "Włodzimierz")
SECOND = ("Wojciechowska", "Aleksandrowicz", "Maksymowicz", "Шевченківська", "Mieczysławska", "Dąbrowszczak")
# Names of the greatest allowed length. The first has no space or hyphen at which to wrap.
LONGEST_NAMES = ["Konstantynopolitanka", *(f"{a} {b}"[:20] for b in SECOND for a in FIRST)][:36]
WIDEST_NAMES = ["W" * 20, "Ш" * 8, "Anna-Maria-Wiktoryna"]
SENTENCE = "Którą z największych miejscowości województwa zachodniopomorskiego odwiedzili wczoraj Włodzimierz i Олександра Шевченко?"  # noqa: E501
LONGEST_QUESTION = Question(SENTENCE[:120], (SENTENCE[:75],), (SENTENCE[1:76], SENTENCE[30:105], "W" * 75))

RICH = Bag(
    armour=1, sword=1, horse=1, squire=1, crest=1, mission=1, permit=1, gold=4, coal=7, food=5, points=12
)
SOME = Bag(horse=1, squire=1, gold=2, coal=1, points=4)
WHOLE_KIT = Bag(dict.fromkeys(KIT, 1))
NEVER = 10_000  # Seconds into a lesson.

DUEL = events.Duelled(
    0,
    1,
    events.Score((3, 4), Bag(training=5, sword=2, armour=2)),
    events.Score((2, 6), Bag(horse=1, armour=2, squire=3, sword=2, points=4)),
    0,
)
BIG_OFFER = Offer(0, Bag(gold=4, training=1, coal=3, food=5), Bag(horse=1, sword=1, armour=1, crest=1))


def exercising(exercise, reward=None, *, ends=0):
    return phases.Exercising(exercise, reward, ends, counted=not ends)


def rolled(pips, place):
    return events.Rolled(0, (pips,), place)


# A position lists the fields to change on the first pawn.
AT_A_TABLE = {
    "rolling": {"phase": phases.Rolling(), "at": "start", "has": Bag()},
    "training": {"phase": phases.Rolling(), "has": RICH},
    "moving": {"phase": phases.Moving((4,)), "at": "start"},
    "past a rival": {"phase": phases.Moving((6, 6)), "at": "start"},
    "visiting": {"phase": phases.Visiting(), "at": "market", "has": RICH},
    "after a duel": {"phase": phases.Visiting(), "at": "castle", "story": (DUEL,)},
    "after two duels": {"phase": exercising("ear", "food"), "story": (DUEL, DUEL)},
    "going out": {"phase": phases.Moving((3,)), "at": "castle", "has": WHOLE_KIT - Bag(crest=1)},
    "swapped": {
        "phase": phases.Waiting(),
        "has": RICH,
        "story": (events.Answered(1, BIG_OFFER, accepted=True),),
    },
    "getting ready": {
        "phase": exercising("jumping_jacks", "gold", ends=NEVER),
        "story": (rolled(1, "gold_mine"),),
    },
    "task": {"phase": exercising("ear", "food"), "has": RICH, "story": (rolled(1, "market"),)},
    "paying": {"phase": phases.Paying("gold", "squire"), "has": RICH, "story": (rolled(2, "village"),)},
    "selling": {"phase": phases.Selling("gold"), "has": RICH},
    "buying": {"phase": phases.Buying(), "at": "forge", "has": Bag(gold=2, coal=2, points=11)},
    "trading": {
        "phase": phases.Trading(),
        "has": RICH,
        "story": (rolled(3, "market"), events.Exchanged(0, Bag(gold=1), Bag(food=1))),
    },
    "offering": {"phase": phases.Offering(replace(BIG_OFFER, to=1)), "has": RICH},
    "answering": {"phase": phases.Answering(1, BIG_OFFER), "has": RICH},
    "lost a duel": {"phase": phases.Waiting(), "at": "start", "story": (DUEL,)},
    "empty-handed": {
        "phase": phases.Waiting(),
        "story": (rolled(3, "gold_mine"), events.LeftEmptyHanded(0, events.Reason.CANNOT_PAY, ("food",))),
    },
}
IN_A_LESSON = {
    "a new card": {
        "phase": phases.Rolling(),
        "has": SOME,
        "story": (
            rolled(4, "village"),
            events.Confirmed(0, "gallop", 18),
            events.Exchanged(0, Bag(), Bag(squire=1)),
        ),
    },
    "a tenth point": {
        "phase": phases.Rolling(),
        "has": RICH,
        "story": (
            rolled(4, "castle"),
            events.Confirmed(0, "claps", 8),
            events.Exchanged(0, Bag(), Bag(points=4)),
        ),
    },
    "two dice": {"phase": phases.Moving((2, 5)), "at": "start", "has": RICH},
    "gate": {"phase": exercising("hammer"), "at": "forge"},
    "choosing": {"phase": phases.Choosing(), "at": "castle", "has": RICH},
    "lift": {"phase": phases.Rolling(), "lift": True, "story": (events.LiftGiven(1, 0),)},
    "a lift after a task": {
        "phase": phases.Rolling(),
        "lift": True,
        "story": (
            events.Confirmed(0, "squats", 10),
            events.Exchanged(0, Bag(), Bag(coal=1)),
            events.LiftGiven(1, 0),
        ),
    },
    "a lift to where it stands": {
        "phase": phases.Rolling(),
        "lift": True,
        "at": "castle",
        "has": WHOLE_KIT - Bag(crest=1),
    },
    "knighted": {
        "phase": phases.Resting(NEVER),
        "has": WHOLE_KIT,
        "knighted_at": 1,
        "story": (events.Exchanged(0, Bag(points=10), Bag(training=1)), events.Knighted(0)),
    },
    "quest": {"phase": exercising("tiptoe"), "has": WHOLE_KIT, "knighted_at": 1},
    "benched": {"phase": phases.Benched()},
}
BOND = Practice("bonds").draw(2, "staging", 0)
WITH_A_TOPIC = {
    "a riddle": {"phase": phases.Riddling(BOND), "at": "forge", "has": RICH},
    "the wait after a wrong answer": {"phase": phases.Riddling(BOND, (1,), closed_until=NEVER)},
    "a knight's riddle": {
        "phase": phases.Riddling(BOND),
        "has": WHOLE_KIT,
        "knighted_at": 1,
        "story": (events.Confirmed(0, "tiptoe", 20), events.LiftGiven(0, 1)),
    },
}
A_KNIGHT = {"has": WHOLE_KIT, "knighted_at": 1}
IN_A_CHAPTER = {
    "a lucky walk": {
        "phase": exercising("tiptoe", "coal"),
        "story": (events.Found(0, "1,1"), events.Found(0, "2,1"), events.RoadOpened(0), events.MetGuest(0)),
    },
    "a stone for an empty visit": {
        "phase": phases.Rolling(),
        "story": (
            events.Confirmed(0, "hammer", 20),
            events.BroughtStone(0, events.Reason.CANNOT_PAY, ("gold", "coal")),
        ),
    },
    "picking a friend": {
        **A_KNIGHT,
        "phase": phases.Giving((3, 1, 2)),
        "story": (events.Confirmed(0, "tiptoe", 20),),
    },
}
OTHERWISE = {"at": "market", "has": SOME, "story": (), "lift": False, "knighted_at": None}


HAS_LANGUAGE = (
    "(language) => document.documentElement.lang === language || !dispatchEvent(new Event('online'))"
)
LATEST_VERSION = (
    "SELECT coalesce((SELECT min(version) FROM classroom_game WHERE session_id = s.id), version)"
    " FROM classroom_session s ORDER BY id DESC LIMIT 1"
)


def changed(state, pawn, **fields):
    pawns = list(state.pawns)
    pawns[pawn] = replace(pawns[pawn], prompt=pawns[pawn].prompt + 1, **fields)
    return replace(state, pawns=tuple(pawns))


def show(server, state, *pages):
    server.arrange(state)
    catch_up(server, *pages)


def catch_up(server, *pages):
    """Have these pages ask for the latest view now, rather than at their next heartbeat."""
    [(version,)] = server.sql(LATEST_VERSION)
    for page in pages:
        page.evaluate("dispatchEvent(new Event('online'))")
        page.wait_for_function(
            "(version) => document.querySelector('[data-version]')?.dataset.version >= version", arg=version
        )


def in_position(state, position):
    """Put the first pawn in a position. In a game in turns it has the turn, unless it waits or answers."""
    state = changed(state, 0, **OTHERWISE | position)
    if state.turn is not None:
        state = replace(state, latest=state.pawns[0].story)
        others = {phases.Waiting: phases.Rolling(), phases.Answering: phases.Offering(BIG_OFFER)}
        second = others.get(type(position["phase"]))
        state = changed(replace(state, turn=int(bool(second))), 1, phase=second or phases.Waiting())
    return state


def stage(server, position, *pages):
    show(server, in_position(server.state(), position), *pages)


def spread_out(state):
    """Arrange a lesson as in its middle: the pawns all about the map, and most of the building up."""
    random, board = Random(4), state.setup.barred_board
    for pawn in range(len(state.pawns)):
        state = changed(state, pawn, at=random.choice(board.places if pawn % 3 else board.squares))
    return replace(state, stones=state.castle * 3 // 5, herald_due=None)


def with_every_deed(state):
    """Go to the ceremony, with pawns that have earned any kind of praise. The next tick ends the session."""
    busy = {"visits": Bag(gold_mine=12, inn=1), "steps": 144, "quests": 3, "lifts_given": 3}
    pawns = tuple(replace(pawn, effort=Effort(22, 0, 700), **busy) for pawn in state.pawns)
    return replace(state, pawns=pawns, stage=Ceremony(), stones=state.castle)


def telling(state):
    return replace(state, stage=Story(0, NEVER))


def voting(state):
    return replace(state, stage=Voting(0, NEVER), vote_due=None)


def pages_of_the_story(server, *pages):
    """Slow the story down, so that no test races it, and move the clock to each picture. Yields its name."""
    starts, seconds = server.now(), 60
    server.arrange(replace(server.state(), stage=Story(starts, starts + 3 * seconds)))
    for page in range(3):
        server.skip_to(starts + page * seconds + 1)
        catch_up(server, *pages)
        yield f"story-{page + 1}"


def start_playing(school):
    """Start a lesson and skip its opening. Return its state, with no herald due."""
    school.start()
    school.sit_out_opening()
    return replace(school.server.state(), herald_due=None)


def seat(school, names):
    """Join children over HTTP, for tests that do not look at their tablets."""
    with Browser(school.url) as browser:
        for name in names:
            browser.http.cookies.clear()
            browser.submit("/join/", code=school.code, name=name)


def switch_language(server, language, *pages):
    # This also raises the version, so that the server drops its cached session.
    server.change_sessions("language", language)
    for page in pages:
        if "/play/" in page.url:  # A tablet reloads by itself, once it hears of the change.
            page.wait_for_function(HAS_LANGUAGE, arg=language, polling=300)
        elif page.get_attribute("html", "lang") != language:
            page.reload()
        page.wait_for_selector(f"[lang={language}] [data-version]")
        catch_up(server, page)


@contextmanager
def teachers_line(school):
    """Open the dashboard's socket, without the cost of drawing its page."""
    [(session,)] = school.server.sql("SELECT max(id) FROM classroom_session")
    with school.teachers_client() as browser:
        browser.get(f"/sessions/{session}/")
        yield browser.open_line()
