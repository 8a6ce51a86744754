"""The page, as a game master uses it."""

from pathlib import Path

from tests.front.web.serving import PATIENCE


class Table:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.faults, self.requests = [], []
        self._address = address
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._on_console)
        self.page.on("request", self._on_request)
        self.page.goto(address)
        self.settle()

    def _on_console(self, message):
        # The browser logs each refused request, and some tests provoke them.
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def _on_request(self, request):
        self.requests.append(request)
        if not request.url.removeprefix("blob:").startswith(self._address):
            self.faults.append(f"a request went to {request.url}")

    def settle(self):
        """Wait until nothing in sight is being worked out."""
        self.page.wait_for_selector("[aria-busy=true]:not([hidden] *)", state="detached")

    def click(self, name, within=None, role="button"):
        (within or self.page).get_by_role(role, name=name, exact=True).click()
        self.settle()

    def tab(self, name):
        self.click(name, role="tab")
        return self.page.get_by_role("tabpanel", name=name)

    def view(self, name):
        self.click(name, role="link")
        view = self.page.locator(f"#{name.lower()}-view")
        view.wait_for()
        self.settle()
        return view

    def start(self, state, name="Test"):
        view = self.view("Games")
        view.get_by_label("State", exact=True).fill(state)
        view.get_by_label("Name", exact=True).fill(name)
        self.click("Start", view)
        self.page.locator("#play-view").wait_for()
        self.settle()

    def roll(self, event):
        self.tab("Events")
        self.click(f"Roll {event}")

    def paste(self, orders):
        self.tab("Orders").get_by_label("Orders", exact=True).fill(orders)
        self.click("Check and add")

    def step(self, number):
        return self.page.locator(f"#step-{number}")

    def verdicts(self):
        """As the open turns of the log spell them, in the order played."""
        return [text.split()[-1] for text in self.page.locator(".ruling > header .badge").all_inner_texts()][::-1]

    def download(self, name):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=name, exact=True).click()
        return Path(started.value.path()).read_text(encoding="utf-8")
