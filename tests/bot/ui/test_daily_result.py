"""What follows a daily game: its par, its place on the host, its shared card and its reminder."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.table.commands import Ask, DeclineClaims
from bot.table.rules import private_games
from bot.table.rules.moves import request_for
from bot.table.schedule import Night
from engine.game import Colour
from engine.players import next_move
from tests.alone import board_in, play_privately
from tests.club import all_buttons, private, text

HOUR, DAY = 3_600, 86_400


@pytest.fixture(autouse=True)
def _few_rounds(monkeypatch):
    monkeypatch.setattr(private_games, "DAILY_RULES", replace(private_games.DAILY_RULES, round_limit=3))
    monkeypatch.setattr("bot.store.secrets.token_hex", lambda: "another test")


async def resign(club, member):
    more = (await member.click(board_in(await club.slash(member, "daily")), label="More")).response
    question = (await member.click(more, label="Resign…")).response
    return board_in(await member.click(question, label="Resign"))


def reminders(member):
    return [message for message in member.user.dm_channel.history() if "Play" in all_buttons(message)]


async def wait(club, seconds):
    await club.env.advance_time(seconds)
    await club.env.advance_time(1)


async def test_a_person_who_plays_as_the_expert_does_is_level_with_par(club):
    await club.slash(club.ann, "daily")
    [attempt] = await club.bot.store.dailies.attempts(club.ann.id)
    table = await club.bot.store.table(attempt.table_id)
    while not table.is_closed:
        move = next_move(table.game, {Colour.RED: "expert"}, Random(0))
        request = request_for(table.game, move) if move else DeclineClaims(table.game.turns_played)
        table = await club.bot.service.tables.ask(table.id, Ask(table.people[Colour.RED], request))
    assert "Level with par" in text(board_in(await club.slash(club.ann, "daily")))


async def test_the_place_among_all_names_nobody_from_outside_the_server(club):
    await play_privately(club, club.ann, board_in(await club.slash(club.ann, "daily")))
    club.guild = club.env.create_guild()
    club.channel = club.guild.create_text_channel("elsewhere")
    result = text(await resign(club, club.member("Eve")))
    assert "Place **2** of **2**" in result
    assert "short of par" in result
    assert str(club.ann.id) not in result


async def test_a_card_is_shared_once_and_its_button_opens_the_readers_own_game(club):
    result = await resign(club, club.ann)
    await club.ann.click(result, label="Share here")
    assert "already" in private(await club.ann.click(result, label="Share here"))
    assert "Share here" not in all_buttons(board_in(await club.slash(club.ann, "daily")))
    [card] = club.posts
    board = board_in(await club.ben.click(card, label="Play"))
    assert board.flags.ephemeral
    assert "More" in all_buttons(board)
    assert [text(post) for post in club.posts] == [text(card)]


async def test_a_reminder_comes_once_a_day_through_a_restart_unless_the_game_is_played(club):
    await wait(club, 12 * HOUR)
    await club.ann.click(await resign(club, club.ann), label="Remind me daily")
    await club.restart(down_for=HOUR)
    await wait(club, DAY - 2 * HOUR)
    assert reminders(club.ann) == []
    await wait(club, HOUR)
    [reminder] = reminders(club.ann)
    assert "More" in all_buttons(board_in(await club.ann.user.click(reminder, label="Play")))
    await resign(club, club.ann)
    await wait(club, DAY - 60)
    await resign(club, club.ann)
    await wait(club, 60)
    assert len(reminders(club.ann)) == 1
    await club.ann.user.click(reminder, label="Stop reminding me")
    await wait(club, 2 * DAY)
    assert len(reminders(club.ann)) == 1


async def test_a_reminder_waits_for_the_morning_and_lapses_after_a_week(club):
    await club.ann.click((await club.slash(club.ann, "me")).response, label="Remind me daily")
    hour = club.env.now().hour
    await club.bot.service.choices.set_night(club.ann.id, Night("UTC", hour, (hour + 3) % 24))
    await wait(club, DAY)
    assert reminders(club.ann) == []
    await wait(club, 3 * HOUR)
    assert len(reminders(club.ann)) == 1
    for _ in range(9):
        await wait(club, DAY)
    assert len(reminders(club.ann)) == 7
    assert "not reminded" in private(await club.slash(club.ann, "me"))


async def test_a_reminder_that_discord_refuses_is_turned_off(club):
    await club.ann.click((await club.slash(club.ann, "me")).response, label="Remind me daily")
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    await wait(club, DAY)
    assert "not reminded" in private(await club.slash(club.ann, "me"))
