from django.db import connection


def every_row():
    """Return every row of the test database as text, on SQLite or PostgreSQL."""
    rows = []
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {table} ORDER BY 1")  # noqa: S608
            rows += [f"{table} {row}" for row in cursor.fetchall()]
    return rows
