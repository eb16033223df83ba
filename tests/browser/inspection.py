"""Find a page's layout and accessibility faults. `School` watches for console errors and other hosts."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from tests.browser.school import LAPTOP, PHONE
from tests.browser.sweep import PROJECTORS, TABLETS, Sweep

HERE = Path(__file__).parent
MEASURE = (HERE / "inspection.js").read_text(encoding="utf-8")
AXE = HERE.parent.parent / "node_modules" / "axe-core" / "axe.min.js"
COUNT_ANSWERS = """() => [".play [data-action]", "[data-advised]"].map((selector) =>
  [...document.querySelectorAll(selector)].filter((control) => control.checkVisibility()).length)"""
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


@dataclass(frozen=True)
class Demands:
    name: str
    sweep: Sweep
    is_for_children: bool = False  # Its controls must suit a small finger.
    may_scroll: bool = False
    overlay: str = ""  # A selector for what is meant to lie over the page, such as an open menu.

    def under(self, overlay):
        return replace(self, overlay=overlay)


ON_A_TABLET = Demands("tablet", TABLETS, is_for_children=True)
ON_A_PROJECTOR = Demands("projector", PROJECTORS)
ON_THE_SMALLEST = replace(ON_A_PROJECTOR, sweep=Sweep(((800, 560), (1280, 560))))
# A phone can control the whiteboard.
ON_A_WHITEBOARD = Demands("whiteboard", Sweep((PHONE, PHONE[::-1], *PROJECTORS.named), PROJECTORS.draw))
AT_THE_DESK = Demands("desk", Sweep((PHONE, LAPTOP)), may_scroll=True)
# What scrolls out of sight in the table of children by lesson does not cover the rest of the page.
WITH_A_TABLE = AT_THE_DESK.under(".by-lesson")


def broken_words(parts):
    """List the words in a locator's elements that have a line break inside them."""
    return parts.evaluate_all(
        r"""(parts) => parts.flatMap((part) => [part, ...part.querySelectorAll("*")])
          .flatMap((each) => [...each.childNodes])
          .flatMap((node) => [...(node.data ?? "").matchAll(/\p{L}+/gu)].filter((word) => {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            return range.getClientRects().length > 1;
          })).map(String)"""
    )


def layout_faults(page, demands):
    """List whatever is clipped, spills out of its box, overlaps text, scrolls, or is too small to tap."""
    limits = {"isForChildren": demands.is_for_children, "mayScroll": demands.may_scroll}
    return page.evaluate(MEASURE, limits | {"overlay": demands.overlay})


def access_faults(page):
    """List what axe-core finds against WCAG 2.2 AA."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    options = {"runOnly": STANDARDS, "resultTypes": ["violations"], "selectors": False}
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [f"{rule['id']}: {node['html'][:120]}" for rule in violations for node in rule["nodes"]]


def missing_controls(page, verbs):
    """Name each of these verbs that has no visible control."""
    if not verbs:
        return []
    shown = page.locator("[data-action]:visible").evaluate_all(
        "(all) => all.map((one) => one.dataset.action)"
    )
    return [f'the legal verb "{verb}" has no visible control' for verb in sorted(set(verbs) - set(shown))]


def advice_faults(page):
    """Complain unless a question with answers has exactly one that is advised, or a riddle none."""
    answers, advised = page.evaluate(COUNT_ANSWERS)
    expected = bool(answers) and not page.locator(".riddle").count()
    return [] if advised == expected else [f"{advised} of {answers} answers are advised"]


def faults(page, demands, viewports, on_each=lambda viewport: []):
    """List a page's faults on each of these screens, with any that `on_each` returns.

    axe-core is costly, so it runs on the first only.
    """
    found, size = [], page.viewport_size
    for viewport in viewports:
        with viewport.shown(page):
            here = layout_faults(page, demands) + on_each(viewport)
            if viewport == viewports[0]:
                here += access_faults(page)
        found += [f"{viewport}: {fault}" for fault in here]
    page.set_viewport_size(size)
    return found


def pages_in_print(page, **options):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="A4", **options)))
