"""A person at a browser: they see only the page, and act only by mouse and keyboard."""

import os
from contextlib import asynccontextmanager

from playwright.async_api import expect

from apnap.engine.model.terms import MAIN1, ZONE_NAMES
from apnap.engine.referee import Referee
from apnap.engine.rules.layers import refresh
from apnap.engine.turn.opening import add_card, empty_game
from tests.support.table import card, known_card

PATIENCE_MS = 60_000
PHONE, SIDEWAYS = {"width": 390, "height": 844}, {"width": 844, "height": 390}
TABLET, LAPTOP = {"width": 820, "height": 1180}, {"width": 1366, "height": 768}
MONITOR = {"width": 1920, "height": 1080}
SCREENS = {"phone": PHONE, "sideways": SIDEWAYS, "tablet": TABLET, "laptop": LAPTOP, "big": MONITOR}
_HOLD_TIMERS = """() => {
    const real = setTimeout, held = [];
    window.setTimeout = (call, ms) => (ms >= 300 ? -held.push([call, ms]) : real(call, ms));
    window.releaseTimers = () => {
        window.setTimeout = real;
        for (const timer of held) real(...timer);
    };
}"""
_MISFITS = """(width) => {
    const touch = matchMedia("(pointer: coarse)").matches, found = [];
    const wide = document.documentElement.scrollWidth;
    if (wide > width) found.push(`the page is ${wide} wide`);
    const targets = "button, a, select, .button, .check, [role=button], .field input, .say input";
    for (const part of document.querySelectorAll(targets)) {
        const box = part.getBoundingClientRect();
        if (!box.width || part.closest("[inert]")) continue;
        const name = `${part.className} "${part.textContent.slice(0, 20)}"`;
        const panel = part.closest(".panel, .dialog, .outcome")?.getBoundingClientRect();
        if (box.left < 0 || box.right > (panel?.right ?? width) + 1) found.push(`${name} juts out`);
        if (touch && Math.min(box.width, box.height) < 43.5) found.push(`${name} is small`);
    }
    return found;
}"""
_ZONES = {name: zone for zone, name in ZONE_NAMES.items()}


def _card(given):
    if not isinstance(given, str):
        return given
    return card(given) if "|" in given else known_card(given)


def board(*seats):
    """A maker of games that stand at seat 0's first main phase.

    Each seat maps zones to cards, their names, or text for `tests.support.table.card`.
    """

    def make():
        game = empty_game(len(seats), bytes(32))
        for seat, zones in enumerate(seats):
            for zone, cards in {"library": ["Forest"] * 20, **zones}.items():
                for text in cards:
                    add_card(game, _card(text), seat, _ZONES[zone]).sick = False
        refresh(game)
        game.players[0].full_control = True
        referee = Referee(game)
        while game.turn.step != MAIN1:
            referee.answer([0])
        game.players[0].full_control = False
        return game

    make()  # a card that does not compile fails here, and not in the server
    return make


class Player:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self._last_key = None
        self.prompt = page.locator(".prompt")
        self.log = page.get_by_label("Game log")
        self.stack = page.get_by_label("Stack", exact=True)
        self.choices = page.get_by_label("Choices")
        self.peek = page.get_by_role("tooltip")
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    @classmethod
    async def arrive(cls, browser, link, *, size=LAPTOP, touch=False):
        context = await browser.new_context(
            viewport=size, reduced_motion="reduce", has_touch=touch, is_mobile=touch
        )
        context.set_default_timeout(PATIENCE_MS)
        player = cls(await context.new_page())
        await player.page.goto(link)
        return player

    async def another_tab(self):
        tab = Player(await self.page.context.new_page())
        tab.errors = self.errors
        await tab.page.goto(self.page.url)
        return tab

    async def resize(self, size):
        await self.page.set_viewport_size(size)
        await self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)))"
        )

    async def assert_fits(self):
        """Nothing scrolls sideways or juts out, and on a touch screen each target has 44 pixels."""
        size = self.page.viewport_size
        misfits = await self.page.evaluate(_MISFITS, size["width"])
        assert not misfits, (size, misfits)

    async def photograph(self, name):
        """For a person to look at, if APNAP_TEST_SCREENSHOTS names a folder."""
        if folder := os.environ.get("APNAP_TEST_SCREENSHOTS"):
            await self.page.screenshot(path=f"{folder}/{name}.png", scale="css")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    async def press(self, name):
        await self.button(name).click()

    async def double_click(self, thing):
        """As a hand does it: slowly enough for the server to reply between the two."""
        await thing.click(trial=True)
        box, mouse = await thing.bounding_box(), self.page.mouse
        await mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        async with self.hurrying():
            for count in (1, 2):
                await mouse.down(click_count=count)
                await mouse.up(click_count=count)
                await self.page.wait_for_timeout(300)

    @asynccontextmanager
    async def hurrying(self):
        """The page's timers wait, so that it all counts as quick however busy the machine is."""
        await self.page.evaluate(_HOLD_TIMERS)
        yield
        await self.page.evaluate("releaseTimers()")

    async def select(self, label, choice):
        await self.page.get_by_label(label, exact=True).last.select_option(label=choice)

    async def rename(self, name):
        await self.page.get_by_title("Change your name").click()
        await self.page.get_by_label("Name", exact=True).fill(name)
        await self.press("Save")
        await expect(self.page.get_by_title("Change your name")).to_contain_text(name)

    async def say(self, text):
        await self.page.get_by_label("Chat").fill(text)
        await self.page.keyboard.press("Enter")

    async def add_deck(self, title, text):
        await self.press("Add a deck")
        await self.page.get_by_label("Title").fill(title)
        await self.page.get_by_label("Deck list").fill(text)
        await self.press("Save")
        await expect(self.page.get_by_role("dialog")).to_have_count(0)

    async def open_table(self, title="", private=False, **choices):
        """Returns the invite link."""
        await self.press("New table")
        await self.page.get_by_label("Title").fill(title)
        await self.page.get_by_label("Private").set_checked(private)
        await self.page.get_by_label("Fast passing").check()
        for label, choice in choices.items():
            await self.select(label, choice)
        await self.press("Open the table")
        return await self.page.get_by_label("Invite link").input_value()

    def area(self, seat):
        return self.page.locator(f'.area[data-seat="{seat}"]')

    def life(self, seat):
        return self.area(seat).locator(".life")

    def held(self, name):
        return self.page.locator(f'.hand [data-name="{name}"]').first

    def permanent(self, name, seat=0):
        return self.area(seat).locator(f'.permanents [data-name="{name}"]')

    async def asked(self, kind):
        await expect(self.prompt).to_have_attribute("data-decision", kind)

    async def answer(self, action):
        """Await a click or key that answers the decision, and then the server's reply."""
        number = await self.prompt.get_attribute("data-number")
        await action
        await expect(self.prompt).not_to_have_attribute("data-number", number)

    async def settled(self):
        """Wait out the moment in which the page takes a repeated key for a slip."""
        await self.page.wait_for_function("() => document.getElementById('shield').hidden")

    async def key(self, key):
        if key == self._last_key:
            await self.settled()
        self._last_key = key
        await self.answer(self.page.keyboard.press(key))

    async def cast(self, name):
        await self.answer(self.held(name).click())

    async def use(self, thing, entry):
        """Click a card, and then an entry of its menu."""
        await thing.click()
        await self.answer(self.choices.get_by_role("button", name=entry).click())

    async def pay(self):
        await self.asked("pay")
        await self.key("Space")

    async def next_decision(self):
        """Its kind, or None once the game is over."""
        await self.page.locator(".prompt[data-decision], .outcome").first.wait_for()
        return await self.prompt.get_attribute("data-decision")

    async def pass_until(self, kind):
        while (asked := await self.next_decision()) != kind:
            assert asked == "priority"
            await self.key("Space")

    async def concede(self):
        await self.press("Concede")
        await self.page.get_by_role("dialog").get_by_role("button", name="Concede").click()
