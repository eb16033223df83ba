"""`manage.py runserver` under uvicorn, so that sockets and background tasks work in development."""

from typing import Any

from django.core.management.commands import runserver

from rycerze_site.serving import listen, serve
from rycerze_site.startup_message import startup_message


class Command(runserver.Command):
    help = "Starts a development server that reloads, with sockets and the ticker."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        self.check(display_num_errors=True)
        self.check_migrations()
        listener = listen(self.addr, int(self.port))
        self.stdout.write(startup_message(listener).text)
        serve(listener)
