"""The league's and erasure's SQL, on each driver."""

import asyncio
import json
from collections import Counter
from datetime import timedelta

import pytest
from msgspec.structs import replace
from openskill.models import PlackettLuce

from bot.store import StoreError
from bot.store.shards import Shards
from bot.table.places import ServerChannel
from tests.bot.store.finished_games import GUILD, NOW, finish, outcome, played
from tests.tables import lobby, unshown


async def leaders(store, month=None, skipped=0, guild_id=GUILD):
    return await store.league.boards.leaders(guild_id, month, skipped, 10)


async def test_standings_equal_a_recount_from_the_records(store):
    line_ups = [(1, 2), (2, 3, None), (1, None), (3, 1, 2, None), (2, 1, 3)] * 2
    model, counts, earned = PlackettLuce(), Counter(), Counter()
    ratings = {user: model.rating() for user in (1, 2, 3)}
    for number, users in enumerate(line_ups, start=1):
        await finish(store, *played(number, users))
        lines = [json.loads(line) for line in await store.record(number)]
        who = dict(zip(lines[0]["players"], users, strict=True))
        for line in lines:
            if line["type"] == "paid" and line["reason"] == "rent":
                user = who[line["payee"]]
                earned[user, line["hotel"]] += line["amount"]
                counts[user, "best"] = max(counts[user, "best"], line["amount"])
            if line["type"] == "claim_lapsed" and line["claim"] == "rent":
                counts.update(
                    {(who[line["player"]], "forgot"): 1, (who[line["player"]], "nightly"): line["worth"]}
                )
        order = [who[colour] for colour in lines[-1]["ranking"]]
        counts.update([(order[0], "wins"), *((user, "games") for user in users)])
        if len(people := [user for user in order if user]) > 1:
            ratings |= {
                u: r for u, [r] in zip(people, model.rate([[ratings[u]] for u in people]), strict=True)
            }
    assert sum(counts[user, "forgot"] for user in ratings)
    for user, rating in ratings.items():
        s = await store.league.standing(GUILD, user)
        stored = (s.games, s.wins, s.best_night, s.forgotten_claims, s.forgotten_nightly)
        assert stored == tuple(counts[user, name] for name in ("games", "wins", "best", "forgot", "nightly"))
        assert s.rent_by_hotel == {
            hotel: amount for (owner, hotel), amount in earned.items() if owner == user
        }
        assert (s.mu, s.sigma) == pytest.approx((rating.mu, rating.sigma))
    assert [each.person.id for each in await leaders(store)] == sorted(
        ratings, key=lambda u: -ratings[u].ordinal()
    )


async def test_a_result_counts_exactly_once_and_never_without_its_game(store):
    table, events = played(1, (1, 2))
    await store.add(unshown(lobby(1, GUILD, 1)))
    counted = outcome(table, events)
    with pytest.raises(ValueError, match="zip"):
        await store.save(unshown(table), events, outcome=counted._replace(totals=[]))
    assert ((await store.table(1)).is_closed, await store.league.finished(GUILD, 99, 9)) == (False, [])
    await store.save(unshown(table), events, outcome=counted)
    with pytest.raises(StoreError):
        await store.save(unshown(table), events, outcome=counted)
    assert (await store.league.standing(GUILD, 1)).games == 1


async def test_games_that_end_together_all_count(store):
    await asyncio.gather(*(finish(store, *played(number, (1, 2))) for number in range(1, 5)))
    assert (await store.league.standing(GUILD, 1)).league_games == 4
    assert [game.number for game in await store.league.finished(GUILD, 3, 2)] == [3, 2]


async def test_erasing_a_server_leaves_the_others(store):
    table, events = played(1, (1, 2))
    await finish(store, table, events)
    await finish(store, replace(table, id=2, place=ServerChannel(8, 2)), events)
    await store.erasure.mark_servers([GUILD], NOW)
    assert await store.erasure.servers(Shards()) == {GUILD: NOW, 8: None}
    await store.erasure.erase_server(GUILD)
    assert (await store.table(1), await store.record(1), await leaders(store)) == (None, [], [])
    assert (await store.erasure.tables_naming(1), len(await leaders(store, guild_id=8))) == ([2], 2)


async def test_preferences_are_kept_until_a_person_is_erased(store):
    preferences = store.preferences
    await preferences.change_server(GUILD, threads=True)
    assert (await preferences.change_server(GUILD, channels=(2**62,))).threads
    await preferences.change_person(1, pings=False)
    assert [await preferences.teach(1, "star") for _ in range(2)] == [True, False]
    assert await preferences.unpinged([1, 2], NOW) == {1}
    await store.erasure.erase_person(1)
    assert (await preferences.unpinged([1, 2], NOW), await preferences.teach(1, "star")) == (set(), True)


async def test_each_month_starts_afresh_and_keeps_its_champions(store):
    table, events = played(1, (1, 2))
    winner, loser = (placing.person for placing in table.phase.result.placings)
    for number, now in enumerate((NOW - timedelta(seconds=1), NOW, NOW), start=1):
        await finish(store, replace(table, id=number, place=ServerChannel(GUILD, number)), events, now)
    boards = [await leaders(store, month) for month in (202512, 202601, None)]
    assert [(board[0].person, board[0].standing.league_wins) for board in boards] == [
        (winner, n) for n in (1, 2, 3)
    ]
    assert await store.league.boards.seasons(GUILD, 202601, 0, 9) == [(202512, 1_138, [winner])]
    await store.erasure.erase_person(winner.id)
    assert await store.league.boards.seasons(GUILD, 202601, 0, 9) == [(202512, 1_138, [])]
    assert [(leader.place, leader.person) for leader in await leaders(store, 202512)] == [(2, loser)]
    await store.erasure.erase_server(GUILD)
    assert (await store.league.boards.seasons(GUILD, 202602, 0, 9), await leaders(store, 202512)) == ([], [])


async def test_an_erased_leader_keeps_the_month_until_their_rating_is_reached(store):
    def again(number, user_ids):
        table, events = played(1, user_ids)
        return replace(table, id=number, place=ServerChannel(GUILD, number)), events

    for number in (1, 2):
        await finish(store, *again(number, (1, 2)))
    best = (await leaders(store, 202601))[0]
    await store.erasure.erase_person(best.person.id)
    boards = store.league.boards
    for number, lead in ((3, best.standing.rating), (4, None)):
        await finish(store, *again(number, (3, 4)))
        first, [season] = (await leaders(store, 202601))[0], await boards.seasons(GUILD, 202602, 0, 9)
        assert (await boards.forgotten_lead(GUILD, 202601), season.rating) == (lead, best.standing.rating)
        assert (first.place, season.champions) == ((2, []) if lead else (1, [first.person]))


async def test_equal_ratings_share_a_place_on_every_page(store):
    for number in range(1, 7):
        await finish(store, *played(number, (2 * number, 2 * number + 1)))
    for month in (None, 202601):
        assert [leader.place for leader in await leaders(store, month, 4)] == [1] * 2 + [7] * 6
        last = (await leaders(store, month, 11))[0]
        assert await store.league.boards.leader(GUILD, month, last.person.id) == last
    [season] = await store.league.boards.seasons(GUILD, 202602, 0, 9)
    assert len(season.champions) == 6


async def test_the_record_against_computers_counts_each_one_met(store):
    ahead = 0
    for number in range(1, 5):
        table, events = played(number, (1, None, None))
        ahead += 2 - table.game.ending.ranking.index(table.colour_of(1))
        await finish(store, table, events)
    standing = await store.league.standing(GUILD, 1)
    assert (standing.ahead_of, standing.behind) == ({"easy": ahead}, {"easy": 8 - ahead})
