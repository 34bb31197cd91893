"""kill -9 and SIGTERM. `python -m benchmarks.kills` is the long run."""

import asyncio
import os
import signal
import sys
from random import Random

import pytest

from engine.game import Colour
from tests.faults.cases import alone
from tests.faults.scenes import as_a_computer_moves, at_a_turns_end
from tests.rig.calls import Route
from tests.rig.faults import Fault
from tests.rig.killing import kill_in_play
from tests.rig.ledger import Outcome, outcome
from tests.rig.party import settled
from tests.rig.positions import mid_game
from tests.rig.process import children_of, is_alive
from tests.rig.waiting import until
from tests.rig.world import GRANTED, READ_HISTORY, ApiError


async def held(rig, party, act, **where):
    fault = rig.discord.inject(Fault(party.channel, **where))
    act()
    await fault.struck()
    return party, fault


async def kill_holding(rig, *scenes):
    caught = await asyncio.gather(*scenes)
    await rig.bot.kill()
    for _, fault in caught:
        fault.release()
    await rig.bot.start()
    return [party for party, _ in caught]


async def click_held(rig, route, after_effect):
    return await held(rig, *await at_a_turns_end(rig), routes=[route], after_effect=after_effect)


async def board_posted_and_held(rig, channel=None):
    """At this pace the follow-up is only a ping, and an edit makes it the next turn's message."""
    return await held(rig, *await at_a_turns_end(rig, channel), uploads_only=True, after_effect=True)


async def lobby_held(rig, after_effect):
    party = rig.gather([Colour.RED, Colour.BLUE])
    return await held(
        rig, party, lambda: party.command("start"), routes=[Route.CALLBACK], after_effect=after_effect
    )


async def board_held(rig):
    party = await rig.game()
    return await held(rig, party, lambda: party.command("board"), routes=[Route.CALLBACK], after_effect=True)


async def shown_again(rig, party):
    """A lobby that was never posted leaves an empty channel, in which nothing seems amiss."""
    await until(lambda: party.live, "a live message")
    await rig.verify(party)


@alone
async def test_a_kill_between_storing_and_showing(rig):
    parties = await kill_holding(
        rig,
        click_held(rig, Route.CALLBACK, after_effect=False),
        click_held(rig, Route.CALLBACK, after_effect=True),
        click_held(rig, Route.FOLLOW_UP, after_effect=False),
        lobby_held(rig, after_effect=False),
        as_a_computer_moves(rig),
    )
    await asyncio.gather(*(shown_again(rig, party) for party in parties))


@alone
async def test_a_kill_between_posting_and_storing_the_messages_id(rig):
    parties = await kill_holding(
        rig,
        click_held(rig, Route.FOLLOW_UP, after_effect=True),
        board_posted_and_held(rig),
        lobby_held(rig, after_effect=True),
        board_held(rig),
        as_a_computer_moves(rig, routes=[Route.SEND], after_effect=True),
    )
    await asyncio.gather(*(shown_again(rig, party) for party in parties))


async def killed_with_a_stray(rig):
    """In a channel whose history cannot be read. It gives the party, the stray, and its button's click."""
    channel = rig.discord.new_channel()
    rig.discord.set_permissions(channel, GRANTED & ~READ_HISTORY)
    party, fault = await board_posted_and_held(rig, channel)
    stray, (player, button) = party.live, await until(party.choose, "something to press")
    assert button.message is stray
    await rig.bot.kill()
    fault.release()
    return party, stray, lambda: party.press(player, button)


@alone
async def test_where_history_cannot_be_read_a_stray_message_is_retired_when_it_is_clicked(rig):
    party, stray, click = await killed_with_a_stray(rig)
    await rig.bot.start()
    await until(lambda: party.live is not stray, "the table to be shown again")
    await settled(click())
    await rig.verify(party)


@alone
async def test_a_stray_message_is_retired_by_a_click_that_comes_before_the_table_is_shown_again(rig):
    party, _, click = await killed_with_a_stray(rig)
    failure = rig.discord.inject(Fault(party.channel, [Route.SEND], error=ApiError(400, 0, "Bad Request")))
    await rig.bot.start()
    await failure.struck()
    await settled(click())
    await rig.verify(party)


@alone
async def test_a_stray_message_is_retired_by_a_late_click_while_the_table_is_being_shown(rig):
    party, stray, click = await killed_with_a_stray(rig)
    await rig.bot.start()
    await until(lambda: party.live is not stray, "the table to be shown again")
    showing = rig.discord.inject(Fault(party.channel, uploads_only=True, after_effect=True))
    await party.next_click()
    await showing.struck()
    late = click()
    await until(lambda: late.answered_at, "the late click to be heard")
    showing.release()
    await rig.verify(party)


@alone
async def test_a_stray_message_is_retired_by_a_click_that_is_out_of_turn(rig):
    party, stray, _ = await killed_with_a_stray(rig)
    [roll] = party.offered("roll")
    await rig.bot.start()
    await until(lambda: party.live is not stray, "the table to be shown again")
    waiting = next(person for person in party.people.values() if f"<@{person.id}>" not in stray.text)
    await settled(party.press(waiting, roll))
    await rig.verify(party)


@alone
async def test_kills_at_random_moments(rig):
    generator = Random("kills")
    parties = [await rig.shown(await rig.seat(mid_game(f"kills/{n}", 2 + n % 3))) for n in range(6)]
    for _ in range(3):
        await kill_in_play(rig, parties, generator)
        await asyncio.gather(*map(rig.audit, parties))
    await asyncio.gather(*map(rig.verify, parties))


@alone
async def test_sigterm_finishes_the_moves_in_flight(rig):
    party, click = await at_a_turns_end(rig)
    queued, queued_click = await at_a_turns_end(rig)
    computers, showing = await as_a_computer_moves(rig)
    faults = [rig.discord.inject(Fault(p.channel, [Route.FOLLOW_UP])) for p in (party, queued)]
    first, second = click(), queued_click()
    await asyncio.gather(*(fault.struck() for fault in faults))
    # This one waits behind the second. Its acknowledgement shows that the bot has it.
    third = queued_click()
    await until(lambda: third.answered_at, "the waiting click to be acknowledged")
    refusal = rig.discord.inject(Fault(queued.channel, [Route.FOLLOW_UP]))
    rig.bot.terminate()
    for in_flight in ([*faults, showing], [refusal]):
        await until(lambda in_flight=in_flight: in_flight[0].strikes or not rig.bot.is_running, "the refusal")
        # Time for a bot that did not wait to be gone. A slow machine can only make this pass.
        await asyncio.sleep(1)
        for fault in in_flight:
            fault.release()
    assert await rig.bot.exited() == 0
    assert list(map(outcome, (first, second, third))) == [Outcome.MADE, Outcome.MADE, Outcome.REFUSED]
    # With the bot still down, so nothing can have been put right afterwards.
    await asyncio.gather(rig.audit(party), rig.audit(queued))
    assert (await rig.stored(computers)).home.is_current
    assert "Traceback" not in rig.bot.log
    await rig.bot.start()
    await asyncio.gather(*map(rig.verify, (party, queued, computers)))


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the process in /proc")
@alone
async def test_the_process_that_draws_is_replaced_if_killed_and_never_outlives_the_bot(rig):
    party = await rig.game()
    [first] = children_of(rig.bot.pid)
    os.kill(first, signal.SIGKILL)
    await settled(party.command("board"))
    await rig.verify(party)
    assert len(party.live.pictures) == 1
    [second] = children_of(rig.bot.pid)
    await rig.bot.kill()
    await until(lambda: not is_alive(second), "the process that draws to end")
