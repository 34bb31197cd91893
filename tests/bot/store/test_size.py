"""Boards are stored once and finished games are compressed, and both read back as they were."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

import engine
from bot.store import Store, Unreadable, boards
from bot.store.database import count_rows
from bot.table.facts import TimedOut
from bot.table.model import Undoable
from bot.table.seats import FORGOTTEN, Who
from bot.table.timers import Pace
from engine.actions import EndTurn
from engine.board import standard_board
from engine.record import encode_event
from tests.positions import RED
from tests.released_databases import read
from tests.rig.positions import positions_in
from tests.rig.stage import table_for
from tests.tables import ANN, unshown

*_, BEFORE_THE_END, END = positions_in("size", 2)
NOTE = TimedOut(Who(ANN, RED))


def table_at(position):
    return replace(table_for(position, 2, 3, {RED: ANN}, Pace.LIVE), id=1)


def size_of(file):
    return Path(file).stat().st_size


async def counts(store, *names):
    return [await count_rows(store._database, name) for name in names]


async def finish(store):
    await store.add(unshown(table_at(BEFORE_THE_END)), BEFORE_THE_END.events)
    last = END.events[len(BEFORE_THE_END.events) :]
    await store.save(unshown(table_at(END)), [last[0], NOTE, *last[1:]])
    return [BEFORE_THE_END.events, [last[0], NOTE, *last[1:]]]


async def test_a_finished_game_is_one_row_that_reads_back_in_order(store):
    happened = await finish(store)
    assert await counts(store, "events", "archives") == [0, 1]
    assert [change.facts for change in await store.changes(1)] == happened
    assert [change.facts for change in await store.changes(1, since=1)] == happened[1:]
    assert await store.record(1) == list(map(encode_event, END.events))


async def test_erasure_reaches_a_finished_game(store):
    await finish(store)
    await store.erasure.erase_from_facts(1, ANN.id)
    assert (await store.changes(1))[1].facts[1] == TimedOut(Who(FORGOTTEN, RED))
    await store.erasure.erase_server(2)
    assert await counts(store, "tables", "archives", "facts") == [0, 0, 0]


@pytest.mark.parametrize(
    "damage", ["UPDATE archives SET events = substr(events, 1, 99)", "DELETE FROM boards"]
)
async def test_a_damaged_archive_or_a_lost_board_is_an_unreadable_game(store, damage):
    await finish(store)
    async with store._database.transaction() as session:
        await session.rows(damage)
    with pytest.raises(Unreadable):
        await store.load(1)
        await store.changes(1)


async def test_a_game_and_its_undo_keep_their_board_when_the_data_is_corrected(store, location, monkeypatch):
    table = table_at(BEFORE_THE_END)
    table = replace(
        table, phase=replace(table.phase, undoable=Undoable(EndTurn(RED), 0, table.game, None, None))
    )
    await store.add(unshown(table))
    corrected = replace(standard_board(), salary=2_500)
    monkeypatch.setattr("engine.board.standard_board", lambda: corrected)
    newer = table_at(BEFORE_THE_END._replace(game=replace(table.game, board=corrected)))
    newer = replace(newer, id=2, place=replace(newer.place, channel_id=4))
    await (restarted := Store(location)).open()
    await restarted.add(unshown(newer))
    assert [await restarted.table(1), await restarted.table(2)] == [table, newer]
    assert "salary" not in boards.encoded(table).replace('"type":"salary"', "")
    await restarted.close()


async def test_an_upgrade_compresses_a_releases_finished_games_and_gives_the_room_back():
    with closing(sqlite3.connect("old.db")) as old:
        old.executescript(read("schema-2-phases.sql"))
        sql = "SELECT table_id, event FROM events JOIN tables ON id = table_id WHERE closed"
        lines = old.execute(f"{sql} ORDER BY events.version, position").fetchall()
    before, ids = size_of("old.db"), {table_id for table_id, _ in lines}
    await (store := Store("old.db")).open()
    assert await counts(store, "archives") == [len(ids)] != [0]
    for table_id in ids:
        record = await store.record(table_id)
        assert record == [event for of, event in lines if of == table_id]
        assert list(engine.replay(record))[-1] == (await store.table(table_id)).game
    assert size_of("old.db") < before
    await store.close()
