"""Where the pace meets claims, clocks and pings."""

import discord
import pytest

from bot.table.timers import Pace
from tests.bot.ui.steps import DAY, MINUTE, behind_more
from tests.club import buttons, options, private, text
from tests.positions import BLUE, RED, position, seat


async def change_pace(club, label):
    await behind_more(club, club.ann, label)
    await club.press(club.ben, "Change the pace")


async def test_a_game_that_changes_to_relaxed_has_its_money_claimed(club):
    await club.set_up(position(red=seat(16), blue=seat(waikiki=(6, 17))))
    await change_pace(club, "Relaxed")
    await club.press(club.ann, "Roll", 1)
    assert "Roll for nights" in buttons(club.live)


async def test_a_late_agreement_to_play_live_asks_again_and_the_change_pings_everyone(club):
    await club.begin("red", "blue", choices=["Relaxed"])
    await behind_more(club, club.ann, "Live")
    await club.slash(club.ann, "pause")
    await club.env.advance_time(50 * MINUTE)
    await club.press(club.ben, "Change the pace")
    assert ((await club.table()).options.pace, club.pinged) == (Pace.RELAXED, [club.ann])
    await club.slash(club.ann, "resume")
    await club.press(club.ann, "Keep this pace")
    await club.press(club.ann, "Roll", 2)
    await club.env.advance_time(2 * MINUTE)
    await club.slash(club.ann, "pause")
    await club.env.advance_time(11 * MINUTE)
    await change_pace(club, "Live")
    assert (await club.table()).options.pace is Pace.LIVE
    assert {member.id for member in club.pinged} == {club.ann.id, club.ben.id}


async def test_a_missed_turn_by_post_does_not_wait_again_for_its_claims(club):
    await club.set_up(position(red=seat(26, royal=(2, 21)), blue=seat()))
    club.dice.next.extend([3, 3])
    await change_pace(club, "By post")
    await club.env.advance_time(DAY + MINUTE)
    assert (await club.game()).player(BLUE).space == 3


async def test_bidders_by_post_are_told_what_led_to_the_auction(club):
    game = position(red=seat(16, cash=0, taj=(2, 26)), blue=seat(waikiki=(6, 17)), green=seat())
    await club.set_up(game, choices=["By post"])
    club.dice.next.extend([1, 1])
    await club.env.advance_time(5)
    assert len((await club.table()).awaited) == 2
    assert "**Ann** could not pay $1,000" in text(club.live)


async def test_the_last_pick_and_the_first_choice_are_two_pings(club):
    await club.begin("red", "blue", choices=["By post", "Quick"])
    for member, hotel in ((club.ben, "Royal"), (club.ann, "Taj")):
        await club.choose(member, hotel)
    club.dice.next.append(3)
    await club.env.advance_time(5)
    assert club.pinged == [club.ann]


async def test_a_move_stands_once_the_time_for_its_choice_has_run_out(club):
    await club.set_up(position(red=seat(2), blue=seat()))
    await club.press(club.ann, "Roll", 1)
    await club.env.advance_time(40)
    await club.press(club.ann, "Buy Boomerang · $500")
    await club.env.advance_time(25)
    assert "time for the choice has run out" in private(await club.press(club.ann, "Undo"))
    assert (await club.game()).hotel("boomerang").owner == RED


async def test_an_auction_lets_go_of_a_held_roll(club):
    game = position(red=seat(16, cash=0, taj=(2, 26)), blue=seat(cash=0), green=seat(waikiki=(6, 17)))
    await club.set_up(game)
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ben, "Roll")
    await club.press(club.cat, "Claim rent")
    await club.press(club.ann, "Roll for nights", 1)
    await club.press(club.ann, "Auction Taj · from $1,500")
    await club.press(club.cat, "Bid $1,500")
    assert ((await club.game()).player(BLUE).space, "Roll" in buttons(club.live)) == (0, True)


@pytest.mark.parametrize(("labels", "is_automatic"), [([], True), (["Classic"], False)])
async def test_a_servers_settings_show_the_rules_that_its_games_get(club, labels, is_automatic):
    role = club.guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    manager = club.member("Mo", roles=[role])
    panel = (await club.slash(manager, "settings")).response
    await club.fill_in(manager, "Pace and more…", "Relaxed", message=panel)
    for label in labels:
        await club.choose(manager, label, message=panel)
    assert ("rent are claimed for you" in text(panel)) == is_automatic
    await club.begin("red", "blue")
    assert (await club.game()).rules.automatic_claims == is_automatic
    await club.fill_in(manager, "Pace and more…", "By post", message=panel)
    assert not [label for label in options(panel) if label.startswith(("Classic", "Sharp eyes"))]
