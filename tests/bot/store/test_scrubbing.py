"""What is erased is gone from SQLite's files while the bot still runs."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from bot.store import sqlite
from bot.table.facts import TimedOut
from bot.table.model import Lobby
from bot.table.seats import FORGOTTEN, Person, Who
from tests.positions import RED
from tests.tables import lobby, unshown

PEOPLE = [Person(1_456_074_443_980_800_000 + 7_919_993 * n, f"Zebedee-{n}-Quill") for n in range(30)]


@pytest.fixture
def location():
    return "hotels.db"


def traces(people):
    written = b"".join(file.read_bytes() for file in Path().glob("hotels.db*"))
    marks = (mark for p in people for mark in (p.name.encode(), str(p.id).encode(), p.id.to_bytes(8)))
    return [mark for mark in marks if mark in written]


async def forget(store, person):
    for table_id in await store.erasure.tables_naming(person.id):
        await store.save(unshown(replace(await store.table(table_id), phase=Lobby(FORGOTTEN))))
        await store.erasure.erase_from_facts(table_id, person.id)
    await store.erasure.erase_person(person.id)


async def test_no_trace_is_left_even_where_rows_have_moved_between_pages(store):
    generator = Random(1)
    for number in range(400):
        person = generator.choice(PEOPLE)
        table = lobby(generator.getrandbits(62), 2, number, phase=Lobby(person))
        await store.add(unshown(table), [TimedOut(Who(person, RED))] * generator.randrange(5))
    assert len(traces(PEOPLE)) == 3 * len(PEOPLE)
    left = []
    for person in PEOPLE:
        await forget(store, person)
        left += traces([person])
    assert left == []


@pytest.mark.parametrize("is_large", [False, True])
async def test_a_stray_copy_goes_at_once_or_in_a_large_file_at_the_next_start(store, monkeypatch, is_large):
    if is_large:
        monkeypatch.setattr(sqlite, "LARGEST_REWRITTEN_IN_PLAY", 0)
    await store.add(unshown(lobby(phase=Lobby(PEOPLE[0]))))
    with closing(sqlite3.connect("hotels.db")) as careless:
        careless.executescript(
            f"PRAGMA secure_delete = OFF; INSERT INTO boards VALUES ('', '{PEOPLE[0].name * 9}');"
            " DELETE FROM boards WHERE digest = ''"
        )
    await forget(store, PEOPLE[0])
    assert bool(traces(PEOPLE[:1])) == is_large
    await store.close()
    await store.open()
    assert traces(PEOPLE[:1]) == []


async def test_a_long_reader_only_delays_the_scrubbing(store, monkeypatch):
    monkeypatch.setattr(sqlite, "SCRUB_RETRY_SECONDS", 0.01)
    await store.add(unshown(lobby(phase=Lobby(PEOPLE[0]))))
    with closing(sqlite3.connect("hotels.db")) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM tables").fetchall()
        await forget(store, PEOPLE[0])
        assert traces(PEOPLE[:1])
    await asyncio.wait_for(store._database._scrubbing, 60)
    assert traces(PEOPLE[:1]) == []
