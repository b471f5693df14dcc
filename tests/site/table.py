"""The table's page, as a player handles it."""

import re
import time
from contextlib import contextmanager
from itertools import count

from playwright.sync_api import expect

from tests.support.browser import PATIENCE_MS, opened

DESKTOP = {"viewport": {"width": 1360, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}

UNSHIELDED = "body:not(:has(.shield))"
FRAME_SECONDS = 1 / 60

# The table's short pauses (the shield, a bot's pace, a retry) pass in a tenth of the time.
# A test of those pauses installs Playwright's clock, which puts them back.
HURRY = """if (location.pathname === "/") {
    const wait = setTimeout;
    const hurry = (run, ms) => wait(() => (globalThis.held && ms > 400 ? held.push(run) : run()), ms / 10);
    globalThis.setTimeout = (run, ms) => (ms <= 2000 ? hurry : wait)(run, ms);
}"""
# The table gives no seed, so a game made from its screens would go differently in each run.
SEED_GAMES = """if (location.pathname === "/") {
    const send = fetch;
    globalThis.fetch = (address, request) => {
        const game = request?.method === "POST" && address.endsWith("/games") && JSON.parse(request.body);
        if (!game || game.dice_mode === "entered") return send(address, request);
        return send(address, { ...request, body: JSON.stringify({ ...game, seed: "first" }) });
    };
}"""
# With no graphics card, the ground's patterns and trees are slow to paint, and no test looks at a pixel.
BARE_GROUND = """(document.adoptedStyleSheets = [new CSSStyleSheet()])[0]
    .replaceSync(".terrain use { display: none } .terrain :is(.ground, .area) { fill: #333 }")"""
# Playwright's own waits look again only every half second.
UNTIL_THERE = """([selector, ms]) => new Promise((found, missed) => {
    const { port1, port2 } = new MessageChannel();
    port2.onmessage = () => document.querySelector(selector) && found(watcher.disconnect());
    const look = () => port1.postMessage(null); // In a task of its own: one drawing may ask for another.
    const watcher = new MutationObserver(look);
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    AbortSignal.timeout(ms).onabort = () => missed(new Error(`No ${selector} in: ${document.body.innerText}`));
    look();
})"""
# On a phone the board's height follows the prompt's, and the camera hears of it only in the next frame.
UNTIL_FRAMED = """new Promise((done) => {
    const watcher = new ResizeObserver(() => done(watcher.disconnect()));
    watcher.observe(document.querySelector(".board"));
})"""

expect.set_options(timeout=PATIENCE_MS)


class Table:
    def __init__(self, page, url, by_touch):
        self.page, self.url, self.by_touch = page, url, by_touch
        self.errors, self.refusals = [], []
        page.on("console", lambda message: self.errors.append(message.text) if message.type == "error" else None)

    def visit(self, address=""):
        self.page.goto(f"{self.url}/{address}")
        return self

    def sit(self, game, seat, bots=()):
        ruleset, game_id = re.fullmatch(r"/v1/(\w+)/games/(\w+)", game.path).groups()
        query = "".join([f"token={game.tokens[seat]}", *[f"&bot={game.tokens[side]}" for side in bots]])
        return self.visit(f"#/play/{ruleset}/{game_id}?{query}").settled()

    def with_quick_bots(self):
        self.page.add_init_script("localStorage.setItem('escarmouche.quickBots', 'true')")
        return self

    def make(self, scenario, *terms):
        """Makes a game from the first screen. `terms` are the answers that differ from the usual ones."""
        self.visit().press(self.page.locator(f'[data-scenario="{scenario}"]'))
        for name in terms:
            self.page.get_by_role("radio", name=name).check()
        self.press(re.compile("^Play$"))
        return self

    def roll(self, faces):
        """Types real dice into the dialog that asks for them."""
        expect(self.page.get_by_label("Die 1")).to_be_focused()
        self.page.keyboard.type(faces)
        self.page.keyboard.press("Enter")

    def until(self, selector):
        self.page.evaluate(UNTIL_THERE, [selector, PATIENCE_MS])
        return self

    def settled(self, version=None):
        """Once the page has all that it asked the server for."""
        at = "" if version is None else f'[data-version="{version}"]'
        return self.until(f'main.play[aria-busy="false"]{at} .world')

    def caught_up(self, game):
        return self.settled(game.view()["version"])

    @property
    def version(self):
        return int(self.page.evaluate("document.querySelector('main').dataset.version"))

    @contextmanager
    def playing(self):
        """What is done inside must play a command."""
        before = self.settled().version
        yield
        self.until(f'main[data-version]:not([data-version="{before}"])').settled()

    @contextmanager
    def within_a_double_tap(self):
        """No pause of more than 400 ms ends in here, however slow the machine."""
        self.page.evaluate("globalThis.held = []")
        yield
        self.page.evaluate("held.forEach((run) => run()); held = undefined")

    def press(self, target):
        locator = self.page.get_by_role("button", name=target) if isinstance(target, str | re.Pattern) else target
        (locator.tap if self.by_touch else locator.click)()

    def play(self, target):
        with self.playing():
            self.press(target)

    def choose(self, *items):
        """Opens the menu, and presses these one after another."""
        for name in ("Menu", *items):
            self.press(name)

    def fill(self, **fields):
        """Fills in the open dialog, by its fields' names."""
        for name, value in fields.items():
            field = self.page.locator(f'dialog [name="{name}"]')
            if isinstance(value, bool):
                field.set_checked(value)
            else:
                (field.select_option if field.evaluate("(it) => 'options' in it") else field.fill)(str(value))

    def unit(self, unit_id):
        return self.page.locator(f'[data-unit="{unit_id}"]')

    def place_of(self, unit_id):
        """Where the page has drawn a unit, in the table's own terms."""
        return [float(each) for each in re.findall(r"([\d.]+)px", self.unit(unit_id).get_attribute("style"))]

    def open_log(self):
        if self.by_touch:
            self.press(re.compile("^Log$"))

    def framed(self):
        """Once the camera has the board's present size."""
        self.page.locator(".world").wait_for(state="attached")
        self.page.evaluate(UNTIL_FRAMED)
        return self

    def on_screen(self, point):
        script = """(world, [x, y]) => {
            const there = new DOMPoint(x, y).matrixTransform(world.getScreenCTM());
            return [there.x, there.y];
        }"""
        return self.framed().page.locator(".world").evaluate(script, list(point))

    def is_lit(self, point):
        shade = self.page.locator(".beyond")
        return not shade.evaluate("(shade, [x, y]) => shade.isPointInFill(new DOMPoint(x, y))", point)

    def touch(self, point):
        """Taps or clicks a point of the table."""
        x, y = self.settled().until(UNSHIELDED).on_screen(point)
        (self.page.touchscreen.tap if self.by_touch else self.page.mouse.click)(x, y)
        self.settled()

    def drag(self, start, end):
        (x, y), (to_x, to_y) = self.settled().until(UNSHIELDED).on_screen(start), self.on_screen(end)
        if self.by_touch:
            self.fingers([(x, y)], [((x + to_x) / 2, (y + to_y) / 2)], [(to_x, to_y)])
            return
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(to_x, to_y, steps=3)
        self.page.mouse.up()

    def fingers(self, first, *later):
        """Real touches, which Playwright itself can only tap. Each step has every finger's place.

        The steps are dated one frame apart, so the browser sees a flick however slow the machine."""
        session = self.page.context.new_cdp_session(self.page)
        steps = [("touchStart", first), *[("touchMove", step) for step in later], ("touchEnd", [])]
        for moment, (kind, places) in zip(count(time.time(), FRAME_SECONDS), steps):
            points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment})
        session.detach()

    def is_wider_than_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth") > self.page.viewport_size["width"]


@contextmanager
def window(browser, url, size=DESKTOP, refusals=(), **options):
    """The console may show no error, but for Chromium's note of each refusal whose status the test names."""
    with opened(browser, **{"locale": "en-GB", "reduced_motion": "reduce", **size, **options}) as page:
        page.context.add_init_script(f"{HURRY};{SEED_GAMES};{BARE_GROUND}")
        table = Table(page, url, size.get("has_touch", False))
        table.refusals += refusals
        yield table
        errors = [text for text in table.errors if not any(str(each) in text for each in table.refusals)]
        assert not errors, errors
