"""The set-up for a school: PostgreSQL and Redis."""

from tests.support.server import Server
from tests.support.services import Postgres, Redis


def test_a_tap_in_one_process_is_pushed_to_a_screen_in_another(tmp_path, browsers):
    with Postgres() as postgres, Redis() as redis:
        shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "RYCERZE_SECRET_KEY": "shared" * 10}
        with Server(tmp_path / "one", **shared) as one, Server(tmp_path / "two", **shared) as two:
            teacher = browsers(one)
            teacher.set_up(one.first_page)
            dashboard = teacher.create_session(preset="tables", printed="on")
            zosia = browsers(two).join(dashboard.view["code"], "Zosia")
            dashboard.order("start")
            zosia.wait_for(lambda view: "prompt" in view)
            version = zosia.tap("roll")["view"]["version"]
            [tile] = dashboard.wait_for(lambda view: view["version"] == version)["pawns"]
            assert (tile["link"], tile["play"]["phase"]["kind"]) == ("online", "moving")
            assert not list(tmp_path.rglob("*.sqlite3"))
