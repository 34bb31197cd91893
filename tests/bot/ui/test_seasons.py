"""Seasons and their managers, in a simulated Discord whose clock starts on 1 January 2026."""

import csv
from datetime import UTC, datetime

import discord
import pytest
from msgspec.structs import replace

from bot.table.places import ServerChannel
from bot.table.seats import Person
from tests.bot.store.finished_games import finish, played
from tests.club import all_buttons, alt_text, options, private, tapped, text


@pytest.fixture
def manager(club):
    role = club.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    return club.member("Boss", roles=[role])


async def play(club, number, channel, *user_ids):
    table, events = played(number, user_ids)
    table = replace(table, place=ServerChannel(club.guild.id, channel.id))
    await finish(club.bot.store, table, events, club.env.now())


async def until(club, *moment):
    await club.env.advance_time((datetime(2026, *moment, tzinfo=UTC) - club.env.now()).total_seconds())


async def choose(club, **settings):
    await club.bot.service.choices.change_server(club.guild.id, **settings)


async def games_in(club, month):
    leaders = await club.bot.store.league.boards.leaders(club.guild.id, month, 0, 10)
    return leaders[0].standing.league_games if leaders else 0


def rows_of(club, result):
    [file] = (result.followups[-1] if result.followups else result.response).message.attachments
    return list(csv.DictReader(club.env.backend.cdn.get(file.url).decode("utf-8-sig").splitlines()))


async def test_a_season_ends_at_the_servers_midnight_with_one_podium_where_most_was_played(club):
    await choose(club, time_zone="Asia/Taipei")
    other = club.guild.create_text_channel("other")
    with club.env.time_context():
        parent = club.bot.get_channel(club.channel.id)
        threads = [
            await parent.create_thread(name="t", type=discord.ChannelType.public_thread) for _ in "abc"
        ]
    for number, channel in enumerate([other, other, *threads], start=1):
        await play(club, number, channel, 1, 2, 3)
    await until(club, 1, 31, 15, 59)
    assert not [post for post in club.posts if post.attachments]
    await until(club, 1, 31, 16, 1)
    await play(club, 6, other, 1, 2, 3)
    await club.restart(down_for=3_600)
    [podium] = [post for post in club.posts if post.attachments]
    assert "January 2026 is over" in text(podium) and "of 5" in text(podium) and not other.history()
    [champion] = await club.bot.store.league.boards.leaders(club.guild.id, 202601, 0, 1)
    assert f"Place 1: {champion.person.name}." in alt_text(podium)
    # It is still January there.
    await choose(club, time_zone="America/New_York")
    await play(club, 7, other, 1, 2, 3)
    assert (await games_in(club, 202601), await games_in(club, 202602)) == (5, 2)


async def test_a_podium_that_an_outage_held_up_is_posted_later(club):
    await play(club, 1, club.channel, 1, 2)
    await until(club, 1, 31, 23)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
    await club.restart(down_for=86_400)
    assert not club.posts
    await club.env.advance_time(3_600)
    assert len(club.posts) == 1


async def test_a_server_can_turn_the_podium_off_and_a_past_season_cannot_be_voided(club, manager):
    await choose(club, podium=False)
    await play(club, 1, club.channel, 1, 2)
    history = (await club.slash(manager, "history")).response
    await manager.select(history, ["ask_void:1"], custom_id="hotels:0:choose:void")
    await until(club, 2, 2)
    assert not club.posts and await games_in(club, 202601) == 1
    assert "current season" in private(await club.late_click(manager, "hotels:0:void:1", await posted(club)))
    assert await games_in(club, 202601) == 1


async def posted(club):
    await club.ann.click((await club.slash(club.ann, "leaderboard")).response, label="Post for all")
    return club.posts[-1]


async def test_only_a_manager_voids_a_result_and_everyone_is_told(club, manager):
    for number in (1, 2, 3):
        await play(club, number, club.channel, 1, 2)
    assert "Export as CSV" not in all_buttons((await club.slash(club.ann, "history")).response)
    assert "Manage Server" in private(await club.late_click(club.ann, "hotels:0:void:1", await posted(club)))
    history = (await club.slash(manager, "history")).response
    await manager.select(history, ["ask_void:1"], custom_id="hotels:0:choose:void")
    assert "Void game 1 for good?" in text(history) and await games_in(club, 202601) == 3
    await manager.click(history, label="Void it")
    assert "voided game 1" in text(club.posts[-1]) and "the 2 games after it" in text(club.posts[-1])
    assert await games_in(club, 202601) == 2
    history = (await club.slash(club.ann, "history")).response
    assert text(history).count("Voided") == 1 and "Game 1 · voided" in options(history)


async def test_standings_and_results_are_exported_with_each_name_as_text(club, manager):
    names = ["=1+1", "+SUM(A1)", "\t@x", 'Ann, "the" 名']
    await play(club, 1, club.channel, 1, 2, 3, 4)
    await play(club, 2, club.channel, 1, None)
    for user_id, name in enumerate(names, start=1):
        await club.bot.store.league.rename(club.guild.id, Person(user_id, name))
    board = (await club.slash(manager, "leaderboard")).response
    standings = rows_of(club, await manager.click(board, label="Export as CSV"))
    assert {row["name"] for row in standings} == {"'=1+1", "'+SUM(A1)", "'@x", 'Ann, "the" 名'}
    assert [row["place"] for row in standings] == list("1234")
    history = (await club.slash(manager, "history")).response
    results = rows_of(club, await manager.click(history, label="Export as CSV"))
    assert [(row["game"], row["rated"]) for row in results] == [("2", "0"), *[("1", "1")] * 4]
    assert [row["mention"] for row in results[1:]] == [row["mention"] for row in standings]


async def test_an_export_that_is_too_large_says_that_it_is_cut_short(club, manager, monkeypatch):
    monkeypatch.setattr("bot.ui.handlers.managing_the_league.LARGEST_EXPORT", 300)
    monkeypatch.setattr("bot.ui.handlers.managing_the_league.GAMES_AT_A_TIME", 1)
    for number in (1, 2, 3):
        await play(club, number, club.channel, 1, 2)
    answer = await manager.click((await club.slash(manager, "history")).response, label="Export as CSV")
    assert "as much as fits" in private(answer) and {row["game"] for row in rows_of(club, answer)} == {"3"}


async def test_the_time_zone_and_the_podium_are_set_in_the_form_and_a_bad_zone_loses_nothing(club, manager):
    panel = (await club.slash(manager, "settings")).response

    async def send(zone, *labels):
        form = await manager.click(panel, custom_id="hotels:0:ask_settings")
        return await manager.submit_modal(form, tapped(form, *labels) | {"time_zone": zone})

    await send("rome")
    assert "`Europe/Rome` · a podium" in text(panel)
    assert "any of" in private(await send("United States", "Post a podium"))
    assert "`Europe/Rome` · no podium" in text(panel)
