"""The view from which the first teacher downloads a backup."""

import subprocess
import sys

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom.labels import DAMAGED_BACKUP
from classroom.views import ownership
from rycerze_site.stored_data import backups, sqlite_files


@require_POST
@never_cache
@login_required
def backup(request: HttpRequest) -> HttpResponse:
    """Run `rycerze backup`, and send its file. In this process the copying would slow every class's taps."""
    ownership.first_teacher(request)
    with sqlite_files.scratch() as unused:
        file = unused.with_name(f"{backups.dated('rycerze')}.zip")
        isolation = ["-I"] if sys.flags.isolated else []  # As the Windows zip starts the server.
        command = [sys.executable, *isolation, "-m", "rycerze_site", "backup", str(file)]
        made = subprocess.run(
            [*command, "--data-dir", settings.DATA_DIR],
            cwd=settings.HERE.parent,  # `-m` imports from there, wherever the server was started.
            capture_output=True,
            check=False,
        )
        said = made.stderr.decode(errors="replace").strip().splitlines()
        if made.returncode:
            return render(request, "teacher/no_backup.html", {"reason": said[-1] if said else ""})
        # A download shows no page, so the file's name tells of damage, and the teachers' page lists it.
        notice = backups.DAMAGE_NOTICE
        damaged = [line.removeprefix(notice) for line in said if line.startswith(notice)]
        request.session["damaged_in_backup"] = damaged
        name = f"{file.stem} ({DAMAGED_BACKUP}).zip" if damaged else file.name
        headers = {"Content-Disposition": content_disposition_header(True, name)}
        return HttpResponse(file.read_bytes(), content_type="application/zip", headers=headers)
