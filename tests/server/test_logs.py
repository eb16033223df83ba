"""Check that a real server's log holds no secret and no name."""


def test_a_failing_secret_link_is_logged_without_its_token(server, teacher, browsers):
    teacher.create_session()
    [(token,)] = server.sql("SELECT board_token FROM classroom_session")
    server.sql("ALTER TABLE classroom_session RENAME TO lost")
    assert browsers(server).get(f"/watch/{token}/").status_code == 500
    log = server.stop_and_take_log()
    assert "status 500 at /watch/<slug:token>/" in log
    assert "in board_link" in log
    assert token not in log


def test_a_name_that_the_database_quotes_is_not_logged(server, teacher, browsers):
    code = teacher.create_session().view["code"]
    server.sql(
        "CREATE TRIGGER quoting BEFORE INSERT ON classroom_pupil BEGIN SELECT RAISE(ABORT, 'Zosia'); END"
    )
    assert browsers(server).submit("/join/", code=code, name="Zosia").status_code >= 500
    log = server.stop_and_take_log()
    assert "IntegrityError" in log
    assert "Zosia" not in log
    assert code not in log
