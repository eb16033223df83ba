"""Inspect scenes in each language. With RYCERZE_PICTURES=FOLDER, also save a screenshot of each."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from game.legal import legal_actions
from tests.browser import staging
from tests.browser.inspection import ON_A_TABLET, advice_faults, faults, missing_controls
from tests.browser.staging import LANGUAGES


class Inspector:
    """Collects faults, so that one run shows them all."""

    def __init__(self, server):
        self.server, self.faults, self.paths, self.language = server, [], set(), LANGUAGES[0]

    def in_each_language(self, *pages):
        """Switch the session and the pages to each language, the current one first to save a reload."""
        first = self.language
        for language in sorted(LANGUAGES, key=lambda language: language != first):
            self.language = language
            staging.switch_language(self.server, language, *pages)
            yield language

    def at_the_desk_in_each_language(self, page):
        for language in self.in_each_language():
            page.context.add_cookies([{"name": "django_language", "value": language, "url": self.server.url}])
            page.reload()
            yield language

    def look(self, scene, page, demands=ON_A_TABLET, verbs=()):
        assert page.get_attribute("html", "lang") == self.language, scene
        self.paths.add(urlsplit(page.url).path)

        def on_each(viewport):
            if folder := os.environ.get("RYCERZE_PICTURES"):
                name = re.sub(
                    r"\W+", "-", f"{demands.name} {scene} {self.language} {viewport.width}x{viewport.height}"
                )
                page.screenshot(path=Path(folder, f"{name}.png"), full_page=demands.may_scroll)
            return missing_controls(page, verbs) + advice_faults(page)

        found = faults(page, demands, demands.sweep.viewports(scene, self.language), on_each)
        self.faults += [f"{demands.name}, {scene} ({self.language}): {fault}" for fault in found]

    def look_at_prompt(self, scene, position, page, demands=ON_A_TABLET):
        """Stage a position and look at it. Each verb that the pawn may use must have a visible control."""
        staging.stage(self.server, position, page)
        self.look(scene, page, demands, {action.do for action in legal_actions(self.server.state(), 0)})

    def assert_no_faults(self):
        assert not self.faults, "\n".join(self.faults)
