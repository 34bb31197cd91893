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


async def page(club, tab):
    board = (await club.slash(club.dev, "leaderboard")).response
    await club.dev.click(board, label=tab)
    return text(board)


async def forget(club, member):
    await member.click((await club.slash(member, "forget-me")).response, label="Forget me")


async def cat_beats_dev(club):
    club.members = [club.cat, club.dev]
    club.ann, club.channel = club.cat, club.guild.create_text_channel("more")
    await begin_and_move(club, 2)
    await club.leave(club.dev)


async def test_a_game_that_a_computer_wins_for_someone_who_left_is_told_alike_everywhere(club):
    await begin_and_move(club, 2)
    await club.leave(club.ann, "Hand to the computer")
    await club.leave(club.ben)
    assert "🏆 🔴 **Red Bot** wins!" in text(club.live)
    history = private(await club.slash(club.dev, "history"))
    assert history.endswith("🏆 🔴 **Red Bot**, ahead of 🔵 **Ben** and 🔴 **Ann** (handed over)")
    for tab in ("All time", "This month"):
        _, first, second, explained, *_ = (await page(club, tab)).splitlines()
        assert first == "🥇 **Ben** · 1,138 · won 0 of 1 · beat every rated rival in 1"
        assert second == "🥈 **Ann** · 927 · won 0 of 1"
        assert "even if a computer wins" in explained
    assert "0 of 1 rated · beat every rated rival in 1" in private(await club.slash(club.ben, "stats"))


async def test_the_history_ranks_every_holder_of_a_seat_as_the_leaderboard_does(club):
    await begin_and_move(club, 3)
    await club.leave(club.cat)
    await club.offer_seat(club.ann, club.dev)
    await club.press(club.dev, "Take the seat")
    await club.leave(club.ben)
    history = private(await club.slash(club.dev, "history"))
    assert re.findall(r"\*\*(\w+)\*\*", history) == ["Dev", *await leaders(club)]
    assert "**Ann** (handed over)" in history and "not rated" not in history


async def test_the_history_says_which_wins_the_leaderboard_leaves_out(club):
    await club.begin("red", "blue")
    await club.leave(club.ben)
    assert private(await club.slash(club.dev, "history")).endswith("ahead of 🔵 **Ben** · not rated")
    assert await leaders(club) == []


async def test_a_forgotten_leader_leads_on_both_pages_whatever_is_played_afterwards(club):
    for _ in range(2):
        club.channel = club.guild.create_text_channel("again")
        await begin_and_move(club, 2)
        await club.leave(club.ben)
    best = re.search(r"🥇 \*\*Ann\*\* · ([\d,]+)", await page(club, "This month"))[1]
    await forget(club, club.ann)
    assert f"🥇 someone who asked to be forgotten · {best}\n🥈 **Ben**" in await page(club, "This month")
    await cat_beats_dev(club)
    month = await page(club, "This month")
    assert f"🥇 someone who asked to be forgotten · {best}\n🥈 **Cat**" in month
    assert "Your place: 3," in month
    await club.env.advance_time(31 * 86_400)
    assert f"January 2026 · someone who asked to be forgotten · {best}" in await page(club, "Champions")


async def test_whoever_reaches_a_forgotten_leaders_rating_leads_on_both_pages(club):
    await begin_and_move(club, 2)
    await club.leave(club.ben)
    await forget(club, club.ann)
    await cat_beats_dev(club)
    month = await page(club, "This month")
    assert "🥇 **Cat**" in month and "someone who" not in month
    await club.env.advance_time(31 * 86_400)
    assert "January 2026 · **Cat**" in await page(club, "Champions")
