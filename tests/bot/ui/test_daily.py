"""`/hotels daily`."""

from collections import defaultdict
from datetime import date
from random import Random

import discord
import pytest
from msgspec.structs import replace

from bot.league.daily import places, streak
from bot.table.commands import Ask, DeclineClaims, ShowBoard, Tick, Undo
from bot.table.daily import StreamDice, seed_for
from bot.table.execute import execute
from bot.table.places import Daily, Private
from bot.table.rules import private_games
from bot.table.rules.moves import request_for
from bot.ui.handlers import daily
from engine.dice import ScriptedDice
from engine.events import Moved
from engine.game import Colour
from engine.players import next_move
from engine.record import read_event
from tests.alone import as_it_is_now, board_in, keen_click, play_privately
from tests.club import all_buttons, alt_text, text
from tests.tables import ANN, NOON

DAY = 86_400


@pytest.fixture(autouse=True)
def _few_rounds_and_known_dice(monkeypatch):
    monkeypatch.setattr(private_games, "DAILY_RULES", replace(private_games.DAILY_RULES, round_limit=3))
    monkeypatch.setattr("bot.store.secrets.token_hex", lambda: "a test")


async def begin(club, member):
    return board_in(await club.slash(member, "daily"))


async def record_of(club, member):
    return await club.record((await club.bot.store.dailies.attempts(member.id))[0].table_id)


async def resign(club, member):
    more = (await member.click(await begin(club, member), label="More")).response
    assert "Hint" not in all_buttons(more)
    question = (await member.click(more, label="Resign…")).response
    return board_in(await member.click(question, label="Resign"))


def drives(record):
    rolls = defaultdict(list)
    for event in map(read_event, record):
        if isinstance(event, Moved):
            rolls[event.player].append(event.roll)
    return rolls


async def test_the_same_choices_give_the_same_game_through_a_restart_and_midnight(club):
    await play_privately(club, club.ann, await begin(club, club.ann))

    board = await begin(club, club.ben)
    await club.slash(club.ben, "daily")
    for _ in range(2):
        await keen_click(club.ben, as_it_is_now(club, club.ben, board))
        await club.env.advance_time(2)
    await club.restart(down_for=DAY)
    result = board_in(await play_privately(club, club.ben, await begin(club, club.ben)))

    assert await record_of(club, club.ben) == await record_of(club, club.ann)
    assert f"`1` <@{club.ann.id}>" in text(result)
    assert f"`1` <@{club.ben.id}>" in text(result)
    assert "January 1, 2026" in alt_text(result)
    assert (club.posts, club.notifications) == ([], [])
    await club.ben.click(result, label="Share here")
    assert "streak of 1" in alt_text(club.live)


async def test_other_choices_leave_each_seats_drives_as_they_were(club):
    await play_privately(club, club.ann, await begin(club, club.ann))
    await resign(club, club.ben)
    played, resigned = [drives(await record_of(club, member)) for member in (club.ann, club.ben)]
    assert len(resigned) == 2
    for colour, rolls in resigned.items():
        assert rolls[:3] == played[colour][:3]


async def test_the_first_attempt_counts_and_days_in_a_row_are_a_streak_until_forgotten(club):
    assert "worth **$0** · 🔥 1 day" in text(await resign(club, club.ann))
    assert "Share here" in all_buttons(await begin(club, club.ann))
    await club.env.advance_time(DAY)
    assert "2 days in a row" in text(await resign(club, club.ann))
    attempts = await club.bot.store.dailies.attempts(club.ann.id)
    await club.bot.service.forget(club.ann.id)
    assert await club.bot.store.dailies.attempts(club.ann.id) == []
    assert [await club.bot.store.table(attempt.table_id) for attempt in attempts] == [None, None]


def played_out(seed, undoes):
    """The final game, and how many moves were taken back and made again."""
    place, undone = Private(1, Daily(NOON.date(), seed)), 0
    table, _ = private_games.new_daily(place, ANN, "en", NOON)

    def after(table, command):
        return replace(execute(table, command, NOON, ScriptedDice([]))[0], version=table.version + 1)

    table = after(table, Ask(ANN, ShowBoard()))
    while not table.is_closed:
        if table.plays_on_at_once:
            table = after(table, Tick())
            continue
        move = next_move(table.game, {Colour.RED: "normal"}, Random(0))
        ask = Ask(ANN, request_for(table.game, move) if move else DeclineClaims(table.game.turns_played))
        table = after(table, ask)
        if undoes and not table.is_closed and (last := table.phase.undoable):
            table, undone = after(after(table, Ask(ANN, Undo(last.version))), ask), undone + 1
    return table.game, undone


@pytest.mark.parametrize("seed", "abc")
def test_undo_changes_no_later_die_and_no_computers_choice(seed, monkeypatch):
    monkeypatch.undo()
    game, undone = played_out(seed, undoes=True)
    assert undone
    assert game == played_out(seed, undoes=False)[0]


def test_the_dice_differ_by_secret_day_and_stream():
    def rolls(secret, day, stream):
        dice = StreamDice(seed_for(secret, date(2026, 1, day)), stream)
        return tuple(dice.roll() for _ in range(40))

    found = {rolls("a", 1, "red"), rolls("b", 1, "red"), rolls("a", 2, "red"), rolls("a", 1, "blue")}
    assert len(found) == 4
    assert {pips for each in found for pips in each} == {1, 2, 3, 4, 5, 6}


def test_a_missed_day_ends_a_streak_and_ties_share_a_place():
    assert streak({date(2026, 1, day) for day in (1, 3, 4)}, date(2026, 1, 4)) == 2
    assert places({7: 900, 8: 900, 9: 100}) == {7: 1, 8: 1, 9: 3}


async def test_a_slow_start_becomes_the_promised_private_answer(club, monkeypatch):
    play = daily.play

    async def slowly(service, reply):
        await reply.acknowledge()
        await play(service, reply)

    monkeypatch.setattr(daily, "play", slowly)
    await club.restart()
    board = await begin(club, club.ann)
    result = await keen_click(club.ann, as_it_is_now(club, club.ann, board))
    assert not result.followups
    assert "**Ann** picked" in text(as_it_is_now(club, club.ann, board))
    assert (club.posts, club.notifications) == ([], [])


async def test_a_game_finished_after_midnight_points_to_todays(club):
    await begin(club, club.ann)
    await club.env.advance_time(DAY)
    assert "Today’s game is ready" in text(await resign(club, club.ann))


async def test_the_card_is_not_posted_for_someone_who_may_not_speak(club):
    silenced = {club.ann: discord.PermissionOverwrite(send_messages=False)}
    club.channel = club.guild.create_text_channel("news", overwrites=silenced)
    answer = await club.ann.click(await resign(club, club.ann), label="Share here")
    assert (answer.ephemeral, club.posts) == (True, [])
