"""Erasing a person, wherever they are."""

from datetime import date

from bot.service.tables import Tables
from bot.service.tournaments import Tournaments
from bot.store import Store, StoreError, Unreadable
from bot.table.refusal import Refused

# Another process may store a table between this one's reading and storing it.
TRIES = 3


async def forget(user_id: int, today: date, store: Store, tables: Tables, tournaments: Tournaments) -> None:
    if any(attempt.day == today for attempt in await store.dailies.attempts(user_id)):
        # They have seen today's dice.
        await store.bars.add(today.toordinal(), user_id)
    # Tournaments come first, so that none seats them at a new table meanwhile.
    await tournaments.forget(user_id)
    to_erase = []
    for table_id in await store.erasure.tables_naming(user_id):
        try:
            if (table := await store.table(table_id)) and table.terms.is_for_one:
                # Nobody else has any use for it, and its channel's id would tell whose it was.
                to_erase.append(table_id)
                continue
            await _despite_races(tables, table_id, user_id)
        except (Unreadable, Refused):
            # Their name cannot be picked out of it, and it is of no use to the others.
            to_erase.append(table_id)
    await store.erasure.erase_person(user_id, to_erase)
    tables.lessons.forget(user_id)


async def _despite_races(tables: Tables, table_id: int, user_id: int) -> None:
    for tries_left in reversed(range(TRIES)):
        try:
            await tables.forget(table_id, user_id)
            return
        except StoreError:
            if not tries_left:
                raise
