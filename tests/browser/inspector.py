"""Looks at scene after scene in each language. With RYCERZE_PICTURES=FOLDER it also photographs them."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser import staging
from tests.browser.inspection import ON_A_TABLET, faults
from tests.browser.staging import LANGUAGES


class Inspector:
    """Collects faults, so that one run shows them all."""

    def __init__(self, server):
        self.server, self.faults, self.paths, self.language = server, [], set(), LANGUAGES[0]

    def in_each_language(self, *pages):
        """It begins with the language that the room is in, which saves loading the pages once."""
        first = self.language
        for self.language in sorted(LANGUAGES, key=lambda language: language != first):
            staging.switch_language(self.server, self.language, *pages)
            yield self.language

    def at_the_desk_in_each_language(self, page):
        for language in self.in_each_language():
            page.context.add_cookies([{"name": "django_language", "value": language, "url": self.server.url}])
            page.reload()
            yield language

    def look(self, scene, page, demands=ON_A_TABLET):
        assert page.get_attribute("html", "lang") == self.language, scene
        self.paths.add(urlsplit(page.url).path)

        def photograph(size):
            if folder := os.environ.get("RYCERZE_PICTURES"):
                name = re.sub(r"\W+", "-", f"{demands.name} {scene} {self.language} {size[0]}")
                page.screenshot(path=Path(folder, f"{name}.png"), full_page=demands.may_scroll)

        found = faults(page, demands, at_each_size=photograph)
        self.faults += [f"{demands.name}, {scene} ({self.language}): {fault}" for fault in found]
