"""The finale, the history, the statistics and the leaderboard all tell one result."""

import re

import discord

from tests.club import alt_text, parts, private, text


async def begin_and_move(club, people, **options):
    """Each drives to a space that offers them nothing."""
    await club.begin(*("red", "blue", "green")[:people], **options)
    for member, roll in zip(club.members[:people], (2, 4, 1), strict=False):
        await club.press(member, "Roll", roll)


async def miss_two_turns(club):
    """Ann is to play, against Ben alone."""
    club.dice.next.append(4)
    await club.env.advance_time(60)
    await club.press(club.ben, "Roll", 4)
    club.dice.next.append(5)
    await club.env.advance_time(60)
    assert (await club.table()).away == ["red"]


async def leaders(club):
    return re.findall(r"\*\*(\w+)\*\*", private(await club.slash(club.dev, "leaderboard")))


async def wins(club, member):
    return re.search(r"Won \*\*(\d)\*\* of \*\*(\d)", private(await club.slash(member, "stats"))).groups()


async def test_being_away_costs_nothing_more_than_the_computers_play(club):
    await begin_and_move(club, 2)
    await miss_two_turns(club)
    await club.leave(club.ben)
    assert "🏆 🔴 **Ann** wins!" in text(club.live)
    assert "🏆 🔴 **Ann**" in private(await club.slash(club.dev, "history"))
    assert (await leaders(club), await wins(club, club.ann)) == (["Ann", "Ben"], ("1", "1"))


async def test_an_agreed_stop_has_no_winner_on_any_screen_and_says_how_a_tie_was_broken(club):
    await begin_and_move(club, 2)
    await club.slash(club.ann, "stop")
    await club.press(club.ben, "Agree to stop")
    finale, history = text(club.live), (await club.slash(club.dev, "history")).response
    assert not re.search("🏆|🥇|(?<!Nobody) won", finale + text(history) + alt_text(club.live))
    for told in (
        "Everyone agreed to stop after 2 turns",
        "Not rated",
        "the one who first played later goes ahead",
    ):
        assert told in finale
    assert "after 2 turns" in alt_text(club.live)
    assert parts(history, discord.SelectMenu)[0].options[0].description == "2 turns"
    assert (await leaders(club), await wins(club, club.ben)) == ([], ("0", "1"))


async def test_a_stop_that_passes_while_someone_is_away_is_rated_by_net_worth(club):
    await begin_and_move(club, 2)
    await miss_two_turns(club)
    await club.slash(club.ben, "stop")
    assert "🏆 🔵 **Ben** wins!\nStopped after 5 turns while someone was away" in text(club.live)
    assert await leaders(club) == ["Ben", "Ann"]


async def test_a_hand_over_ranks_as_a_resignation_then_and_the_friend_is_unrated(club):
    await begin_and_move(club, 3)
    await club.leave(club.cat)
    await club.offer_seat(club.ann, club.dev)
    await club.press(club.dev, "Take the seat")
    await club.leave(club.ben)
    for told in (
        "🥇 🔴 **Dev** · worth $12,000 · took over from **Ann**",
        "**Dev** took over a seat, and is left out of the rating.",
        "**Ann** handed over a seat, and is rated as if they had resigned then.",
    ):
        assert told in text(club.live)
    assert await leaders(club) == ["Ben", "Ann", "Cat"]
    assert [await wins(club, member) for member in (club.dev, club.ann)] == [("1", "1"), ("0", "1")]


async def test_someone_who_never_made_a_move_is_left_out_of_the_rating(club):
    await club.begin("red", "blue", "green")
    await club.press(club.ann, "Roll", 2)
    await club.press(club.ben, "Roll", 4)
    await club.leave(club.ben)
    await club.leave(club.cat)
    assert "**Cat** made no move, and is left out of the rating." in text(club.live)
    assert await leaders(club) == ["Ann", "Ben"]
