"""The guided game in a real browser, on a small phone."""

import os

import pytest
from playwright.sync_api import expect

from bot.views.guided_game import script
from data.catalogue import catalogue
from tests.browser import CHROMIUM, demo_page, newest, press, settle

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium on the PATH"
)


def follow(page):
    if newest(page).locator(".success").count():
        newest(page).locator(".success").tap()
    else:
        newest(page).get_by_role("button", name="…").tap()
        page.get_by_role("dialog").locator(".option").first.tap()


def choose_otherwise(page):
    others = newest(page).locator("button.secondary")
    (others.last if others.count() else newest(page).locator(".success")).tap()


@pytest.mark.parametrize(("language", "choose"), [("en", choose_otherwise), ("zh-TW", follow)])
def test_every_screen_fits_from_the_first_screen_to_a_real_game(language, choose):
    say = catalogue(language)
    with demo_page(arguments=("demo", "--language", language), size=(390, 720)) as page:
        press(page, say("do-learn"))
        for _ in script().steps:
            expect(newest(page)).to_be_in_viewport(ratio=0.999)
            choose(page)
            settle(page)
        expect(newest(page)).to_be_in_viewport(ratio=0.999)
        press(page, say("do-play-for-real"))
        expect(newest(page)).to_contain_text(say("choose-pick"))
