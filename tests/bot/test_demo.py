"""`hotels demo` in a real browser, at the width of a phone."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
WITH_LOADED_DICE = """
import bot.cli, bot.host.client
from engine.dice import Face, ScriptedDice
bot.host.client.RandomDice = lambda generator: ScriptedDice([6, 1, 6, 6, 6, 2, Face.APPROVED, 3])
bot.cli.app(["demo", "--no-browser"])
"""

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium on the PATH"
)


@pytest.fixture
def page():
    command = [sys.executable, "-c", WITH_LOADED_DICE]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as demo:
        try:
            url = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
                page = browser.new_page(viewport={"width": 390, "height": 844})
                expect.set_options(timeout=60_000)
                page.goto(url)
                yield page
        finally:
            demo.terminate()
        assert (demo.communicate(timeout=30)[1], demo.returncode) == ("", 0)


def newest(page):
    return page.locator(".channel-message").last


def press(page, label):
    """Press a button of the newest message, and wait until the page shows the result."""
    control = newest(page).locator(".component-button", has_text=label).last
    expect(control).to_be_enabled()
    expect(control).to_be_in_viewport()
    before = newest(page).text_content()
    control.click()
    expect(newest(page)).not_to_have_text(before)


def test_one_person_plays_against_a_computer_and_the_page_follows(page):
    for label in ("Red", "Add computer", "Begin", "Roll", "Roll", "Buy Royal", "Roll", "Buy Waikiki", "Roll"):
        press(page, label)
    expect(newest(page).get_by_alt_text("Red owns Waikiki")).to_have_js_property("naturalWidth", 1120)
    newest(page).get_by_role("combobox").click()
    page.get_by_role("option", name="Build 2 at Royal").click()
    expect(newest(page)).to_contain_text("Green Bot bought")
    expect(newest(page).locator(".component-button", has_text="Roll")).to_be_in_viewport()
    expect(newest(page).get_by_alt_text("Green owns")).to_have_js_property("naturalWidth", 1120)


def test_seats_can_be_switched(page):
    press(page, "Red")
    with page.expect_response("**/api/action"):
        page.get_by_label("Viewing as").select_option(label="Player 2")
    press(page, "Blue")
    expect(newest(page)).to_contain_text(re.compile("Player 1.*Player 2", re.S))


def test_the_countdown_ticks_beside_our_own_emojis(page):
    for label in ("Red", "Add computer", "Begin"):
        press(page, label)
    expect(newest(page).locator(".custom-emoji").first).to_have_js_property("naturalWidth", 128)
    countdown = newest(page).locator(".discord-timestamp")
    expect(countdown).to_contain_text("seconds")
    expect(countdown).not_to_have_text(countdown.text_content())
