"""Give each pupil their session, and tie them to the class's list only where they are that child."""

from collections import defaultdict
from typing import Any

from django.db import migrations


def tie_pupils(apps: Any, schema_editor: Any) -> None:
    for session in apps.get_model("classroom", "Session").objects.using(schema_editor.connection.alias):
        pupils = apps.get_model("classroom", "Pupil").objects.using(schema_editor.connection.alias)
        pupils.filter(pawn__session=session).update(session=session)
        if session.school_class_id:
            _tie_to_list(session)
        if session.preset in ("teams", "whiteboard"):
            teams = list(session.pupils.exclude(pawn=None).values_list("pawn", flat=True))
            session.has_made_teams = len(teams) > len(set(teams))
            session.save(update_fields=["has_made_teams"])


def _tie_to_list(session: Any) -> None:
    """Leave each listed child with one pupil at most, and in an open session with exactly one.

    Renaming a pawn used to keep its tie to the name that was tapped first, even for another child. Renaming
    a listed child used to reach no session. A game that can go on takes the list's spelling, by which the child
    will ask for their seat. The others keep theirs, for their exports.
    """
    class_list = list(session.school_class.pupils.all())
    by_name = {listed.name.casefold(): listed for listed in class_list}
    renamed = {
        detail.get("pawn") for detail in session.log.filter(command="rename").values_list("detail", flat=True)
    }
    tied, alike = defaultdict(list), defaultdict(list)
    for pupil in session.pupils.all():
        is_tie_sound = pupil.listed and pupil.pawn_id not in renamed
        if is_tie_sound:
            tied[pupil.listed].append(pupil)
        else:
            alike[by_name.get(pupil.name.casefold())].append(pupil)
    candidates = {listed: tied[listed] + alike[listed] for listed in {*tied, *alike}}
    may_go_on = session.status != "ended" or (session.printed and _has_unfinished_game(session))
    for listed, pupils in candidates.items():
        for pupil in pupils:
            pupil.listed = listed if pupil is pupils[0] else None
            if pupil.listed and may_go_on:
                pupil.name = pupil.listed.name
            pupil.save(update_fields=["listed", "name"])
    if session.status != "ended":
        for listed in class_list:
            if listed not in candidates:
                session.pupils.create(listed=listed, name=listed.name)


def _has_unfinished_game(session: Any) -> bool:
    return bool(session.games.exclude(stored_state__stage__kind="ceremony").exists())


class Migration(migrations.Migration):
    dependencies = [("classroom", "0002_child_settings_and_claims")]
    operations = [migrations.RunPython(tie_pupils, migrations.RunPython.noop)]
