"""The channel, the thread or the server changing under a game."""

import pytest

from bot.table.model import Attendance
from bot.table.timers import Pace
from engine.legal import waiting_for
from tests.faults.cases import shared
from tests.faults.scenes import (
    THROUGH_THE_CHANNEL,
    as_a_computer_moves,
    at_a_turns_end,
    stored_table_where,
    with_phase,
    with_seconds_left,
)
from tests.rig.calls import Route
from tests.rig.faults import Fault
from tests.rig.party import settled
from tests.rig.positions import find_position, only_a_roll, two_can_bid
from tests.rig.waiting import until
from tests.rig.world import ATTACH, GRANTED, SEND, VIEW

# One showing can try an edit, a post, a look at the history and a tidying-up.
MOST_REFUSALS = 4


async def given_up(rig, party):
    """Wait until the bot has been refused, and has turned to tokens or to slow retries."""

    def is_at_rest(stored):
        is_refused = getattr(stored.home.state, "how", None) == "forbidden" or (
            party.channel.refusals and stored.home.is_current
        )
        return is_refused or not stored.table.is_running

    await stored_table_where(rig, party, is_at_rest, "the bot to give up")
    assert party.channel.refusals <= MOST_REFUSALS


async def brought_back(rig, party):
    assert party.channel.refusals <= MOST_REFUSALS
    await settled(party.command("board"))
    await rig.verify(party)


@shared
async def test_a_deleted_live_message_comes_back_by_command(rig):
    party = await rig.game()
    del party.channel.messages[party.live.id]
    await brought_back(rig, party)


@shared
async def test_a_live_message_deleted_as_it_is_clicked_is_posted_again(rig):
    party, click = await at_a_turns_end(rig)
    answer = rig.discord.inject(Fault(party.channel, [Route.CALLBACK]))
    click()
    await answer.struck()
    del party.channel.messages[party.live.id]
    answer.release()
    await rig.verify(party)


@shared
async def test_a_live_message_deleted_as_a_computer_moves_is_posted_again(rig):
    party, showing = await as_a_computer_moves(rig)
    party.channel.messages.clear()
    showing.release()
    await rig.verify(party)


@pytest.mark.parametrize("place", ["channel", "thread"])
@shared
async def test_a_deleted_place_is_left_alone(rig, place):
    party, showing = await as_a_computer_moves(rig, rig.discord.new_channel(is_thread=place == "thread"))
    rig.discord.delete_channel(party.channel)
    showing.release()
    await given_up(rig, party)


@shared
async def test_an_edit_that_an_archived_thread_refuses_becomes_a_post(rig):
    position = find_position(two_can_bid, "archive")
    thread = rig.discord.new_channel(is_thread=True)
    # A computer's bid is within a turn, so the clock shows it by an edit.
    party = await rig.seat(position, thread, computers=waiting_for(position.game)[:1])
    showing = rig.discord.inject(Fault(thread, THROUGH_THE_CHANNEL))
    party.command("board")
    await showing.struck()
    rig.discord.set_thread(thread, archived=True)
    showing.release()
    await until(lambda: not thread.archived, "a post, which reopens the thread")
    await rig.verify(party)


@shared
async def test_a_locked_thread_is_left_alone_until_it_is_unlocked(rig):
    party, showing = await as_a_computer_moves(rig, rig.discord.new_channel(is_thread=True))
    rig.discord.set_thread(party.channel, archived=True, locked=True)
    showing.release()
    await given_up(rig, party)
    rig.discord.set_thread(party.channel, archived=False)
    await brought_back(rig, party)


@pytest.mark.parametrize("taken", [VIEW, SEND, ATTACH], ids=["view", "send", "attach"])
@shared
async def test_permissions_taken_and_given_back(rig, taken):
    party, showing = await as_a_computer_moves(rig, routes=[Route.SEND])
    rig.discord.set_permissions(party.channel, GRANTED & ~taken)
    showing.release()
    await given_up(rig, party)
    rig.discord.set_permissions(party.channel, GRANTED)
    await brought_back(rig, party)


@shared
async def test_people_play_on_by_clicks_where_the_bot_cannot_post(rig):
    # A slow post may have been sent twice, and the search for its twin is refused. So one quick game will do.
    for _ in range(5):
        party, click = await at_a_turns_end(rig)
        rig.discord.set_permissions(party.channel, 0)
        await settled(click())
        await rig.verify(party)
        assert party.channel.refused_routes <= {Route.HISTORY.name}
        if not party.channel.refusals:
            break
    assert party.channel.refusals == 0


@shared
async def test_the_bot_removed_and_invited_again(rig):
    party, showing = await as_a_computer_moves(rig)
    rig.discord.remove_bot(party.channel.guild)
    showing.release()
    await given_up(rig, party)
    rig.discord.invite_bot(party.channel.guild)
    await brought_back(rig, party)


@shared
async def test_the_others_play_on_when_a_player_has_left_the_server(rig):
    """The bot is not told of it, so it is the clock that hands their seat to the computer."""
    position = find_position(only_a_roll, "left")
    leaver = position.game.turn.player

    def already_late_once(table):
        return with_seconds_left(with_phase(table, attendance={leaver: Attendance(timeouts=1)}), 1)

    party = await rig.seat(position, pace=Pace.LIVE, adjust=already_late_once)
    party.gone.add(party.people[leaver])
    party.command("board", next(user for user in party.people.values() if user not in party.gone))
    await stored_table_where(rig, party, lambda stored: leaver in stored.table.away, "their seat to be kept")
    await rig.verify(party)
