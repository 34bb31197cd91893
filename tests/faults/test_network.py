"""Discord answering badly, slowly or not at all."""

import asyncio

import pytest

from tests.faults.cases import alone, shared
from tests.faults.scenes import (
    about_to_roll,
    about_to_start,
    as_a_computer_moves,
    at_a_turns_end,
    before_a_roll,
    with_an_upload_in_the_answer,
)
from tests.rig.calls import Route
from tests.rig.faults import Fault, HangUp
from tests.rig.limits import RateLimited
from tests.rig.party import settled
from tests.rig.waiting import until
from tests.rig.world import ApiError

TROUBLES = {
    "429": lambda: {"error": RateLimited(0.5)},
    "503": lambda: {"error": ApiError(503, 0, "Service Unavailable")},
    "502 after taking effect": lambda: {"error": ApiError(502, 0, "Bad Gateway"), "after_effect": True},
    "cut off": lambda: {"error": HangUp()},
    "cut off after taking effect": lambda: {"error": HangUp(), "after_effect": True},
    "never answered": dict,
}


@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("route", [Route.CALLBACK, Route.FOLLOW_UP], ids=lambda route: route.name.lower())
@shared
async def test_a_click_is_shown_once_despite(rig, route, trouble):
    party, click = await at_a_turns_end(rig)
    fault = rig.discord.inject(Fault(party.channel, [route], **TROUBLES[trouble]()))
    made = click()
    await fault.struck()
    await until(lambda: made.board_at, "the new board")
    await rig.verify(party)


@pytest.mark.parametrize("trouble", TROUBLES)
@shared
async def test_the_clocks_post_is_shown_once_despite(rig, trouble):
    party, _ = await as_a_computer_moves(rig, routes=[Route.SEND], **TROUBLES[trouble]())
    await rig.verify(party)


@shared
async def test_an_old_message_that_could_not_be_shrunk_does_not_keep_its_buttons(rig):
    party = await rig.game()
    fault = rig.discord.inject(Fault(party.channel, [Route.DELETE, Route.EDIT], HangUp(), times=2))
    party.command("board")
    await fault.struck()
    await rig.verify(party)


@pytest.mark.parametrize("too_late_for", ["first_answer_seconds", "token_seconds"])
@shared
async def test_a_dead_token_gives_way_to_the_channel(rig, too_late_for):
    party, click = await at_a_turns_end(rig)
    allowed = getattr(party.channel, too_late_for)
    setattr(party.channel, too_late_for, 0)
    made = click()
    await until(lambda: made.board_at, "the new board")
    await rig.audit(party)
    assert 1 <= party.channel.refusals <= 3
    setattr(party.channel, too_late_for, allowed)
    await rig.verify(party)


@shared
async def test_a_table_that_is_busy_with_an_upload_still_answers(rig):
    party, player, roll = await before_a_roll(rig)
    upload = rig.discord.inject(Fault(party.channel, uploads_only=True, times=float("inf")))
    party.press(player, roll)
    await upload.struck()
    waiting = [party.press(user, roll) for user in party.people.values()] + [party.command("status")]
    await until(lambda: all(click.answered_at for click in waiting), "answers during the upload")
    upload.release()
    await rig.verify(party)


@pytest.mark.parametrize("scene", [about_to_start, about_to_roll])
@shared
async def test_an_interaction_whose_own_upload_is_slow_is_still_answered(rig, scene):
    party, made, upload = await with_an_upload_in_the_answer(rig, scene)
    await until(lambda: made.answered_at, "an answer during the upload")
    upload.release()
    await rig.verify(party)


@alone
async def test_a_dropped_gateway_and_a_global_rate_limit(rig):
    party, player, roll = await before_a_roll(rig)
    session = rig.discord.gateway.sessions[0]
    session.drop()
    await settled(party.press(player, roll))
    assert session.resumes == 1
    await rig.verify(party)

    # A session that cannot be resumed. The computer moves only if the clocks have started again.
    rig.discord.gateway.forget(0)
    await until(lambda: rig.discord.gateway.sessions, "a new session")
    computers, _ = await as_a_computer_moves(rig, error=RateLimited(1, is_global=True))
    await asyncio.gather(rig.verify(party), rig.verify(computers))
