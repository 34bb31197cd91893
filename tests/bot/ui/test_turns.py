import os

import discord
import pytest

from engine.dice import Face
from render import drawings
from tests.club import buttons, parts, private, text
from tests.pictures import naming_its_process
from tests.positions import RED, position, seat


async def test_a_decision_edits_the_message_and_the_turns_end_posts_a_new_one(club):
    await club.begin("red", "blue")
    first = club.live
    await club.press(club.ann, "Roll", 3)
    assert club.live.id == first.id
    assert list(buttons(club.live)) == ["Buy Boomerang · $500", "Buy Fujiyama · $1,000", "End turn"]
    await club.press(club.ann, "Buy Boomerang · $500")
    history, live = club.posts[-2:]
    assert (history.id, history.attachments, buttons(history)) == (first.id, [], {})
    assert text(history) == "-# 🔴 **Ann** bought Boomerang."
    assert club.pinged == [club.ben]
    assert "Red owns Boomerang" in parts(live, discord.MediaGalleryComponent)[0].items[0].description


async def test_a_click_costs_at_most_two_requests_both_the_interactions_own(club):
    await club.begin("red", "blue")
    for label, dice, requests in (("Roll", [3], 1), ("End turn", [], 2)):
        before = len(club.env.http_requests)
        await club.press(club.ann, label, *dice)
        paths = [request.path.split("/")[1] for request in club.env.http_requests[before:]]
        assert paths == ["interactions", "webhooks"][:requests]


async def test_a_space_with_nothing_to_offer_says_why(club):
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 2)
    assert "**Ann** has no land" in text(club.live)
    await club.press(club.ben, "Roll", 3)
    assert "**Ann** has no land" not in text(club.live)


async def test_the_wrong_player_and_a_spectator_are_told_privately(club):
    await club.begin("red", "blue")
    before = await club.table()
    assert private(await club.press(club.ben, "Roll")) == "It is 🔴 **Ann**’s turn."
    assert "not playing" in private(await club.press(club.cat, "Roll"))
    assert await club.table() == before


async def test_a_second_click_on_roll_does_not_take_the_turn_that_a_six_earned(club):
    await club.begin("red", "blue")
    old, roll = club.live, buttons(club.live)["Roll"]
    await club.press(club.ann, "Roll", 6)
    assert "moved on" in private(await club.late_click(club.ann, roll, old))
    assert (await club.game()).player(RED).space == 6


@pytest.mark.parametrize("custom_id", ["other", "hotels:x", "hotels:1:begin", "hotels:1:juggle"])
async def test_a_button_that_means_nothing_is_still_answered(club, custom_id):
    await club.begin("red", "blue")
    assert "/hotels" in private(await club.late_click(club.ann, custom_id))


async def test_a_choice_among_many_is_a_select_with_prices_and_rents(club):
    await club.set_up(position(red=seat(1, royal=0), blue=seat()))
    await club.press(club.ann, "Roll", 1)
    [select] = parts(club.live, discord.SelectMenu)
    option = select.options[1]
    assert (option.label, option.description) == ("Build 2 at Royal · $6,200", "Rent becomes $300 a night")
    club.dice.next.append(Face.APPROVED)
    await club.ann.select(club.live, [option.value], custom_id=select.custom_id)
    assert (await club.game()).hotel("royal").stage == 2


async def test_the_largest_choice_fits_discords_limits(club):
    stars = {"boomerang": (1, 3), "fujiyama": (3, 8), "grand": (5, 9), "president": (4, 14)}
    stars |= {"royal": (4, 21), "waikiki": (5, 17), "taj": (3, 26), "safari": (3, 27)}
    await club.set_up(position(red=seat(26, **stars), blue=seat()))
    await club.press(club.ann, "Roll", 4)
    options = [option for select in parts(club.live, discord.SelectMenu) for option in select.options]
    assert len(options) == 44 + 44 + 8


async def test_drawing_happens_off_the_event_loop(club, monkeypatch):
    monkeypatch.setattr(drawings, "board", naming_its_process)
    await club.begin("red", "blue")
    [gallery] = parts(club.live, discord.MediaGalleryComponent)
    assert int(gallery.items[0].description) != os.getpid()
