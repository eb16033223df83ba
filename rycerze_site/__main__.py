import sys

from rycerze_site.cli import main

sys.exit(main())
