"""The offline app, as `spades site` writes it. SPADES_SITE names one that is already built."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

from spades.cli.main import main
from tests.browser.conftest import browser_type_launch_args, new_context  # noqa: F401
from tests.browser.driver import HURRY, PHONE
from tests.offline.meeting import loopback_options
from tests.offline.scripts import IMAGE_IS_KEPT, LAST_STATE, REACH_WORKER, READY, WATCH, choices
from tests.static_host import StaticHost

PATIENCE = 120_000
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/26.0 Mobile/15E148 Safari/604.1"
)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """A failure's report gives the last state of each page that is open."""
    report = yield
    if report.failed and (browser := item.funcargs.get("browser")):
        for page in (page for context in browser.contexts for page in context.pages):
            try:
                state = page.wait_for_function(LAST_STATE, timeout=5000).json_value()
            except Error as error:
                state = f"{page.url}\n{error.message}"
            report.sections.append(("A page's last state", state))
    return report


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if built := os.environ.get("SPADES_SITE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("site")
    assert main(["site", str(folder), *loopback_options()]) == 0
    return folder


@pytest.fixture
def host(site):
    with StaticHost(site) as host:
        yield host


@pytest.fixture
def new_phone(new_context, host):  # noqa: F811
    """Makes a browser with nothing stored. A script error or a foreign request fails the test.

    So does a start that cannot keep or use Python's image, unless `needs_image` is false.
    """
    faults = []
    expect.set_options(timeout=PATIENCE)

    def check_address(request):
        if not request.url.startswith(("blob:", "data:", host.url)):
            faults.append(urlsplit(request.url))

    def new_phone(needs_image=True, user_agent=None, **setup):
        alarms = ("Security Policy", "Traceback", *["Python's image", "its image"] * needs_image)
        context = new_context(viewport=PHONE, reduced_motion="reduce", user_agent=user_agent)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(
            f"if (location.host) {{ {HURRY} {WATCH} {REACH_WORKER} {choices(**setup)} }}",
        )
        context.on("request", check_address)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on(
            "console",
            lambda line: any(words in line.text for words in alarms) and faults.append(line.text),
        )
        return context

    yield new_phone
    assert faults == []


@pytest.fixture
def install(new_phone, host):
    """Visits the site from a new phone, and returns the page once it is ready to play offline."""

    def install(**setup):
        page = new_phone(**setup).new_page()
        page.goto(host.url)
        expect(page.get_by_text(READY)).to_be_visible()
        assert page.evaluate(IMAGE_IS_KEPT)
        return page

    return install
