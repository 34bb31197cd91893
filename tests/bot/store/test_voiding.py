"""Voiding a result, on each driver, against a second server in which that game is never played."""

import asyncio
from datetime import timedelta
from functools import cache
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from bot.store import voiding
from bot.store.season_games import Game
from bot.table.places import ServerChannel
from tests.bot.store.finished_games import GUILD, NOW, finish, played

OTHER, JANUARY, DECEMBER = GUILD + 1, 202601, 202512
PEOPLE = range(1, 9)


@cache
def game(number):
    generator = Random(number)
    # Someone who plays only game 9 must leave the league with it.
    people = [8, 1] if number == 9 else generator.sample([*PEOPLE[:-1], None, None], generator.randint(2, 4))
    return played(number, people)


async def play(store, numbers, voided=()):
    for number in numbers:
        table, events = game(number)
        when = NOW + timedelta(days=-9 if number <= 3 else 9)
        await finish(store, table, events, when)
        if number not in voided:
            twin = replace(table, id=1_000 + number, place=ServerChannel(OTHER, 1_000 + number))
            await finish(store, twin, events, when)


async def league_of(store, guild_id):
    boards = store.league.boards
    return (
        [await store.league.standing(guild_id, user) for user in PEOPLE],
        [await boards.leaders(guild_id, month, 0, 10) for month in (None, DECEMBER, JANUARY)],
        await boards.seasons(guild_id, 202602, 0, 10),
    )


@pytest.mark.parametrize("voided", [(4,), (9, 6), (14, 13, 5), tuple(range(4, 15))])
async def test_it_gives_exactly_the_league_without_those_games(store, voided):
    await play(store, range(1, 15), voided)
    assert await league_of(store, GUILD) != await league_of(store, OTHER)
    for number in voided:
        assert await store.league.void(Game(GUILD, JANUARY, number)) is not None
    assert await league_of(store, GUILD) == await league_of(store, OTHER)
    await play(store, range(15, 18))
    assert await league_of(store, GUILD) == await league_of(store, OTHER)
    assert {each.number for each in await store.league.finished(GUILD, 99, 99) if each.is_voided} == set(
        voided
    )


@pytest.mark.parametrize("games_counted", [1, 9], ids=["early", "just before it is stored"])
async def test_games_and_an_erasure_in_the_middle_of_a_recount_are_kept(store, monkeypatch, games_counted):
    await play(store, range(1, 13), voided=[5])
    paused, resumed, pauses = asyncio.Event(), asyncio.Event(), count()

    async def pause(_):
        if next(pauses) == games_counted:
            paused.set()
            await resumed.wait()

    monkeypatch.setattr(voiding, "asyncio", type("Paused", (), {"sleep": pause}))
    recount = asyncio.create_task(store.league.void(Game(GUILD, JANUARY, 5)))
    await paused.wait()
    await store.erasure.erase_person(2)
    await play(store, range(13, 18))
    resumed.set()
    assert await recount == 12
    assert await league_of(store, GUILD) == await league_of(store, OTHER)


async def test_a_champion_who_was_forgotten_keeps_the_lead(store):
    await play(store, range(1, 15), voided=[9])
    [champion] = await store.league.boards.leaders(OTHER, JANUARY, 0, 1)
    await store.erasure.erase_person(champion.person.id)
    await store.league.void(Game(GUILD, JANUARY, 9))
    assert await store.league.boards.forgotten_lead(GUILD, JANUARY) == champion.standing.rating
    assert await league_of(store, GUILD) == await league_of(store, OTHER)


async def test_a_past_seasons_game_stays_and_none_is_voided_twice(store):
    await play(store, range(1, 7), voided=[5])
    assert await store.league.void(Game(GUILD, JANUARY, 5)) == 1
    for month, number in ((JANUARY, 5), (JANUARY, 2), (DECEMBER, 2)):
        assert await store.league.void(Game(GUILD, month, number)) is None
    assert await league_of(store, GUILD) == await league_of(store, OTHER)
