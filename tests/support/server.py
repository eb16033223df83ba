"""Run a real `rycerze` process on loopback, and read or change its database."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import psycopg
from psycopg.types.string import TextLoader

from game import storage
from tests.support.waiting import until


class Server:
    program = (sys.executable, "-m", "rycerze_site")
    working_folder = None

    def __init__(self, folder, *arguments, **environment):
        self.folder = folder
        self.folder.mkdir(parents=True, exist_ok=True)
        self.arguments = arguments or ("serve",)
        self.environment = {"RYCERZE_DICE_SEED": "tests", **environment}
        self.port = 0
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, kind, error, traceback):
        self.process.terminate()
        self.process.wait(timeout=20)
        assert self.errors() == "", self.errors()

    def start(self):
        place = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", self.folder, "--no-browser"]
        output = self.folder / "output"
        with output.open("w") as stdout, (self.folder / "errors").open("a") as stderr:
            self.process = subprocess.Popen(
                [*self.program, *self.arguments, *place],
                stdout=stdout,
                stderr=stderr,
                cwd=self.working_folder,
                env=os.environ | self.environment,
            )
        until(lambda: output.read_text().endswith("\n") or self.process.poll() is not None, "the server")
        self.greeting = output.read_text()
        assert self.greeting, self.errors()
        self.first_page = re.search(r'https?://[^\s"]+', self.greeting)[0]
        self.port = self.port or int(re.search(r":(\d+)/", self.first_page)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def errors(self):
        return (self.folder / "errors").read_text()

    def stop_and_take_log(self):
        """Stop the server, then return and clear its error log, so that expected errors fail no test."""
        self.process.terminate()
        self.process.wait(timeout=20)
        log = self.errors()
        (self.folder / "errors").write_text("")
        return log

    @contextmanager
    def _transaction(self):
        """Yield a function that runs a statement and returns its rows. All are committed together."""
        if url := self.environment.get("DATABASE_URL"):
            with psycopg.connect(url, cursor_factory=psycopg.RawCursor) as database:
                database.adapters.register_loader("jsonb", TextLoader)  # Read JSON as text, like SQLite.

                def run(statement, *values):
                    cursor = database.execute(statement.replace("?", "$"), values)
                    return cursor.description and cursor.fetchall()

                yield run
        else:
            with closing(sqlite3.connect(self.folder / "rycerze.sqlite3", timeout=20)) as database, database:
                yield lambda statement, *values: database.execute(statement, values).fetchall()

    def sql(self, statement, *values):
        with self._transaction() as run:
            return run(statement, *values)

    def change_sessions(self, column, value):
        """Set a column of every session. Screens see it at their next heartbeat or reload."""
        versions = "version = version + 1, seating_version = version + 1"
        self.sql(f"UPDATE classroom_session SET {column} = ?1, {versions}", value)  # noqa: S608

    def skip_time(self, seconds):
        """Move the lesson's clock on, so that no test sits through an exercise."""
        self.sql(
            "UPDATE classroom_session SET lesson_time = lesson_time + ?1, watched_at = watched_at + ?1"
            " WHERE status = 'playing'",
            seconds,
        )

    def skip_to(self, lesson_time):
        self.skip_time(max(0, lesson_time - self.now()))

    def move_ceremony(self, seconds):
        """Start the ceremony so long before the end. Screens see it at their next heartbeat or reload."""
        self.change_sessions("ceremony_starts", -seconds)

    def sit_out_ceremony(self):
        self.move_ceremony(3600)

    def now(self):
        return self.sql("SELECT lesson_time FROM classroom_session ORDER BY id DESC")[0][0]

    def state(self, table=1):
        query = 'SELECT stored_setup, stored_state FROM classroom_game WHERE "table" = ?1 ORDER BY id DESC'
        setup, state = map(json.loads, self.sql(query, table)[0])
        return storage.load_state(state, storage.load_setup(setup))

    def arrange(self, state, table=1):
        """Put the newest game into a position. Screens see it at their next heartbeat or reload."""
        with self._transaction() as run:  # Or a tick between the two could write the old game back.
            run("UPDATE classroom_session SET version = version + 1")
            run(
                "UPDATE classroom_game SET stored_state = ?1,"
                " version = (SELECT version FROM classroom_session WHERE id = session_id)"
                ' WHERE id = (SELECT max(id) FROM classroom_game WHERE "table" = ?2)',
                json.dumps(storage.dump_state(state)),
                table,
            )

    def events(self, kind):
        told = self.sql("SELECT events FROM classroom_logentry ORDER BY id")
        return [event for (events,) in told for event in json.loads(events) if event["kind"] == kind]

    def still_holds(self, *words):
        """Return the words that are anywhere in the bytes of the database or its WAL."""
        files = [
            file.read_bytes() for file in self.folder.glob("rycerze.sqlite3*") if "-shm" not in file.name
        ]
        return [word for word in words if any(word.encode() in file for file in files)]
