"""Attempts at the daily game, on both drivers."""

from bot.table.commands import Ask, Resign, Tick
from bot.table.execute import execute
from bot.table.places import Daily, Private
from bot.table.rules.private_games import new_daily
from engine.dice import ScriptedDice
from tests.tables import ANN, NOON, unshown

DAY = NOON.date()


async def test_the_secret_and_the_first_attempt_stay(store):
    assert len({await store.dailies.secret(), await store.dailies.secret()}) == 1
    assert [await store.dailies.begin(ANN.id, DAY, table_id) for table_id in (7, 8)] == [7, 7]


async def test_erasing_a_server_takes_its_ranking_and_leaves_the_game(store):
    table, record = new_daily(Private(7, Daily(DAY, "seed")), ANN, "en", NOON)
    await store.dailies.begin(ANN.id, DAY, table.id)
    await store.dailies.enter(5, DAY, ANN.id)
    await store.add(unshown(table), record)
    assert await store.dailies.ranking(5, DAY) == {}
    for command in (Ask(ANN, Resign()), Tick()):
        table, facts = execute(table, command, NOON, ScriptedDice([]))
        table = (await store.save(unshown(table), facts)).table
    assert await store.dailies.ranking(5, DAY) == {ANN.id: 0}

    await store.erasure.erase_server(5)
    assert await store.dailies.ranking(5, DAY) == {}
    assert await store.dailies.attempts(ANN.id) == [(DAY, 7, 3, 0)]
    assert await store.table(7) == table
