"""`python -m rycerze_site`: the same as the `rycerze` command."""

import sys

from rycerze_site.cli import main

sys.exit(main())
