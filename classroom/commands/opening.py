"""Opening a session, and starting its games."""

from itertools import groupby

from django.db import transaction

from classroom.commands import practice, register
from classroom.commands.chance import generator
from classroom.commands.teams import add_team, place_the_rest
from classroom.models import Game, Pawn, Session, Status
from classroom.refusals import require
from classroom.sessions import codes, planning
from classroom.store.transaction import Write, writing
from game import state, storage
from game.engine import new_game
from game.presets import Preset, setup_for
from game.rules import Ending, Rules


@transaction.atomic
def create(session: Session, teams: int = 0, key: str = "") -> None:
    """Save a session as the teacher chose it. Only the whiteboard begins with teams, dealt from the list."""
    session.code = codes.new_code()
    session.save()
    with writing(session.pk, "create", key) as write:
        register.add_class_list(write.session)
        if session.preset == Preset.WHITEBOARD:
            for _ in range(teams):
                add_team(write)
            place_the_rest(write)


def start(write: Write) -> None:
    """Create a game for each table, and start the clock."""
    session = write.session
    if session.has_teams and session.pupils.filter(pawn=None, is_absent=False).exists():
        place_the_rest(write)
    tables = [list(pawns) for _, pawns in groupby(session.pawns.order_by("table", "pk"), lambda p: p.table)]
    variety = generator("head start").randrange(1000)
    practised = None if session.printed else practice.begin(session)
    for number, pawns in enumerate(tables, 1):
        setup = setup_for(
            Preset(session.preset),
            max(map(len, tables)),  # So that every table gets the same head start.
            session.minutes,
            printed=_printed_rules(session),
            switched_off=session.switched_off,
            variety=variety,
            exercises=planning.exercises(),
            shared_screen=len(tables) > 1,
            practice=practised,
            chapter=session.chapter or None,
        )
        opening = new_game(setup, [state.Pawn() for _ in pawns], write.now)
        Game.objects.create(
            session=session,
            table=number,
            stored_setup=storage.dump(setup),
            stored_state=storage.dump_state(opening),
        )
        write.log(table=number, pawns=len(pawns), setup=storage.dump(setup))  # A replay starts from this.
        for index, pawn in enumerate(pawns):
            pawn.table, pawn.index = number, index
        Pawn.objects.bulk_update(pawns, ["table", "index"])
    write.set_status(Status.PLAYING)


def continue_another_day(write: Write) -> None:
    """Reopen an unfinished game. The tablets will be in other hands, so every seat is freed."""
    require(write.session.can_be_continued)
    write.session.devices.all().delete()
    write.session.code = codes.new_code()
    write.session.is_stopped = False
    write.session.is_locked = write.session.is_locked and write.session.preset == Preset.WHITEBOARD
    register.add_class_list(write.session)
    write.set_status(Status.PAUSED)


def _printed_rules(session: Session) -> Rules | None:
    if not session.printed:
        return None
    return Rules(Ending(session.ending), duels=session.duels, horse=session.horse, trade=session.trade)
