"""The page, as a game master uses it."""

import re
from pathlib import Path

import pytest

from tests.front.web.serving import PATIENCE
from validator.campaigns.record import reading
from validator.front.web.shelf import id_of

_JARGON = re.compile(
    r"`|\{\"|\b[a-z]+_[a-z]+\b|\b(?:countries|provinces|events|powers|colonies|wars)\.[A-Z*]|--[a-z]|\bCb\b"
)
_FOCUSED = """() => {
    const control = document.activeElement;
    return control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
}"""


class Table:
    def __init__(self, context, address, file=None):
        self.page, self.file = context.new_page(), file
        self.page.set_default_timeout(PATIENCE * 1000)
        self.faults, self._address = [], address
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._on_console)
        self.page.on("request", self._on_request)
        self.page.goto(f"{address}/?game={id_of(file)}" if file else address)
        self.settle()

    def _on_console(self, message):
        # The browser logs each refused request, and some tests provoke them.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def _on_request(self, request):
        if not request.url.removeprefix("blob:").startswith(self._address):
            self.faults.append(f"a request went to {request.url}")

    def settle(self):
        """Wait until nothing in sight is being worked out. One piece of work may set off another."""
        for _ in range(2):
            self.page.evaluate("new Promise((resolve) => setTimeout(resolve, 20))")
            self.page.wait_for_selector("[aria-busy=true]:not([hidden] *)", state="detached")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog").last

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def control(self, name, within=None, role="button"):
        return (within or self.page).get_by_role(role, name=name, exact=True)

    def click(self, name, within=None, role="button"):
        self.control(name, within, role).click()
        self.settle()

    def unfold(self, summary, within=None):
        """Opens a disclosure, and gives it."""
        heading = (within or self.page).locator("summary:visible", has_text=summary).first
        heading.click()
        self.settle()
        return heading.locator("..")

    def enter(self, within, **values):
        """Fills in controls, by their labels."""
        for label, value in values.items():
            control = within.get_by_label(label, exact=True)
            is_menu = control.evaluate("(control) => control.tagName === 'SELECT'")
            control.select_option(value) if is_menu else control.fill(value)

    def press(self, name, key="Enter"):
        """Tabs to a control, and presses a key there."""
        for _ in range(150):
            if self.page.evaluate(_FOCUSED).startswith(name):
                if key:
                    self.page.keyboard.press(key)
                return self.settle()
            self.page.keyboard.press("Tab")
        return pytest.fail(f"Tab does not reach {name}")

    def type(self, first, *others):
        """Types into the control in focus, and into each after it."""
        self.page.keyboard.type(first)
        for text in others:
            self.page.keyboard.press("Tab")
            self.page.keyboard.type(text)

    def tab(self, name):
        self.click(name, role="tab")
        return self.page.get_by_role("tabpanel", name=name)

    def view(self, name):
        self.click(name, role="link")
        view = self.page.locator(f"#{name.lower()}-view")
        view.wait_for()
        self.settle()
        return view

    def roll(self, event):
        self.tab("Events")
        self.click(f"Roll {event}")

    def any_step(self, verb, **values):
        form = self.tab("Any step")
        self.enter(form, Action=verb, **values)
        return form

    def paste(self, mail, sender=""):
        self.enter(self.view("Orders"), **{"Or paste a mail": mail, "From": sender})
        self.click("Read")

    def step(self, number):
        return self.page.locator(f"#step-{number}")

    def verdicts(self):
        """As the open turns of the log spell them, in the order played."""
        return [text.split()[-1] for text in self.page.locator(".ruling > header .badge").all_text_contents()][::-1]

    def recorded(self):
        """The steps in the file, each with its verdict."""
        with reading(self.file) as record:
            return [(step.result.text, step.result.verdict) for turn in record.turns() for step in turn.steps]

    def state(self):
        with reading(self.file) as record:
            return record.state().model_dump(mode="json")

    def jargon(self):
        """The paths, ids, JSON, flags and backticks in sight."""
        return _JARGON.findall(self.page.locator("body").inner_text())

    def download(self, name):
        with self.page.expect_download() as started:
            self.control(name).click()
        return Path(started.value.path()).read_text(encoding="utf-8")
