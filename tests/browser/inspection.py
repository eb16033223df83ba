"""What must hold of every page. `School` itself watches for console errors and outside requests."""

from pathlib import Path

from tests.browser.school import PHONE, PROJECTOR, SMALL_PROJECTOR, TABLET, UPRIGHT, resize

HERE = Path(__file__).parent
MEASURE = (HERE / "inspection.js").read_text(encoding="utf-8")
AXE = HERE.parent.parent / "node_modules" / "axe-core" / "axe.min.js"
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
CHILDS_FINGER = 64


def layout_faults(page, *, least_target=0, may_scroll=False):
    """Whatever is clipped, spills out of its box, overlaps text, scrolls, or is too small to tap."""
    return page.evaluate(MEASURE, {"leastTarget": least_target, "mayScroll": may_scroll})


def access_faults(page):
    """What axe-core finds against WCAG 2.2 AA."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(
        "async (runOnly) => (await axe.run({ runOnly, resultTypes: ['violations'] })).violations", STANDARDS
    )
    return [f"{rule['id']}: {node['html'][:120]}" for rule in violations for node in rule["nodes"]]


def faults(page, sizes, *, with_axe=True, **limits):
    """The layout's faults at each size, and axe's at one. Assert that the list is empty."""
    found = []
    current = page.viewport_size
    for size in sorted(
        sizes, key=lambda size: size != (current["width"], current["height"])
    ):  # Saves a resize.
        resize(page, size)
        found += [f"{size[0]}×{size[1]}: {fault}" for fault in layout_faults(page, **limits)]
    return found + (access_faults(page) if with_axe else [])


def tablet_faults(page, **options):
    return faults(page, (PHONE, UPRIGHT, TABLET), least_target=CHILDS_FINGER, **options)


def projector_faults(page, **options):
    return faults(page, (SMALL_PROJECTOR, PROJECTOR), **options)


def whiteboard_faults(page, **options):
    """Its page is played on a projector, or on the teacher's phone."""
    return faults(page, (PHONE, SMALL_PROJECTOR, PROJECTOR), **options)
