"""The topics. Each module here has one, as `TOPIC`, and is found by its place."""

from collections.abc import Mapping
from importlib import import_module
from pkgutil import iter_modules

from game.riddles.topic import Topic

_FOUND: list[Topic] = [import_module(f"{__name__}.{module.name}").TOPIC for module in iter_modules(__path__)]

TOPICS: Mapping[str, Topic] = {
    topic.key: topic for topic in sorted(_FOUND, key=lambda topic: (topic.ages[0], topic.ages[-1]))
}
