"""A real server on a free loopback port, and a real browser."""

import os
import shutil

import pytest

import validator
from tests.front.web.serving import PATIENCE, serving
from tests.front.web.visiting import Table
from tests.support import EXAMPLES
from validator.front.web.shelf import Shelf


def absent(reason):
    """CI must skip nothing."""
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(f"{reason}, and CI may not skip")
    pytest.skip(reason)


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def address(home):
    with serving(EXAMPLES / "1688.yaml", home=home) as server:
        yield server.address


@pytest.fixture(scope="session")
def client(address):
    import httpx

    with httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        absent("the page is not tested in a browser: there is no `chromium` on PATH")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        absent("the page is not tested in a browser: playwright is not installed")
    expect.set_options(timeout=PATIENCE * 1000)
    offline = [
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=offline)
        yield browser
        browser.close()


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def visit(browser):
    """Opens the page with empty storage. A script's error, or a request to anywhere else, fails the test."""
    tables = []

    def visit(address, file=None, width=1440, height=900):
        size, permissions = {"width": width, "height": height}, ["clipboard-read", "clipboard-write"]
        tables.append(Table(browser.new_context(viewport=size, permissions=permissions), address, file))
        return tables[-1]

    yield visit
    for table in tables:
        table.page.context.close()
    assert [fault for table in tables for fault in table.faults] == []


@pytest.fixture
def campaign(home, address):
    """Makes a campaign among the server's games, as the command line would."""

    def campaign(state=EXAMPLES / "1688.yaml", *steps, rules=None):
        file = Shelf(home / "eu-rule-validator" / "campaigns").new_file("test")
        validator.campaign_start(file, state, title="Test", rules=rules)
        if steps:
            assert validator.campaign_play(file, {"steps": list(steps)}).stored
        return file

    return campaign


@pytest.fixture
def sit(visit, address, campaign):
    """Opens the page on a new campaign."""
    return lambda *given, rules=None, **size: visit(address, campaign(*given, rules=rules), **size)
