"""`/hotels learn`."""

import discord
import pytest

from bot.views import controls, ids
from bot.views.guided_game import position_after, script
from data.catalogue import catalogue, languages
from engine import actions
from engine.game import Colour
from engine.house_rules import QUICK
from tests.alone import as_it_is_now, board_in
from tests.club import all_buttons, parts, private, text

STEPS = script().steps


async def answer(club, screen, contrary=False):
    """Gives the next screen, and whether there was a choice. A select is always the suggestion."""
    selects, buttons = parts(screen, discord.SelectMenu), parts(screen, discord.Button)
    others = [button for button in buttons if button.style is not discord.ButtonStyle.success]
    if contrary and others:
        await club.ann.click(screen, custom_id=others[-1].custom_id)
    elif selects:
        await club.ann.select(screen, [selects[0].options[0].value], custom_id=selects[0].custom_id)
    else:
        [suggested] = [button for button in buttons if button not in others]
        await club.ann.click(screen, custom_id=suggested.custom_id)
    return as_it_is_now(club, club.ann, screen), bool(others)


def test_the_learner_meets_everything_and_wins():
    assert {type(step.suggested) for step in STEPS} >= {
        actions.BuyLand,
        actions.Build,
        actions.TakeFreeEntrance,
        actions.ClaimSalary,
        actions.ClaimRent,
        actions.RollNights,
        actions.Bid,
    }
    for step in STEPS:
        assert [play.move for play in step.plays if play.move.player is Colour.RED] == [step.suggested]
    end = position_after(len(STEPS)).game
    assert end.hotel("fujiyama").owner is Colour.RED
    assert (end.ending.ranking[0], end.ending.at_limit, end.out) == (Colour.RED, True, (Colour.GREEN,))


@pytest.mark.parametrize("language", languages())
def test_each_step_is_two_lines(language):
    for step in STEPS:
        assert len(catalogue(language)(f"learn-{step.name}", price=1).splitlines()) == 2


async def test_it_is_won_in_twenty_taps_across_a_restart_and_one_more_begins_a_real_game(club):
    screen, taps = board_in(await club.slash(club.ann, "learn")), 0
    for number in range(1, len(STEPS) + 1):
        assert f"Step {number} of" in text(screen) and screen.attachments and screen.flags.ephemeral
        if number == 8:
            await club.restart()
        taps += 1 + len(parts(screen, discord.SelectMenu))
        screen, _ = await answer(club, screen)
    assert "You win!" in text(screen) and taps <= 20 and club.posts == []

    board = board_in(await club.ann.click(screen, label="Play a real game"))
    [(table, _)] = await club.bot.service.tables.tables_of(club.ann.id)
    assert board.flags.ephemeral and board.id != screen.id and board.attachments
    assert (table.game.rules, set(table.computers.values())) == (QUICK, {"easy"})
    assert table.awaited == [Colour.RED]


async def test_someone_who_always_chooses_otherwise_is_answered_and_wins_too(club):
    screen, remarks = board_in(await club.slash(club.ann, "learn")), set()
    for _ in STEPS:
        screen, had_a_choice = await answer(club, screen, contrary=True)
        if had_a_choice:
            remarks.add(text(screen).splitlines()[0])
    assert "You win!" in text(screen)
    assert len(remarks) == 7 and not any("Step" in remark for remark in remarks)
    assert "-# A roll would lose it, so we claimed." in remarks


async def test_a_double_tap_skips_nothing(club):
    screen = board_in(await club.slash(club.ann, "learn"))
    for _ in range(2):
        await club.late_click(club.ann, all_buttons(screen)["Roll"], screen)
    assert "Step 2 of" in text(as_it_is_now(club, club.ann, screen))


@pytest.mark.parametrize("control", [("gone", 0), ("drive", 1), ("drive", -1)])
async def test_a_button_of_another_script_is_refused(club, control):
    screen = board_in(await club.slash(club.ann, "learn"))
    result = await club.late_click(club.ann, ids.custom_id(0, controls.GuidedMove(*control)), screen)
    assert private(result) == catalogue()("refused-stale")


async def test_help_leads_to_it_and_to_a_lobby(club):
    page = board_in(await club.slash(club.ann, "help"))
    assert "Step 1 of" in private(await club.ann.click(page, label="Learn"))
    await club.ann.click(page, label="Start a game")
    assert "Begin" in [button.label for button in parts(club.live, discord.Button)]


async def test_the_lobby_leads_to_it_and_stays_as_it_was(club):
    await club.slash(club.ann, "start")
    before = text(club.live)
    assert "Step 1 of" in private(await club.press(club.ben, "Learn"))
    assert text(club.live) == before


async def test_it_works_in_a_direct_message(club):
    assert "Step 1 of" in private(await club.ann.user.slash("hotels learn"))


async def test_the_game_that_follows_it_leads_on_to_a_lobby(club):
    screen = board_in(await club.slash(club.ann, "learn"))
    await club.late_click(club.ann, ids.custom_id(0, controls.Anywhere.PLAY_FOR_REAL), screen)
    await club.leave(club.ann)
    finale = next(m for m in club.channel.history(viewer=club.ann) if "Replay" in all_buttons(m))
    await club.ann.click(finale, label="Start a game")
    assert "Add computer" in all_buttons(club.live)
