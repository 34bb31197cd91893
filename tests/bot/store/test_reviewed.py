from datetime import UTC, datetime, timedelta

from bot.display.model import Current, Display
from bot.store.stored import Stored
from bot.table.timers import Pace
from tests.rig.positions import positions_in
from tests.rig.stage import table_for
from tests.rig.world import User

ANN, NOW = 7, datetime(2026, 1, 1, tzinfo=UTC)


async def a_game_of_anns(store, guild_id):
    position = next(positions_in("reviewed", 2))
    table = table_for(position, guild_id, guild_id, {position.game.seats[0]: User(ANN, "Ann")}, Pace.LIVE)
    await store.add(Stored(table, (Display(table.place, "en", Current()),)), position.events)
    return table.id


async def test_each_game_counts_once_in_the_order_of_play_until_it_is_erased(store):
    first, second, third = [await a_game_of_anns(store, guild_id) for guild_id in (1, 2, 3)]
    await store.reviewed.add(ANN, third, NOW + timedelta(2), {"bid": 0.3}, {5: 0.3})
    await store.reviewed.add(ANN, first, NOW, {"land": 0.1}, {})
    for _ in range(2):
        await store.reviewed.add(ANN, second, NOW + timedelta(1), {"sale": 0.6}, {1: 0.2, 2: 0.4})
    assert await store.reviewed.latest(ANN, 2) == [{"sale": 0.6}, {"bid": 0.3}]
    set_in_turn = [await store.reviewed.next_mistake(ANN) for _ in range(4)]
    assert set_in_turn == [(second, 2), (third, 5), (second, 1), (second, 2)]

    await store.erasure.erase_server(2)
    assert await store.reviewed.latest(ANN, 9) == [{"land": 0.1}, {"bid": 0.3}]
    assert {await store.reviewed.next_mistake(ANN) for _ in range(3)} == {(third, 5)}


async def test_a_review_that_ends_after_its_reader_is_forgotten_keeps_nothing(store):
    table_id = await a_game_of_anns(store, 1)
    await store.reviewed.add(ANN, table_id, NOW, {"land": 0.1}, {1: 0.1})
    await store.erasure.erase_person(ANN)
    await store.reviewed.add(ANN, table_id, NOW, {"land": 0.1}, {1: 0.1})
    assert (await store.reviewed.latest(ANN, 9), await store.reviewed.next_mistake(ANN)) == ([], None)


async def test_only_a_finished_game_that_has_not_been_added_is_missing(store):
    first, second, _ = [await a_game_of_anns(store, guild_id) for guild_id in (1, 2, 3)]
    for table_id in (first, second):
        await store._database.rows("UPDATE tables SET closed = ? WHERE id = ?", True, table_id)
    assert set(await store.reviewed.missing(ANN, 9)) == {first, second}
    await store.reviewed.add(ANN, first, NOW, {}, {})
    assert await store.reviewed.missing(ANN, 9) == [second]
    assert await store.reviewed.latest(ANN, 9) == []
