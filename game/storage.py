"""Games as JSON. The dataclasses' own type hints are the schema."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from game.errors import MalformedError
from game.rules import Setup
from game.state import Pawn, State
from game.tagged import Tagged

FORMAT = 1
_PLAIN = frozenset({str, int, float, bool, NoneType})

Earlier = tuple[State, Mapping[str, Any]]  # A state and its dump, from which unchanged pawns are borrowed.


def dump_state(state: State, like: Earlier | None = None) -> dict[str, Any]:
    """All but the setup, which is stored beside it."""
    known = dict(zip(map(id, like[0].pawns), like[1]["pawns"], strict=True)) if like else {}
    rest = {name: dump(getattr(state, name)) for name in _hints(State) if name not in ("setup", "pawns")}
    return {"format": FORMAT, "pawns": [known.get(id(pawn)) or dump(pawn) for pawn in state.pawns], **rest}


def load_state(data: Mapping[str, Any], setup: Setup, like: Earlier | None = None) -> State:
    if data.get("format") != FORMAT:
        raise MalformedError(f"this release reads games of format {FORMAT}, not {data.get('format')}")
    hints, known = _hints(State), dict(enumerate(like[1]["pawns"])) if like else {}
    pawns = tuple(
        like[0].pawns[index] if like and known.get(index) == pawn else load(Pawn, pawn)
        for index, pawn in enumerate(data["pawns"])
    )
    rest = {name: load(hints[name], value) for name, value in data.items() if name not in ("format", "pawns")}
    return State(setup, pawns, **rest)


def load_setup(data: Mapping[str, Any]) -> Setup:
    setup: Setup = load(Setup, data)
    return setup


def dump(value: Any) -> Any:
    return value if type(value) in _PLAIN else _writer(value.__class__)(value)


def load(hint: Any, data: Any) -> Any:
    """A field that the data lacks takes its default, so adding a field needs no new format."""
    return _reader(hint)(data)


# A state is loaded and saved on every tap, so each type is looked into only once.


@cache
def _writer(cls: Any) -> Callable[[Any], Any]:
    if issubclass(cls, Enum):
        return lambda member: member.value
    if issubclass(cls, tuple | list):
        return lambda parts: [dump(part) for part in parts]
    if issubclass(cls, Mapping):
        return lambda parts: {key: dump(parts[key]) for key in parts}
    tag, names = {"kind": cls.kind} if issubclass(cls, Tagged) else {}, tuple(_hints(cls))
    return lambda record: tag | {name: dump(getattr(record, name)) for name in names}


@cache
def _reader(hint: Any) -> Callable[[Any], Any]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is UnionType:
        options = {getattr(kind, "kind", None): _reader(kind) for kind in arguments if kind is not NoneType}
        return lambda data: None if data is None else options[_tag(data)](data)
    if origin is tuple:
        read = _reader(arguments[0])
        return lambda data: tuple(map(read, data))
    if origin is Mapping:
        read = _reader(arguments[1])
        return lambda data: {key: read(part) for key, part in data.items()}
    if is_dataclass(hint) and isinstance(hint, type):
        readers = {name: _reader(part) for name, part in _hints(hint).items()}
        return lambda data: hint(**{name: read(data[name]) for name, read in readers.items() if name in data})
    return (lambda data: data) if hint in _PLAIN else hint


def _tag(data: Any) -> str | None:
    return data.get("kind") if isinstance(data, dict) else None


@cache
def _hints(cls: Any) -> dict[str, Any]:
    hints = get_type_hints(cls)
    return {field.name: hints[field.name] for field in fields(cls)}
