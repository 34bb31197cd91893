"""`hotels demo` in a real browser, on a phone's touch screen."""

import json
import os
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from bot.demo.tab import MESSAGES_AT_A_TIME
from data.catalogue import catalogue
from tests.browser import (
    CHROMIUM,
    choose,
    command,
    demo_page,
    go_to,
    newest,
    press,
    settle,
    unread,
    view_as,
    write,
)

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium on the PATH"
)


@pytest.fixture
def start():
    with ExitStack() as running:
        yield lambda dice="6, 1", *rest, **named: running.enter_context(demo_page(dice, *rest, **named))


def bury(page):
    """Fill the channel with more messages than the page holds."""
    for number in range(MESSAGES_AT_A_TIME + 1):
        write(page, f"Chatter {number}")


def seat_everyone(page, *colours):
    for number, colour in reversed(list(enumerate(colours, 1))):
        view_as(page, number)
        press(page, colour)
    press(page, "Begin")


def test_a_first_run_plays_against_a_computer_and_warns_of_nothing(start):
    page = start("6, 1, 6, 6, 6, 2, Face.APPROVED, 3", arguments=("run", "--or-demo"))
    press(page, "Red", "Add computer", "Begin")
    expect(newest(page).locator(".emoji").first).to_have_js_property("naturalWidth", 128)
    countdown = newest(page).locator("time")
    expect(countdown).to_contain_text("seconds")
    expect(countdown).not_to_have_text(countdown.text_content())
    press(page, "Roll", "Roll", "Buy Royal", "Roll", "Buy Waikiki", "Roll")
    expect(newest(page).get_by_alt_text("Red owns Waikiki")).to_have_js_property("naturalWidth", 1120)
    press(page, "Choose what to build")
    choose(page, "Build 2 at Royal")
    expect(newest(page)).to_contain_text("Green Bot bought")
    expect(newest(page).get_by_role("button", name="Roll")).to_be_in_viewport()
    expect(newest(page).get_by_alt_text("Green owns")).to_have_js_property("naturalWidth", 1120)


def test_every_kind_of_option_and_list_works_deep_in_a_long_channel(start):
    page = start()
    bury(page)

    command(page, "rules")
    press(page, "Read more")
    choose(page, "Reading the board")
    expect(newest(page).locator("figure img")).to_be_visible()
    newest(page).get_by_role("button", name="Read more").tap()
    choose(page, "Debts and auctions")
    expect(newest(page)).to_contain_text(re.compile("auction.*Only you can see this", re.S))
    view_as(page, 2)
    expect(newest(page)).to_contain_text("Chatter 50")
    view_as(page, 1)
    press(page, "Dismiss")
    expect(newest(page)).to_contain_text("Chatter 50")

    command(page, "deed")
    page.get_by_role("dialog").get_by_role("textbox").fill("wai")
    expect(page.locator(".suggestions button")).to_have_text(["Waikiki"])
    choose(page, "Waikiki")
    newest(page).get_by_alt_text("Waikiki").tap()
    expect(page.get_by_role("dialog").get_by_alt_text("Waikiki")).to_be_visible()
    page.get_by_role("button", name="Close").tap()

    command(page, "start")
    expect(page.get_by_label("friend1").get_by_role("option")).to_contain_text(
        [f"Player {n}" for n in "1234"]
    )
    page.get_by_label("friend1").select_option(label="Player 2")
    choose(page, "Send")
    expect(page.get_by_role("main")).to_contain_text(re.compile("Player 2.*has a seat kept"))
    command(page, "stats")
    page.get_by_role("dialog").get_by_role("combobox").select_option(label="Player 3")
    choose(page, "Send")
    expect(newest(page)).to_contain_text("Player 3")

    command(page, "settings")
    for channels in ("#hotels", catalogue()("every-channel")):
        newest(page).locator(".select").last.tap()
        choose(page, "hotels", "Done")
        expect(newest(page)).to_contain_text(channels)

    command(page, "daily")
    before = newest(page).locator(".container").text_content()
    press(page, "Choose your hotel")
    choose(page, "$")
    expect(newest(page).locator(".container")).not_to_have_text(before)

    page.get_by_role("button", name="Load earlier messages").tap()
    expect(page.get_by_text("Chatter 0")).to_be_attached()


def test_an_open_list_outlasts_new_messages_and_its_option_can_be_chosen_again_after_undo(start):
    page = start("1", "position(red=seat(6, taj=(2, 26), waikiki=(2, 17), royal=(2, 21)), blue=seat())")
    seat_everyone(page, "Red", "Blue")
    bury(page)
    command(page, "board")
    press(page, "Roll", "Odds")
    page.get_by_role("button", name="Choose a free entrance").tap()
    other = page.context.browser.new_page()
    other.goto(page.url)
    settle(other)
    write(other, "Hurry up")
    expect(newest(page)).to_contain_text("Hurry up")
    choose(page, "Taj")
    told = newest(page).locator(".container p", has_text="Taj", has_not_text="took back")
    expect(told).to_be_visible()
    press(page, "Undo")
    expect(told).to_have_count(0)
    press(page, "Choose a free entrance")
    choose(page, "Taj")
    expect(told).to_be_visible()
    expect(newest(page).get_by_role("button", name="Undo")).to_be_visible()


def test_a_bid_is_typed_in_a_modal_deep_in_a_long_channel(start):
    seats = "red=seat(16, cash=0, taj=(2, 26), safari=0), blue=seat(waikiki=(6, 17)), green=seat()"
    page = start("1, 3", f"position({seats})")
    seat_everyone(page, "Red", "Blue", "Green")
    bury(page)
    command(page, "board")
    for number, label in ((1, "Roll"), (2, "Claim rent"), (1, "Roll for nights"), (1, "Choose a hotel")):
        view_as(page, number)
        press(page, label)
    choose(page, "Taj")
    view_as(page, 2)
    press(page, "Other bid")
    page.get_by_label("Your bid").fill("3,000")
    choose(page, "Send")
    expect(newest(page)).to_contain_text("Player 2 leads with $3,000")


def test_a_member_is_picked_and_the_record_is_saved_deep_in_a_long_channel(start):
    page = start()
    seat_everyone(page, "Red", "Blue")
    bury(page)
    command(page, "resign")
    press(page, "Hand to a friend")
    choose(page, "Player 3")
    view_as(page, 3)
    press(page, "Take the seat")
    command(page, "resign")
    press(page, "Resign")
    page.get_by_role("button", name="Export").tap()
    with page.expect_download() as saved:
        page.get_by_role("link", name="hotels-game.jsonl").tap()
    assert saved.value.suggested_filename == "hotels-game.jsonl"
    lines = [json.loads(line) for line in saved.value.path().read_text().splitlines()]
    assert "resign" in json.dumps(lines[1:])


def test_a_link_leads_to_a_tournaments_table_and_direct_messages_take_commands(start):
    page = start(", ".join("654321" * 4))
    expect(page.locator("[label='Manages the server'] option")).to_have_text(["Player 1"])
    command(page, "tournament")
    page.get_by_role("dialog").locator("[name$=rounds]").select_option("3")
    page.get_by_role("dialog").locator("[name$=rules]").select_option(label="Classic")
    choose(page, "Send")
    expect(newest(page)).to_contain_text("Classic")
    for number in (4, 3, 2, 1):
        view_as(page, number)
        press(page, "Sign up")
    page.get_by_role("button", name="Organise").tap()
    settle(page)
    press(page, "Start now")
    expect(page.get_by_role("main")).to_contain_text("Round 1 of 3")
    expect(unread(page)).to_contain_text(["Round 1 · Table 1"])
    page.get_by_role("link", name="Table 1").last.tap()
    expect(newest(page).get_by_role("button", name="Roll")).to_be_in_viewport()
    expect(unread(page)).to_have_count(0)
    command(page, "status")
    expect(newest(page)).to_contain_text("$12,000")
    page.get_by_role("link", name="#hotels").tap()
    expect(page.get_by_role("main")).to_contain_text("Round 1 of 3")
    view_as(page, 2)
    expect(unread(page)).to_have_count(0)

    go_to(page, "Table 1")
    for number in (4, 3, 2):
        view_as(page, number)
        command(page, "resign")
        press(page, "Resign")
    expect(unread(page).filter(has_text="Round 2 · Table 1")).to_have_count(1)

    go_to(page, "Direct messages")
    expect(page.locator(".channel-message")).to_have_count(0)
    command(page, "deed")
    choose(page, "Royal")
    expect(newest(page).get_by_alt_text("Royal")).to_be_visible()
    view_as(page, 1)
    expect(page.locator(".channel-message")).to_have_count(0)


def test_a_link_leads_to_a_message_that_is_no_longer_on_the_page(start):
    page = start()
    seat_everyone(page, "Red", "Blue")
    bury(page)
    command(page, "games")
    expect(page.get_by_role("button", name="Roll")).to_have_count(0)
    newest(page).get_by_role("link").tap()
    expect(page.get_by_role("button", name="Roll")).to_be_in_viewport()


def test_the_seat_whose_turn_it_is_is_one_tap_away(start):
    page = start("6, 1")
    seat_everyone(page, "Red", "Blue")
    offer = page.get_by_role("button", name="Play as Player 2")
    messages = page.get_by_role("main").bounding_box()
    assert offer.bounding_box()["y"] >= messages["y"] + messages["height"]
    offer.tap()
    expect(page.locator("#viewers :checked")).to_have_text("Player 2")
    expect(page.get_by_role("button", name="Play as")).to_have_count(0)


def test_a_short_private_answer_leaves_the_buttons_of_the_post_after_it_in_view(start):
    page = start(size=(390, 600))
    command(page, "tournament")
    choose(page, "Send")
    press(page, "Sign up")
    expect(newest(page)).to_contain_text("You are signed up")


def test_a_direct_message_from_the_bot_is_marked_shown_edited_and_deleted(start):
    page = start(prelude="import tests.demo_trials")
    write(page, "/trial direct")
    page.get_by_role("dialog").get_by_role("combobox").select_option(label="Player 2")
    choose(page, "Send")
    expect(page.locator("#typed")).not_to_be_focused()
    expect(unread(page)).to_have_count(0)
    page.get_by_role("button", name="Play as Player 2").tap()
    expect(unread(page)).to_contain_text(["Direct messages1"])
    newest(page).get_by_role("link", name="Direct messages").tap()
    expect(newest(page).get_by_alt_text("A square")).to_have_js_property("naturalWidth", 8)
    press(page, "Edit")
    expect(newest(page)).to_contain_text("Edited")
    go_to(page, "hotels")
    expect(unread(page)).to_have_count(0)
    go_to(page, "Direct messages")
    press(page, "Delete")
    expect(page.locator(".channel-message")).to_have_count(0)


def test_a_modal_carries_radio_buttons_tick_boxes_and_a_member(start):
    page = start(prelude="import tests.demo_trials")
    write(page, "/trial form")
    choose(page, "Live", "By post", "Rich", "Short", "Hints", "Player 3", "Send")
    expect(page.locator("input:invalid")).to_have_js_property("validationMessage", "Choose from 1 to 2.")
    choose(page, "Rich", "Send")
    expect(newest(page)).to_contain_text("By post ['Draft', 'Short'] True ['Player 3']")


def test_the_chinese_demo_has_a_chinese_command_menu(start):
    page, say = start(arguments=("demo", "--language", "zh-TW")), catalogue("zh-TW")
    page.get_by_placeholder(say("demo-message")).fill("/tour")
    page.get_by_role("button", name=say("command-tournament")).tap()
    expect(page.get_by_label(say("command-tournament-pace"))).to_contain_text(say("pace-live"))
    expect(page.get_by_role("dialog").get_by_role("button", name=say("demo-send"))).to_be_visible()


def test_a_long_word_for_player_leaves_the_viewers_number_in_sight(start):
    viewers = start(arguments=("demo", "--language", "it")).locator("#viewers")
    expect(viewers).to_be_in_viewport(ratio=1)
    width = viewers.bounding_box()["width"]
    viewers.evaluate("list => list.style.width = 'max-content'")
    assert width >= viewers.bounding_box()["width"]


def test_what_is_typed_stays_text_and_the_page_needs_its_secret_address(start):
    page = start()
    write(page, "<img src=x> & <b>so</b>")
    expect(newest(page).locator("p")).to_have_text("<img src=x> & <b>so</b>")
    write(page, "/nonsense")
    expect(page.locator("#commands button:visible")).to_have_count(0)
    expect(page.locator("#typed")).to_have_value("/nonsense")
    assert page.goto(page.url.rstrip("/") + "x/").status == 404
