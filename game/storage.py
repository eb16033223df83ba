"""Games as JSON. The dataclasses' own type hints are the schema."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from game.errors import MalformedError
from game.items import Bag
from game.rules import Setup
from game.state import State
from game.tagged import Tagged

FORMAT = 1


def dump_state(state: State) -> dict[str, Any]:
    """All but the setup, which never changes and so is stored once, beside it."""
    return {"format": FORMAT} | {
        name: dump(getattr(state, name)) for name in _hints(State) if name != "setup"
    }


def load_state(data: Mapping[str, Any], setup: Setup) -> State:
    if data.get("format") != FORMAT:
        raise MalformedError(f"this release reads games of format {FORMAT}, not {data.get('format')}")
    hints = _hints(State)
    return State(
        setup, **{name: load(hints[name], value) for name, value in data.items() if name != "format"}
    )


def load_setup(data: Mapping[str, Any]) -> Setup:
    setup: Setup = load(Setup, data)
    return setup


def dump(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str | int | float | NoneType):
        return value
    if isinstance(value, tuple | list):
        return [dump(part) for part in value]
    if isinstance(value, Mapping):
        return {key: dump(part) for key, part in value.items()}
    tag = {"kind": value.kind} if isinstance(value, Tagged) else {}
    return tag | {name: dump(getattr(value, name)) for name in _hints(value.__class__)}


def load(hint: Any, data: Any) -> Any:
    """A field that the data lacks takes its default, so adding a field needs no new format."""
    origin, arguments = get_origin(hint), get_args(hint)
    if data is None:
        return None
    if origin is UnionType:
        tag = data.get("kind") if isinstance(data, dict) else None
        return load(next(option for option in arguments if getattr(option, "kind", None) == tag), data)
    if origin is tuple:
        return tuple(load(arguments[0], part) for part in data)
    if origin is Mapping:
        return {key: load(arguments[1], part) for key, part in data.items()}
    if hint is Bag or issubclass(hint, Enum):
        return hint(data)
    if is_dataclass(hint) and isinstance(hint, type):
        return hint(**{name: load(part, data[name]) for name, part in _hints(hint).items() if name in data})
    return data


@cache
def _hints(cls: Any) -> dict[str, Any]:
    hints = get_type_hints(cls)
    return {field.name: hints[field.name] for field in fields(cls)}
