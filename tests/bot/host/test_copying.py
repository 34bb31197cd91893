import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.host import copying
from bot.host.copying import CannotCopy, back_up, connected, move
from bot.store import Store, StoreError, migrations
from bot.store.postgres import Session
from bot.store.store import driver_for
from engine.events import BidPlaced
from tests.positions import RED
from tests.tables import stored

OLD_RELEASE = Path(__file__).parents[2] / "released" / "schema-1.sql"
BIDS = [BidPlaced(RED, amount) for amount in range(2_500)]


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def location(request):
    return "hotels.db" if request.param == "sqlite" else request.getfixturevalue("url")


async def filled(location):
    store = Store(location)
    await store.open()
    await store.add(stored())
    await store.save(await store.load(1), BIDS)
    return store


@pytest.fixture
async def source():
    await (await filled("hotels.db")).close()
    return Path("hotels.db")


async def contents(location):
    async with (
        connected(driver_for(str(location)), read_only=True) as database,
        database.snapshot() as session,
    ):
        names = await session.table_names()
        return {name: set(await session.rows(f"SELECT * FROM {name}")) for name in names}


def files():
    return {path.name: path.is_file() and path.read_bytes() for path in Path().iterdir()}


def edit(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


async def test_a_backup_made_during_play_restores_to_one_moment_and_plays_on(location):
    store = await filled(location)
    table = await store.load(1)
    backing_up = asyncio.create_task(back_up(location, Path("backup.db")))
    while not backing_up.done():
        table = await store.save(table, BIDS[:1])
    await backing_up
    await store.close()
    assert set(files()) - {"hotels.db"} == {"backup.db"}
    assert Path("backup.db").stat().st_mode & 0o077 == 0

    restored = Store(str(Path("backup.db").rename("restored.db")))
    await restored.open()
    table, changes = await restored.load(1), await restored.changes(1)
    assert [change.version for change in changes] == list(range(1, table.table.version + 1))
    assert changes[0].events == BIDS
    await restored.save(table)
    await restored.close()


def test_the_backup_command_replaces_a_file_only_when_told_to(source):
    Path("backup.db").write_text("last week's")
    refused = CliRunner().invoke(app, "backup backup.db")
    assert (refused.exit_code, files()["backup.db"]) == (1, b"last week's")
    assert "--force" in refused.stderr
    assert CliRunner().invoke(app, "backup backup.db --force").exit_code == 0
    assert files()["backup.db"].startswith(b"SQLite")


@pytest.mark.parametrize(
    ("database", "file", "cause"),
    [
        ("hotels.db", "./hotels.db", "the database itself"),
        ("hotels.db", "hotels.db-wal", "the database itself"),
        ("hotels.db", ".", "is a folder"),
        ("hotels.db", "nowhere/backup.db", "no folder nowhere"),
        ("hotels.db", "live.db", "another database"),
        ("missing.db", "backup.db", "no database at missing.db"),
        ("empty.db", "backup.db", "not a Hotels database"),
        ("live.db-wal", "backup.db", "not a database"),
    ],
)
def test_a_backup_that_cannot_work_is_one_line_and_leaves_nothing(source, database, file, cause):
    Path("empty.db").touch()
    Path("live.db-wal").write_text("Something else. " * 20)
    before = files()
    result = CliRunner().invoke(app, ["backup", file, "--force"], env={"HOTELS_DATABASE": database})
    [line] = result.stderr.splitlines()
    assert (result.exit_code, cause in line, files()) == (1, True, before)


async def test_a_backup_that_fails_half_way_leaves_the_old_one(url, monkeypatch):
    async def fail(*_):
        raise StoreError("database or disk is full")

    await (await filled(url)).close()
    Path("backup.db").write_text("last week's")
    monkeypatch.setattr(copying, "count_rows", fail)
    with pytest.raises(StoreError):
        await back_up(url, Path("backup.db"), replace=True)
    assert files() == {"backup.db": b"last week's"}


async def test_a_move_copies_every_table_even_one_added_later_and_a_backup_brings_it_back(url, monkeypatch):
    later = (
        'CREATE TABLE later ("order" BIGINT PRIMARY KEY, flag BOOLEAN, at DOUBLE PRECISION, words TEXT)',
        "INSERT INTO later VALUES (1, NULL, NULL, 'put in by the migration')",
    )
    for module in (migrations, copying):
        monkeypatch.setattr(module, "MIGRATIONS", (*module.MIGRATIONS, later))
    await (await filled("hotels.db")).close()
    edit("hotels.db", f"INSERT INTO later VALUES ({2**62 + 1}, 1, 0.1, 'Zoë 🎲')")
    before = files()

    counts = await move(Path("hotels.db"), url)
    assert (counts["events"], counts["later"], files()) == (len(BIDS), 2, before)
    await back_up(url, Path("back.db"))
    assert await contents("hotels.db") == await contents(url) == await contents("back.db")


def test_the_move_command_upgrades_an_old_release_on_the_way_and_will_not_move_twice(url):
    edit("old.db", OLD_RELEASE.read_text("utf-8"))
    before = files()
    first, second = (CliRunner().invoke(app, "move old.db", env={"HOTELS_DATABASE": url}) for _ in range(2))
    assert (first.exit_code, second.exit_code, files()) == (0, 1, before)
    assert "is not empty" in second.stderr
    assert "s3cret" not in first.output + second.output
    old, new = (asyncio.run(contents(location)) for location in ("old.db", url))
    assert old["events"] == new["events"] != set()
    assert new["schema_version"] == {(len(migrations.MIGRATIONS),)}


@pytest.mark.parametrize(
    ("spoiling", "cause"),
    [
        ("INSERT INTO outages VALUES ('not a number', 0, 0)", "integer"),
        ("UPDATE schema_version SET version = 99", "newer release"),
    ],
)
async def test_a_move_that_fails_moves_nothing(source, url, spoiling, cause):
    edit(source, spoiling)
    with pytest.raises(StoreError, match=cause):
        await move(source, url)
    assert await contents(url) == {}


async def test_a_move_that_loses_a_row_is_undone(source, url, monkeypatch):
    write = Session.write
    monkeypatch.setattr(Session, "write", lambda *call: write(*call[:-1], call[-1][1:]))
    with pytest.raises(StoreError, match="has 1 rows, and its copy 0"):
        await move(source, url)
    assert await contents(url) == {}


async def test_a_move_needs_a_url_to_move_into(source):
    with pytest.raises(CannotCopy, match="set HOTELS_DATABASE"):
        await move(source, "hotels.db")


@pytest.mark.parametrize("damaged", ["events", "sqlite_autoindex_events_1"])
def test_a_damaged_database_never_replaces_a_good_backup(source, damaged):
    assert CliRunner().invoke(app, "backup backup.db").exit_code == 0
    with closing(sqlite3.connect(source)) as database:
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (damaged,))
    with source.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    before = files()
    result = CliRunner().invoke(app, "backup backup.db --force")
    [line] = result.stderr.splitlines()
    assert (result.exit_code, "failed its check" in line, files()) == (1, True, before)


async def test_a_finished_game_survives_a_move_and_a_backup(url):
    edit("old.db", OLD_RELEASE.with_name("schema-2.sql").read_text("utf-8"))
    await (store := Store("old.db")).open()
    await store.close()
    await move(Path("old.db"), url)
    await back_up(url, Path("back.db"))
    moved = await contents(url)
    assert moved["archives"] and moved["boards"]
    assert await contents("old.db") == moved == await contents("back.db")
