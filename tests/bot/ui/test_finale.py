"""The end of a game, the league, and people's data."""

import asyncio
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path
from unittest.mock import AsyncMock

import pytest
from PIL import Image

import engine
from bot.table.timers import Pace
from bot.ui.handlers import past_games
from engine.house_rules import HouseRules
from tests.club import alt_text, buttons, private, text
from tests.positions import BLUE, RED

DAY = 86_400


async def everyone_moves(club, people):
    """Each drives to a space that offers them nothing."""
    for member, roll in zip(club.members[:people], (2, 4, 1), strict=False):
        await club.press(member, "Roll", roll)


async def short_game(club, **options):
    """Ann buys Boomerang and wins, since Ben resigns."""
    await club.begin("red", "blue", **options)
    table_id = (await club.table()).id
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ann, "Buy Boomerang · $500")
    await club.leave(club.ben)
    return table_id


def file_of(club, result):
    answer = result.followups[-1] if result.followups else result.response
    assert answer.ephemeral
    [attached] = answer.message.attachments
    return club.env.backend.cdn.get(attached.url)


async def standing(club, member):
    return await club.bot.store.league.standing(club.guild.id, member.id)


def everything_stored(club):
    with closing(sqlite3.connect(club.settings.database)) as database:
        return "\n".join(database.iterdump())


async def test_the_finale_is_a_drawn_card_with_its_buttons(club):
    await short_game(club)
    assert "1: Red, worth $12,000. 2: Blue, resigned" in alt_text(club.live)
    assert list(buttons(club.live)) == ["Rematch", "Review", "Replay", "Log", "Export"]


async def test_export_gives_the_record_with_no_discord_ids_or_names(club):
    table_id = await short_game(club)
    record = file_of(club, await club.press(club.cat, "Export")).decode()
    assert list(engine.replay(record.splitlines()))[-1] == (await club.bot.store.table(table_id)).game
    for secret in (club.ann.id, club.ben.id, club.guild.id, club.channel.id, table_id, "Ann"):
        assert str(secret) not in record


@pytest.mark.parametrize("limit", [1_000_000, 1_000])
async def test_the_replay_is_made_off_the_loop_and_fits_the_upload_limit(club, amend, monkeypatch, limit):
    monkeypatch.setattr(past_games, "drawn_replay", watched := AsyncMock(wraps=past_games.drawn_replay))
    await short_game(club)
    amend(club.ann, attachment_size_limit=limit)
    result = await club.press(club.ann, "Replay")
    assert [call.args[0].args[-1] for call in watched.await_args_list] == [limit]
    if limit == 1_000:
        assert "larger than Discord allows" in private(result)
    else:
        content = file_of(club, result)
        assert len(content) <= limit and Image.open(BytesIO(content)).n_frames > 3


async def test_only_a_few_replays_wait_at_a_time(club, monkeypatch):
    await short_game(club)
    monkeypatch.setattr(
        past_games, "_waiting_for_a_replay", {club.ann.id, *range(past_games.MOST_REPLAYS_WAITING - 1)}
    )
    assert "being made" in private(await club.press(club.ann, "Replay"))
    assert "try again in a minute" in private(await club.press(club.ben, "Replay"))


@pytest.mark.parametrize("by", ["Confirm", "Rematch"])
async def test_a_rematch_has_the_same_rules_and_begins_when_each_person_has_confirmed(club, by):
    await short_game(club, choices=["Start with $25,000", "Relaxed"])
    card = club.live
    assert "those who played" in private(await club.press(club.cat, "Rematch"))
    await club.ben.click(card, label="Rematch")
    table = await club.table()
    assert (table.game, table.phase.rules, table.options.pace) == (
        None,
        HouseRules(automatic_claims=True, starting_cash=25_000),
        Pace.RELAXED,
    )
    assert club.notified_by(club.posts[-1]) == [club.ann.id]
    await club.ann.click(card if by == "Rematch" else club.posts[-1], label=by)
    table = await club.table()
    assert (table.game.cash(RED), table.colour_of(club.ann.id), table.colour_of(club.ben.id)) == (
        25_000,
        RED,
        BLUE,
    )


async def test_the_log_pages_through_the_game(club):
    await club.begin("red", "blue")
    for number in range(10):
        await club.press(club.members[number % 2], "Roll", 2)
        if "End turn" in buttons(club.live):
            await club.press(club.members[number % 2], "End turn")
    page = (await club.slash(club.cat, "log")).response
    assert [line.split()[0] for line in text(page).splitlines()[1:]] == ["`9`", "`10`"]
    await club.cat.click(page, label="Earlier")
    assert "page 1 of 2" in text(page) and "`1` 🔴 **Ann** rolled 2 and stopped on space 2" in text(page)
    assert list(buttons(page)) == ["Later", "Latest"]


async def test_history_lists_finished_games_and_reopens_a_finale(club, monkeypatch):
    monkeypatch.setattr("bot.views.pages.league.GAMES_A_PAGE", 1)
    assert "No game" in private(await club.slash(club.cat, "history"))
    await short_game(club)
    await club.slash(club.ann, "start")
    for member, label in ((club.ann, "Red"), (club.cat, "Green"), (club.ann, "Begin")):
        await member.click(club.posts[-1], label=label)
    await club.leave(club.ann)
    page = (await club.slash(club.dev, "history")).response
    assert "🏆 🟢 **Cat**, ahead of 🔴 **Ann**" in text(page)
    await club.dev.click(page, label="Earlier")
    assert list(buttons(page)) == ["Later"]
    reopened = (await club.choose(club.dev, "Game 1 · Ann", message=page)).response
    assert reopened.ephemeral and "Red won" in alt_text(reopened) and "Replay" in buttons(reopened)


async def test_a_finished_game_rates_its_people_once_whatever_is_shown_or_restarted(club):
    assert "Nobody is rated" in private(await club.slash(club.cat, "leaderboard"))
    await club.begin("red", "blue")
    await everyone_moves(club, 2)
    question = (await club.slash(club.ben, "resign")).response
    club.env.inject_error("*", "/channels/*", times=None, status=403, code=50013)
    await club.ben.click(question, label="Resign")
    club.env.backend.faults.clear()
    await club.restart()
    _, first, second, _, _ = private(await club.slash(club.cat, "leaderboard")).splitlines()
    assert (first, second) == ("🥇 **Ann** · 1,138 · won 1 of 1", "🥈 **Ben** · 927 · won 0 of 1")
    stats = private(await club.slash(club.cat, "stats", player=club.ann))
    assert "Won **1** of **1** game\nRating **1,138**" in stats
    assert "has not finished" in private(await club.slash(club.cat, "stats"))


async def test_a_stopped_game_and_one_against_computers_are_not_rated(club):
    await club.begin("red", "blue")
    await club.slash(club.ann, "stop")
    await club.press(club.ben, "Agree to stop")
    club.channel = club.guild.create_text_channel("alone")
    await club.begin("red", computers=1)
    await club.leave(club.ann)
    ann = await standing(club, club.ann)
    assert (ann.games, ann.wins, ann.league_games, ann.rating) == (2, 0, 0, 1_000)


async def test_handing_over_a_seat_that_goes_on_to_win_is_still_a_loss(club):
    await club.begin("red", "blue")
    await everyone_moves(club, 2)
    await club.leave(club.ann, "Hand to the computer")
    await club.leave(club.ben)
    ann, ben = await standing(club, club.ann), await standing(club, club.ben)
    assert (ann.wins, ann.league_games) == (0, 1) and ann.mu < ben.mu


async def test_leaving_a_game_to_the_computers_does_not_dodge_the_loss(club):
    await club.begin("red", "blue", computers=2)
    await everyone_moves(club, 2)
    await club.leave(club.ann)
    await club.leave(club.ben)
    await club.env.advance_time(30 * DAY)
    assert (await standing(club, club.ann)).mu < (await standing(club, club.ben)).mu


async def test_forget_me_leaves_no_trace_and_the_others_games_whole(club):
    finished = await short_game(club)
    await club.slash(club.ann, "pings", setting="off")
    club.channel = club.guild.create_text_channel("running")
    await club.begin("red", "blue", "green")
    await everyone_moves(club, 3)
    await club.slash(club.ann, "stop")
    record, ben = await club.record(finished), await standing(club, club.ben)
    assert str(club.ann.id) in everything_stored(club)
    question = (await club.slash(club.ann, "forget-me")).response
    await club.ann.click(question, label="Forget me")
    assert text(question) == "You are forgotten."
    assert str(club.ann.id) not in everything_stored(club) and '"Ann"' not in everything_stored(club)
    assert (await club.record(finished), await standing(club, club.ben)) == (record, ben)
    assert "🏆 🔴 **Red**, ahead of 🔵 **Ben**" in private(await club.slash(club.ben, "history"))
    await club.leave(club.ben)
    await club.leave(club.cat)
    assert str(club.ann.id) not in everything_stored(club)
    assert (await standing(club, club.cat)).league_games == 1
    await club.restart()
    assert b'"Ann"' not in await asyncio.to_thread(Path(club.settings.database).read_bytes)


@pytest.mark.parametrize(
    ("event", "is_kept"), [("removed", False), ("outage", True), ("invited again", True)]
)
async def test_a_servers_data_goes_thirty_days_after_it_removes_the_bot(club, event, is_kept):
    await short_game(club)
    guild = club.bot.get_guild(club.guild.id)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": event == "outage"})
    await club.env.advance_time(29 * DAY)
    assert str(club.guild.id) in everything_stored(club)
    if event == "invited again":
        await club.bot.on_guild_join(guild)
    await club.env.advance_time(DAY + 1)
    stored = everything_stored(club)
    assert (str(club.guild.id) in stored, 'INTO "archives"' in stored, '"Ann"' in stored) == (is_kept,) * 3


async def test_a_server_with_only_the_commands_keeps_its_data_for_thirty_days_from_its_last_use(club):
    await short_game(club)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.advance_time(29 * DAY)
    await club.slash(club.ann, "history")
    await club.env.advance_time(29 * DAY)
    assert '"Ann"' in everything_stored(club)
    await club.env.advance_time(DAY + 1)
    assert '"Ann"' not in everything_stored(club)
