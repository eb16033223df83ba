"""Recognises the headings of a table of questions, in Polish, English and Ukrainian."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto

from classroom.imports.limits import MOST_COLUMNS
from classroom.imports.rosters.vocabulary import fold, terms


class Heading(Enum):
    QUESTION = auto()
    RIGHT = auto()
    WRONG = auto()
    ANSWER = auto()  # Right, if it is the only one.
    OPTION = auto()  # "Answer 2" or "B". Another column says whether it is right.
    EXTRA = auto()  # Of no use here, such as a row's number or a time limit.


def _words(text: str) -> frozenset[str]:
    return frozenset(fold(text).split())


# The first kind that has a word of the heading wins, so "Wrong answer" is wrong and "Question type" is extra.
WORDS = {
    Heading.WRONG: _words(
        "zła złe zły błędna błędne niepoprawna niepoprawne nieprawidłowa nieprawidłowe dystraktor wrong"
        " incorrect distractor distractors неправильна неправильні хибна хибні невірна невірні"
    ),
    Heading.RIGHT: _words(
        "dobra dobre dobrej poprawna poprawne poprawnej prawidłowa prawidłowe prawidłowej właściwa right"
        " correct правильна правильні правильної вірна вірні"
    ),
    Heading.EXTRA: _words(
        "lp nr numer no number id номер czas time limit час typ type typing тип punkty points бали uwagi"
        " notes примітки image obrazek"
    ),
    Heading.QUESTION: _words(
        "pytanie pytania zadanie zagadka działanie słowo słówko wyraz pojęcie question questions word term"
        " питання запитання завдання слово"
    ),
    Heading.ANSWER: _words(
        "odpowiedź odpowiedzi odp wynik tłumaczenie znaczenie definicja opcja answer answers option choice"
        " translation meaning definition відповідь відповіді варіант переклад"
    ),
}
FILLERS = _words("treść tekst text текст in seconds sec link optional")
KNOWN = FILLERS.union(*WORDS.values())
LANGUAGES = (
    _words("polski polsku polish pl польська польською"),
    _words("angielski angielsku english en ang англійська англійською"),
    _words("ukraiński ukraińsku ukrainian українська українською"),
    _words("niemiecki niemiecku german deutsch німецька німецькою"),
)
REMARK = re.compile(r"\(.*|\s[-–]\s+\D.*")  # As in "Answer 1 - max 75 characters".
ORDINAL = re.compile(r"[1-9a-f\u0430-\u0433]")


def headings_of(cells: Sequence[str]) -> dict[int, Heading] | None:
    """Return what each known column holds, or None if this is no row of headings."""
    filled = {column: cell for column, cell in enumerate(cells) if cell}
    known = {column: kind for column, cell in filled.items() if (kind := _heading_of(cell))}
    kinds = list(known.values())
    if kinds.count(Heading.QUESTION) == 1 and {Heading.RIGHT, Heading.ANSWER, Heading.OPTION} & {*kinds}:
        is_quiz_row = not {Heading.RIGHT, Heading.ANSWER} & {*kinds} and kinds.count(Heading.OPTION) < 2
        return None if is_quiz_row else known
    if Heading.QUESTION not in kinds and Heading.RIGHT in kinds and kinds.count(Heading.OPTION) > 1:
        # The questions' heading was typed over. If no column is left for them, each row will say so.
        before = min(column for column in known if known[column] is not Heading.EXTRA) - 1
        return known | {before if before >= 0 and before not in known else MOST_COLUMNS: Heading.QUESTION}
    # "Polski" and "Angielski" head a list of words, but "angielski" and "English" are a row of one.
    languages = {column: _language_of(cell) for column, cell in filled.items() if column not in known}
    if len(languages) == len({*languages.values()} - {None}) == 2:
        return known | dict(zip(languages, (Heading.QUESTION, Heading.RIGHT), strict=True))
    return None


def ordinal_of(cell: str) -> str:
    """Return the number or letter in an option's heading, since the columns may have been moved."""
    return next((term for term in terms(re.sub(r"(?=\d)", " ", cell)) if ORDINAL.fullmatch(term)), "")


def _heading_of(cell: str) -> Heading | None:
    text = REMARK.sub("", unicodedata.normalize("NFKC", cell)).strip()
    if text.endswith("#") or "№" in cell or fold(text).rstrip(".") == "l.p":
        return Heading.EXTRA
    found = terms(re.sub(r"(?=\d)", " ", text))
    words = {term for term in found if not ORDINAL.fullmatch(term)}
    if "?" in text or not found or not words <= KNOWN:
        return None
    if not words:
        return Heading.OPTION if len(found) == 1 and found[0].isalpha() else None
    kind = next((kind for kind, listed in WORDS.items() if words & listed), None)
    if len(words) < len(found):  # It is numbered. "Question 1" is then a question, and no heading.
        return Heading.OPTION if kind is Heading.ANSWER else None if kind is Heading.QUESTION else kind
    return kind


def _language_of(cell: str) -> int | None:
    words = {*terms(cell)} - {"po", "jezyk", "j", "мова"}
    return next((at for at, names in enumerate(LANGUAGES) if words and words <= names), None)
