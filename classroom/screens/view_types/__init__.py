"""The type of every view. A field reaches a browser only by being listed in this package.

After a change, run scripts/view_types.py, which writes the same types for JavaScript. There,
`Annotated[str, strings]` becomes the union of those strings.
"""

from classroom.screens.view_types.dashboard import *  # noqa: F403
from classroom.screens.view_types.events import *  # noqa: F403
from classroom.screens.view_types.kingdom import *  # noqa: F403
from classroom.screens.view_types.phases import *  # noqa: F403
from classroom.screens.view_types.prompts import *  # noqa: F403
from classroom.screens.view_types.screens import *  # noqa: F403
from classroom.screens.view_types.tables import *  # noqa: F403
from classroom.screens.view_types.valley import *  # noqa: F403
