"""Measure the bytes that a tablet downloads."""

from playwright.sync_api import expect

from tests.browser.school import TABLET, control


def first_load(school, name):
    """Join with an empty cache. Returns the page, and a growing list of each response's bytes."""
    page, sizes = school.open(TABLET), []
    devtools = page.context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda response: sizes.append(response["encodedDataLength"]))
    devtools.send("Network.enable")
    page.goto(f"{school.url}/join/?code={school.code}")
    page.fill("[name=name]", name)
    control(page, "join").click()
    expect(page.locator("#tablet[data-status]")).to_be_attached()
    return page, sizes
