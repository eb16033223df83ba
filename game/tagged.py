"""The base class for the events, phases, stages and die faces that are stored as tagged unions."""

import re
from typing import ClassVar


class Tagged:
    """One of several alternatives, told apart in JSON by `kind`: its class name in snake case.

    Stored games hold these names, so renaming a subclass changes the format.
    """

    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
