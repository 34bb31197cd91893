import discord
import pytest
from msgspec.structs import replace

from bot.table.places import ServerChannel
from bot.table.seats import Person
from tests.bot.store.finished_games import finish, played
from tests.club import all_buttons, private, text


async def play(club, number, *user_ids):
    table, events = played(number, user_ids)
    table = replace(table, place=ServerChannel(club.guild.id, number))
    await finish(club.bot.store, table, events, club.env.now())


@pytest.fixture
async def board(club):
    """Twelve people, of whom six have won their one game."""
    for number in range(1, 7):
        await play(club, number, 1_000 + number, club.ann.id if number == 1 else 2_000 + number)
    return (await club.slash(club.ann, "leaderboard")).response


async def test_it_pages_through_everyone_and_always_shows_your_place(club, board):
    assert (text(board).count("🥇"), text(board).count("`7`")) == (6, 4)
    own = text(board).splitlines()[-1]
    assert "Your place" in own
    await club.ann.click(board, label="Next")
    assert (text(board).count("`7`"), text(board).splitlines()[-1]) == (2, own)
    assert "Next" not in all_buttons(board)


async def test_namesakes_are_told_apart_even_on_different_pages(club, board):
    leaders = await club.bot.store.league.boards.leaders(club.guild.id, None, 0, 12)
    first, last = leaders[1].person.id, leaders[-1].person.id
    for user_id, name in ((first, "Sam"), (last, "SAM")):
        await club.bot.store.league.rename(club.guild.id, Person(user_id, name))
    await club.ann.click(board, label="This month")
    assert f"**Sam** #{first}" in text(board) and text(board).count(" #") == 1


async def test_a_month_that_ends_leaves_its_champions(club, board):
    await club.ann.click(board, label="Champions")
    assert "None yet" in text(board)
    await club.env.advance_time(31 * 86_400)
    board = (await club.slash(club.ann, "leaderboard")).response
    await club.ann.click(board, label="This month")
    assert "February 2026\nNobody is rated this month" in text(board)
    await club.ann.click(board, label="Champions")
    assert "🏆 January 2026" in text(board) and "and 3 more" in text(board)


async def test_it_is_posted_for_all_unless_the_reader_may_not_speak(club, board, monkeypatch):
    await club.ann.click(board, label="Post for all")
    assert "🥇" in text(club.posts[-1]) and "Your place" not in text(club.posts[-1])
    monkeypatch.setattr(discord.Interaction, "permissions", discord.Permissions.none())
    assert "cannot send" in private(await club.ann.click(board, label="Post for all"))


async def test_stats_show_the_record_against_each_level_of_computer(club):
    await play(club, 1, club.ann.id, None, None)
    assert "Against easy computers: finished ahead of" in private(await club.slash(club.ann, "stats"))
