"""Quiet hours, holidays and Next game."""

from collections import Counter
from datetime import timedelta
from unittest.mock import AsyncMock
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.store import StoreError
from bot.table.facts import Reminded, TimedOut, WentAway
from tests.bot.ui.steps import DAY, HOUR, MINUTE, behind_more, go_to_bed, set_night, take_a_holiday
from tests.club import buttons, parts, private, text
from tests.pictures import not_drawn


@pytest.fixture(autouse=True)
def _without_pictures(monkeypatch):
    monkeypatch.setattr("render.drawings.board", not_drawn)
    monkeypatch.setattr("render.drawings.finale", not_drawn)


def heard(club, member):
    return [each.text for each in club.notifications if each.user_id == member.id]


def offers(result):
    return [message for message in result.followups if message.ephemeral]


async def end_anns_turn(club):
    await club.press(club.ann, "Roll", 3)
    return await club.press(club.ann, "End turn")


async def test_a_game_by_post_across_three_time_zones_with_a_holiday_pings_in_nobodys_night(club):
    """Each moves only after a ping. Ben plays from his direct messages, and Cat waits for her reminder."""
    zones = {club.ann.id: "Asia/Taipei", club.ben.id: "Europe/Rome", club.cat.id: "America/Los_Angeles"}
    for member, city in zip(club.members, ("Taipei", "rome", "Los Angeles"), strict=False):
        await set_night(club, member, city)
    await club.begin("red", "yellow", "blue", choices=["By post"])
    await behind_more(club, club.ben, "My turns come by")
    table_id, answered, on_holiday = (await club.table()).id, 0, False
    for hour in range(24 * 16):
        await club.env.advance_time(HOUR)
        if hour % 100 == 99:
            await club.restart(down_for=3 * HOUR)
        if hour == 48:
            await take_a_holiday(club, club.ann, "5 days")
            assert "**Ann**: on holiday until <t:" in text(club.live)
        on_holiday = 48 <= hour < 48 + 5 * 24
        if hour == 48 + 5 * 24:
            assert (await club.table()).awaited == ["red"]
        assert not any(each.timeouts for each in (await club.table()).phase.attendance.values())
        fresh, answered = club.notifications[answered:], len(club.notifications)
        for member in club.members[on_holiday:3]:
            pings = [each.text for each in fresh if each.user_id == member.id]
            is_called = any("running out" in words for words in pings) if member is club.cat else pings
            while is_called and (table := await club.table()).colour_of(member.id) in table.awaited:
                await club.press(member, list(buttons(club.live))[-1])
    local = [
        (
            each.user_id,
            discord.utils.snowflake_time(each.message_id).astimezone(ZoneInfo(zones[each.user_id])),
        )
        for each in club.notifications
    ]
    assert all(8 <= moment.hour < 22 for _, moment in local)
    assert {user_id for user_id, moment in local if (moment.hour, moment.minute) == (8, 0)} == set(zones)
    told = Counter(type(fact) for change in await club.bot.store.changes(table_id) for fact in change.facts)
    assert told[Reminded] > 2 and not told[TimedOut] + told[WentAway]
    assert (await club.game()).turns_played > 12


@pytest.mark.parametrize("is_direct", [False, True])
async def test_a_relaxed_turn_and_its_clock_wait_for_the_morning_through_a_restart(club, is_direct):
    await club.begin("red", "blue", choices=["Relaxed"])
    if is_direct:
        await behind_more(club, club.ben, "My turns come by")
    night = await go_to_bed(club, club.ben)
    club.notifications.clear()
    await end_anns_turn(club)
    assert "the clock waits until <t:" in text(club.live)
    posts = len(club.posts)
    await club.restart()
    await club.env.advance_time(night - MINUTE)
    assert heard(club, club.ben) == []
    await club.env.advance_time(MINUTE)
    await club.env.advance_time(9 * MINUTE)
    assert heard(club, club.ben) == [f"<@{club.ben.id}>, it is your turn in Hotels."]
    assert ((await club.table()).awaited, len(club.posts)) == (["blue"], posts)
    assert not (await club.table()).phase.attendance_of("blue").timeouts


async def test_a_ping_that_the_night_has_overtaken_is_never_sent(club):
    await club.begin("red", "blue", choices=["By post"])
    club.dice.next.append(3)
    night = await go_to_bed(club, club.ben)
    club.notifications.clear()
    await club.slash(club.ann, "stop")
    await club.press(club.ben, "Play on")
    await club.env.advance_time(night + MINUTE)
    assert heard(club, club.ben) == []


@pytest.mark.parametrize("is_direct", [False, True])
async def test_the_end_of_a_game_is_told_in_the_morning_and_its_result_stays_put(club, is_direct):
    await club.begin("red", "blue", choices=["By post"])
    if is_direct:
        await behind_more(club, club.ben, "My turns come by")
    night = await go_to_bed(club, club.ben)
    club.notifications.clear()
    await club.leave(club.ann)
    finale = club.posts[-1]
    assert heard(club, club.ben) == []
    for seconds in (night + MINUTE, DAY):
        await club.env.advance_time(seconds)
        assert heard(club, club.ben) == [f"<@{club.ben.id}>, your game of Hotels is over."]
    assert club.posts[-2].id == finale.id and "wins" in text(club.posts[-2])


async def test_someone_forgotten_in_the_night_leaves_no_ping_behind(club):
    await club.begin("red", "blue", choices=["Relaxed"])
    await go_to_bed(club, club.ben)
    await end_anns_turn(club)
    table_id = (await club.table()).id
    await club.bot.service.forget(club.ben.id)
    assert str(club.ben.id) not in str(await club.bot.store.load(table_id))
    assert "No quiet hours." in private(await club.slash(club.ben, "me"))


async def test_a_live_game_at_night_names_them_and_keeps_its_clock(club):
    await go_to_bed(club, club.ann)
    await club.begin("red", "blue")
    assert heard(club, club.ann) == [] and "**Ann**" in text(club.live)
    assert (await club.table()).deadline <= club.env.now() + timedelta(minutes=1)


async def test_a_game_with_the_bot_posts_silently_at_night(club):
    await go_to_bed(club, club.ann)
    await club.ann.user.slash("hotels start")
    assert [message.flags.silent for message in club.ann.user.dm_channel.history()] == [True]


@pytest.mark.parametrize(
    ("night", "answer"),
    [(("Narnia",), "time zone"), (("Rome", 8, 22), "1 to 12 hours"), (("Rome", 8, 8), "1 to 12 hours")],
)
async def test_a_night_that_cannot_be_is_explained_and_the_old_one_stays(club, night, answer):
    await set_night(club, club.ann, "Tokyo", 23, 7)
    assert answer in private(await set_night(club, club.ann, *night))
    page = await club.slash(club.ann, "me")
    assert "Quiet from 23:00 to 07:00** in `Asia/Tokyo`" in private(page)
    await club.ann.click(page.response, label="No quiet hours")
    assert await club.bot.store.preferences.of_people([club.ann.id]) == {}


async def test_a_game_that_begins_during_a_holiday_waits_until_they_say_they_are_back(club):
    page = (await take_a_holiday(club, club.ben, "7 days")).response
    await club.begin("red", "blue", choices=["By post"])
    assert "**Ben**: on holiday" in text(club.live)
    await club.env.advance_time(HOUR)
    assert "13 days of holiday are left" in text((await club.ben.click(page, label="I am back")).response)
    assert "holiday" not in text(club.live)


async def test_a_move_gets_no_apology_when_only_the_search_for_a_next_game_fails(club, monkeypatch):
    await club.begin("red", "blue", choices=["Relaxed"])
    search = AsyncMock(side_effect=StoreError("the server is down"))
    monkeypatch.setattr(club.bot.store, "open_tables_of", search)
    assert offers(await end_anns_turn(club)) == []
    assert search.await_count == 1
    assert (await club.table()).awaited == ["blue"]


async def test_next_game_links_to_the_one_that_is_due_first(club):
    first = club.channel
    await club.begin("red", "blue", choices=["Relaxed"])
    channels = [club.guild.create_text_channel(name) for name in ("second", "third")]
    await club.env.advance_time(MINUTE)
    for club.channel in channels:
        await club.begin("red", "blue", choices=["Relaxed"])
        await club.env.advance_time(MINUTE)
    assert not offers(await club.press(club.ann, "Roll", 3))
    [offer] = offers(await club.press(club.ann, "End turn"))
    assert "2 other games wait" in text(offer)
    club.channel = first
    [link] = parts(offer, discord.Button)
    assert link.label == "Next game" and link.url.endswith(f"/{first.id}/{club.live.id}")
    club.channel = channels[-1]
    await club.press(club.ben, "Roll", 5)
    assert not offers(await club.press(club.ben, "End turn"))
