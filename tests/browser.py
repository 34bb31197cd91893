"""Drives `hotels demo` in Chromium, on a phone's touch screen.

with demo_page() as page:
    press(page, "Red", "Add computer", "Begin")
    page.screenshot(path="begun.png")
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
SCRIPT = """
import engine.rules.opening
from engine.dice import Face, ScriptedDice
from tests.positions import position, seat
if game := {game}:
    engine.rules.opening.new_game = lambda *_, **__: (game, ())
import bot.cli, bot.host.client
if dice := [{dice}]:
    bot.host.client.RandomDice = lambda generator: ScriptedDice(dice)
{prelude}
bot.cli.app({arguments})
"""


@contextmanager
def demo_page(dice="", game=None, arguments=("demo",), prelude="", size=(390, 844)):
    """The page of a new demo. It fails at the end if the page threw, or the demo wrote to standard error.

    `dice`, `game` and `prelude` are Python for the demo's process: the rolls, the position that every game
    begins from, and anything to run first.
    """
    script = SCRIPT.format(dice=dice, game=game, prelude=prelude, arguments=list(arguments))
    demo = subprocess.Popen(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[1]), "BROWSER": "true"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    errors = []
    try:
        url = next(line.split()[-1] for line in demo.stdout if "http://127.0.0.1:" in line)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
            width, height = size
            page = browser.new_page(
                viewport={"width": width, "height": height}, is_mobile=True, has_touch=True
            )
            page.on("pageerror", lambda error: errors.append(error))
            expect.set_options(timeout=30_000)
            page.goto(url)
            settle(page)
            yield page
    finally:
        demo.terminate()
        said = demo.communicate(timeout=30)[1]
        assert (said, demo.returncode, errors) == ("", 0, []), (said, demo.returncode, errors)


def settle(page):
    """Wait until the bot has answered, and the page shows it."""
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def newest(page):
    return page.locator(".channel-message").last


def press(page, *labels):
    """Tap buttons or open a list. Each must be on the newest message, and in view without scrolling."""
    for label in labels:
        control = newest(page).get_by_role("button", name=label).last
        expect(control).to_be_in_viewport()
        control.tap()
        settle(page)


def choose(page, *labels):
    """Tap options or buttons in the open list, modal or command."""
    for label in labels:
        page.get_by_role("dialog").locator(".option, .button", has_text=label).first.tap()
    settle(page)


def write(page, text):
    page.locator("#typed").fill(text)
    page.locator("#typed").press("Enter")
    settle(page)


def command(page, name):
    """Send `/hotels name`. If it has options they open, and `choose(page, "Send")` sends them."""
    page.locator("#slash").tap()
    page.locator(f'#commands [value="hotels {name}"]').tap()
    settle(page)


def view_as(page, number):
    page.locator("#viewers").select_option(index=number - 1)
    settle(page)


def go_to(page, place):
    """Open the channel, a thread or "Direct messages" from the list."""
    page.locator("#menu").tap()
    page.locator("#places").get_by_role("button", name=place).tap()
    settle(page)


def unread(page):
    """The places in the list that are marked. Each one's text ends with its count."""
    return page.locator("#places button:has(.unread)")
