"""Print the questions that importing a file would keep, as a JSON object a line."""

import json
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from django.core.management import CommandError

from rycerze_site.cli import _imported


def add_arguments(parser: ArgumentParser) -> None:
    _imported.add_file(parser)
    _imported.add_encoding(parser)


def run(options: Namespace) -> None:
    from classroom.imports.questions import QuestionsError, read_questions

    try:
        reading = read_questions(_imported.read(options.file), encoding=options.encoding)
    except QuestionsError as error:
        message = "\n".join(map(str, (error, *error.left_out)))
        raise CommandError(message, returncode=_imported.UNUSABLE) from None
    for each in reading.left_out:
        print(each, file=sys.stderr)
    for question in reading.questions:
        print(json.dumps(asdict(question), ensure_ascii=False))
