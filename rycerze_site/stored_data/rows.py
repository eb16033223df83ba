"""Copying every row from one database to another, which may be of a different kind."""

from itertools import islice

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model


def stored_models(apps: Apps) -> list[type[Model]]:
    models = apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def replace_all(apps: Apps, source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replace the target's rows with the source's, in one transaction.

    Foreign keys are checked at the commit, so the tables can be copied in any order.
    """
    models = stored_models(apps)
    with transaction.atomic(target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            _copy(model, source, target)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy(model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Copy one model's rows with raw SQL, since `bulk_create` would set every `auto_now` date to today."""
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    table = target.ops.quote_name(model._meta.db_table)
    columns = ", ".join(target.ops.quote_name(str(field.column)) for field in fields)
    rows = model._base_manager.using(source.alias).order_by().values_list(*(f.attname for f in fields))
    insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"  # noqa: S608
    prepared = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in rows.iterator()
    )
    with target.cursor() as cursor:
        while batch := list(islice(prepared, 1000)):
            cursor.executemany(insert, batch)
