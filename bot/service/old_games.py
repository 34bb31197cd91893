"""Counting the games that a database held before it had a league."""

import logging
from datetime import UTC, datetime, timedelta

from bot.league.outcome import outcome_of
from bot.store import Store, Unreadable
from bot.store.shards import ID_SHIFT
from bot.table.model import Over

log = logging.getLogger(__name__)

DISCORD_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


async def count_old_games(store: Store) -> None:
    games = []
    for table_id in await store.league.uncounted():
        try:
            stored = await store.load(table_id)
            if stored and isinstance(over := stored.table.phase, Over):
                # No time was stored with them, but the last message's id holds one.
                milliseconds = posted.message_id >> ID_SHIFT if (posted := stored.home.posted) else 0
                ended_at = DISCORD_EPOCH + timedelta(milliseconds=milliseconds)
                games.append((stored.table, outcome_of(over.result, await store.changes(table_id), ended_at)))
                continue
        except Unreadable:
            log.warning("Table %s cannot be read, and is left out of the league", table_id)
        await store.league.count_late(table_id, None)
    for table, outcome in sorted(games, key=lambda game: game[1].ended_at):
        await store.league.count_late(table.id, (table, outcome))
