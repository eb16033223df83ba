"""Print a one-time link with which a teacher chooses a new password."""

from argparse import ArgumentParser, Namespace

from django.core.management import CommandError
from django.urls import reverse

from rycerze_site.cli import _options, _starting


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("user", nargs="?", metavar="USER", help="a user name; the first teacher by default")
    parser.add_argument(
        "--url", default="http://localhost:8000", help="where the server answers (%(default)s)"
    )
    _options.add_data_dir(parser)


def run(options: Namespace) -> None:
    _starting.set_up_django(options.data_dir)
    from classroom.accounts import links
    from classroom.models import Teacher

    with _starting.plain_errors():
        name = options.user
        teacher = Teacher.named(name) if name else Teacher.objects.filter(is_first=True).first()
        if teacher is None:
            known = ", ".join(Teacher.objects.values_list("username", flat=True)) or "none yet"
            raise CommandError(f"There is no such teacher. User names: {known}.", returncode=2)
        print(options.url.rstrip("/") + reverse("account-link", args=[links.offer_reset(teacher)]))
