"""With SPADES_SCREENSHOTS set to a folder, these tests save each screen there in all sizes."""

import os
from pathlib import Path

import pytest

from tests.browser import driver

SHORT_PHONE = {"width": 375, "height": 667}
SIZES = (driver.DESKTOP, driver.PHONE_ON_ITS_SIDE, driver.SMALL_PHONE, SHORT_PHONE, driver.PHONE)
NOT_TOO_WIDE = "() => document.documentElement.scrollWidth <= innerWidth"


@pytest.fixture
def look():
    """Checks a screen with axe, and that it fits each size. Every fault is reported at the end."""
    faults = []

    def look(page, name, *, busy=False):
        at_table, covered = page.locator("main.table").count(), page.locator("dialog").count()
        folder = os.environ.get("SPADES_SCREENSHOTS")
        for size in SIZES if busy or folder else (driver.SMALL_PHONE, driver.PHONE):
            page.set_viewport_size(size)
            if folder:
                path = Path(folder, f"{name}-{size['width']}.png")
                page.screenshot(path=path, full_page=not (at_table or covered))
            try:
                if at_table and not covered:
                    driver.assert_fits(page)
                assert driver.until(page, NOT_TOO_WIDE, patience=2000), "too wide"
                if size is driver.PHONE:
                    driver.assert_accessible(page)
            except AssertionError as fault:
                faults.append(f"{name} at {size}: {fault}")

    yield look
    assert not faults, "\n".join(faults)
