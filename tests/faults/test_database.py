"""A database that is locked or full, or that holds a game which cannot be read."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from engine.game import Colour
from tests.faults.cases import alone, shared
from tests.faults.scenes import as_a_computer_moves, at_a_turns_end, before_a_roll
from tests.rig.calls import Route
from tests.rig.controls import controls_of
from tests.rig.faults import Fault
from tests.rig.party import settled
from tests.rig.waiting import PATIENCE_SECONDS, until
from tests.rig.world import User, snowflake


def connect(rig):
    options = {"isolation_level": None, "timeout": PATIENCE_SECONDS, "check_same_thread": False}
    return closing(sqlite3.connect(rig.database, **options))


async def spoil(rig, party):
    """It is made due as well, so that the clock trips on it too."""
    [table_id] = party.ledgers
    sql = "UPDATE tables SET state = substr(state, 1, 200), deadline = 0 WHERE id = ?"
    with connect(rig) as database:
        await asyncio.to_thread(database.execute, sql, (table_id,))
    party.ledgers.clear()


@alone
async def test_a_locked_database_refuses_moves_clearly_and_loses_none(rig):
    (waiting, player, roll), (showing, end_turn) = await before_a_roll(rig), await at_a_turns_end(rig)
    post = rig.discord.inject(Fault(showing.channel, [Route.FOLLOW_UP], after_effect=True))
    stored = end_turn()
    await post.struck()
    with connect(rig) as database:
        await asyncio.to_thread(database.execute, "BEGIN IMMEDIATE")
        # This move is stored and posted, but its message's id cannot be stored.
        post.release()
        refused = waiting.press(player, roll)
        await settled(refused)
        again = waiting.press(player, roll)
        await settled(again)
    assert ["nothing was changed" in "".join(click.private) for click in (refused, again)] == [True, True]
    assert not stored.private
    await asyncio.gather(rig.verify(waiting), rig.verify(showing))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
@alone
async def test_a_full_disk_refuses_moves_clearly(rig):
    import resource

    party, player, roll = await before_a_roll(rig)
    limits = resource.prlimit(rig.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(rig.bot.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    await settled(refused := party.press(player, roll))
    assert "nothing was changed" in "".join(refused.private)
    await rig.audit(party)
    resource.prlimit(rig.bot.pid, resource.RLIMIT_FSIZE, limits)
    await rig.verify(party)


@alone
async def test_an_unreadable_game_harms_no_other(rig):
    spoiled, player, roll = await before_a_roll(rig)
    await spoil(rig, spoiled)
    await rig.bot.kill()
    await rig.bot.start()
    click = rig.discord.click(player, roll.message, roll.custom_id)
    await until(lambda: click.private, "an answer at the unreadable game")
    other, showing = await as_a_computer_moves(rig)
    showing.release()
    await rig.verify(other)


@shared
async def test_an_unreadable_game_does_not_hide_its_players_other_games(rig):
    spoiled = await rig.game()
    elsewhere = rig.gather([Colour.RED])
    elsewhere.host = elsewhere.people[Colour.RED] = spoiled.host
    await settled(elsewhere.command("start"))
    await elsewhere.play()
    await spoil(rig, spoiled)
    games = elsewhere.command("games")
    await settled(games)
    assert str(elsewhere.channel.id) in "".join(games.private)


@shared
async def test_an_unreadable_game_does_not_hold_its_channel_for_ever(rig):
    party = await rig.game()
    spoiled = controls_of(party.live)[0].table_id
    await spoil(rig, party)
    await settled(party.command("stop", User(snowflake(), "Moderator", manages_channels=True)))
    start = party.command("start")
    await settled(start)
    # A command that was slow enough to be acknowledged first also says where its lobby is.
    assert start.private in ([], ["The board is at the bottom of the channel."])
    opened = (await rig.store.in_channel(party.channel.id)).table.id
    assert opened != spoiled
    await until(lambda: party.live and controls_of(party.live)[0].table_id == opened, "the new lobby")
