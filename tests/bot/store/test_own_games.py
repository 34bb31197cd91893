"""What is kept for a person's own statistics, daily results and reminder, on each driver."""

from datetime import timedelta

from bot.store.preferences import DailyReminder, Inbox
from bot.table.places import DirectMessage
from tests.bot.store.finished_games import NOW, finish, played


async def test_a_persons_games_read_the_same_from_their_summaries_and_go_with_the_person(store):
    await finish(store, *played(1, [7, 8]))
    first = await store.careers.games_of(7)
    assert len(first) == 1
    assert await store.careers.games_of(7) == first
    await store.erasure.erase_person(7)
    assert (await store.careers.games_of(7), len(await store.careers.games_of(8))) == ({}, 1)


async def test_an_unfinished_daily_game_has_no_place_and_a_result_is_shared_once(store):
    await store.dailies.begin(7, NOW.date(), 70)
    assert await store.dailies.place_among_all(NOW.date(), 100) == (1, 0)
    assert [await store.dailies.set_shared(70, True) for _ in range(2)] == [True, False]
    assert await store.dailies.is_shared(70)


async def test_a_reminder_is_due_at_its_time_until_its_person_is_forgotten(store):
    preferences, due = store.preferences, NOW + timedelta(days=1)
    await preferences.change_person(7, daily_reminder=DailyReminder(Inbox(DirectMessage(5), "en"), NOW))
    await preferences.remind_at(7, due)
    assert await preferences.first_reminder() == due
    assert [await preferences.to_remind(now, 9) for now in (NOW, due)] == [[], [7]]
    await store.erasure.erase_person(7)
    assert await preferences.first_reminder() is None
