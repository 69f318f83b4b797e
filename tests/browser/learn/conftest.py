"""With SPADES_SCREENSHOTS set to a folder, these tests also save each screen there."""

import os
from pathlib import Path

import pytest

from tests.browser import driver

SHORT_PHONE = {"width": 375, "height": 667}
SIZES = (driver.DESKTOP, driver.PHONE_ON_ITS_SIDE, driver.SMALL_PHONE, SHORT_PHONE, driver.PHONE)


@pytest.fixture
def look():
    """Checks a screen with axe, and that it fits the phone. Every fault is reported at the end."""
    faults = []

    def look(page, name, *, busy=False):
        at_table = page.locator("main.table").count()
        if folder := os.environ.get("SPADES_SCREENSHOTS"):
            for size in SIZES if busy else (SIZES[0], SIZES[-1]):
                page.set_viewport_size(size)
                whole = not at_table and not page.locator("dialog").count()
                page.screenshot(path=Path(folder, f"{name}-{size['width']}.png"), full_page=whole)
        try:
            driver.assert_accessible(page)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "too wide"
            if at_table and not page.locator("dialog").count():
                driver.assert_fits(page)
        except AssertionError as fault:
            faults.append(f"{name}: {fault}")

    yield look
    assert not faults, "\n".join(faults)
