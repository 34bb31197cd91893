"""Two processes on one PostgreSQL, each with a shard of its own."""

import asyncio
from contextlib import ExitStack
from datetime import UTC, datetime

from tests.faults.cases import bare
from tests.faults.scenes import as_a_computer_moves, before_their_turn, rolls_in, stored_table_where
from tests.postgres import running_postgres
from tests.rig.killing import playing
from tests.rig.ledger import Outcome
from tests.rig.positions import mid_game
from tests.rig.stage import open_rig
from tests.rig.waiting import until

SHARDS = 2


@bare
async def test_two_processes_share_a_database_through_a_kill_and_its_restart(folder):
    with ExitStack() as stack:
        postgres = await asyncio.to_thread(stack.enter_context, running_postgres())
        async with open_rig(folder, await asyncio.to_thread(postgres.new_database), SHARDS) as rig:
            await asyncio.gather(*(bot.start() for bot in rig.bots))
            parties = [await game_on(rig, shard) for shard in range(SHARDS)]
            await someone_is_forgotten_from_the_other_shard(rig, parties[0])
            await a_move_in_a_direct_message_is_shown_by_the_games_own_process(rig)
            await one_is_killed_and_replaced(rig, parties)
            await the_database_crashes_under_both(rig, parties, postgres)


def channel_on(rig, shard):
    return rig.discord.new_channel(shard=shard, shard_count=SHARDS)


async def game_on(rig, shard):
    return await rig.shown(await rig.seat(mid_game(f"shard/{shard}", 4), channel_on(rig, shard)))


async def more_moves(parties):
    def made(party):
        return sum(ledger.count(Outcome.MADE) for ledger in party.ledgers.values())

    before = [made(party) for party in parties]
    await until(lambda: all(made(p) > count for p, count in zip(parties, before, strict=True)), "more moves")


async def a_move_in_a_direct_message_is_shown_by_the_games_own_process(rig):
    party, player, inbox, end_turn = await before_their_turn(rig, channel_on(rig, 1))
    end_turn()
    [roll] = await until(lambda: rolls_in(inbox), "the turn to arrive")
    before = (await rig.table(party)).game
    click = party.press(player, roll)
    await until(lambda: click.is_settled, "the move to be shown")
    await rig.audit(party)
    assert (await rig.table(party)).game != before
    assert not click.changed_channel, "Shard 0 has shown another shard's game"


async def someone_is_forgotten_from_the_other_shard(rig, here):
    """The computer that takes their seat moves, with no click at that table."""
    there = await rig.game(channel=channel_on(rig, 1))
    before = (await rig.table(there)).game
    leaver = there.people[before.turn.player]
    question = here.command("forget-me", leaver)
    await until(lambda: question.private, "the question")
    rig.discord.click(leaver, question.original, "hotels:0:forget_me")
    await stored_table_where(rig, there, lambda stored: stored.table.game != before, "the computer's move")
    assert leaver.id not in (await rig.table(there)).user_ids


async def one_is_killed_and_replaced(rig, parties):
    orphaned, showing = await as_a_computer_moves(rig, channel_on(rig, 1))
    async with playing(parties):
        await more_moves(parties)
        await rig.bots[1].kill()
    showing.release()
    left = await rig.stored(orphaned)
    assert left.due_at < datetime.now(UTC)

    # The other process runs its own clocks, and so has looked at the deadlines since.
    own, showing = await as_a_computer_moves(rig, channel_on(rig, 0))
    showing.release()
    await rig.verify(own)
    assert await rig.stored(orphaned) == left

    await rig.bots[1].start()
    await asyncio.gather(*map(rig.verify, [orphaned, *parties]))


async def the_database_crashes_under_both(rig, parties, postgres):
    async with playing(parties):
        await more_moves(parties)
        await asyncio.to_thread(postgres.stop, crash=True)
        for party in parties:
            click = party.command("status")
            await until(lambda click=click: click.private, "an answer while the database is down")
        await asyncio.to_thread(postgres.start)
        await more_moves(parties)
    await asyncio.gather(*map(rig.verify, parties))
    assert all(bot.is_running for bot in rig.bots)
