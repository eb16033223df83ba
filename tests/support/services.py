"""Real PostgreSQL and Redis servers on loopback, in folders that are thrown away."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import redis

from tests.support.programs import program
from tests.support.waiting import until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Service:
    user = None

    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="rycerze-service-")), free_port()
        self.prepare()
        self.start()
        return self

    def __exit__(self, kind, error, traceback):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.command(), cwd=self.folder, user=self.user, **quiet)
        until(self.answers, type(self).__name__)

    def stop(self):
        self.process.terminate()
        self.process.wait()


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        server = program("RYCERZE_REDIS", "redis-server")
        return [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class Postgres(Service):
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It refuses to run as root.

    @property
    def url(self):
        return f"postgres://rycerze@127.0.0.1:{self.port}/postgres"

    def prepare(self):
        found = Path(program("RYCERZE_POSTGRES", "initdb")).resolve()
        self.programs = found if found.is_dir() else found.parent
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=rycerze", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        command = [self.programs / "initdb", *options, "data"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        return [self.programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def stop(self):
        command = [self.programs / "pg_ctl", "stop", "--pgdata=data", "--mode=fast"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)
        self.process.wait()

    def answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True
