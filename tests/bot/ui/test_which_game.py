"""Each command knows which game its maker means. What nothing can open again is deleted."""

from random import Random

from bot.table.commands import Ask, Resign, ShowBoard
from bot.table.model import Options
from bot.table.places import Private
from bot.table.rules.lobby import COMPUTER
from bot.table.rules.private_games import new_table
from bot.table.seats import Person
from bot.table.timers import Pace
from engine.dice import RandomDice
from engine.game import Colour
from engine.rules.opening import new_game
from tests.alone import board_in
from tests.club import private

DAY = 86_400


async def test_in_a_daily_game_the_commands_are_about_it(club):
    await club.begin("red", "yellow")
    await club.slash(club.cat, "daily")
    for command in ("status", "log"):
        answer = private(await club.slash(club.cat, command))
        assert "Cat" in answer or "Bot" in answer
        assert "Ben" not in answer
    assert "Resign the daily game?" in private(await club.slash(club.cat, "resign"))
    assert "Resign the daily game?" in private(await club.slash(club.cat, "stop"))
    assert "has no clock" in private(await club.slash(club.cat, "pause"))
    assert board_in(await club.slash(club.cat, "board")).flags.ephemeral


async def test_a_private_game_that_was_left_gives_way_to_the_channels(club):
    await club.slash(club.cat, "daily")
    await club.env.advance_time(3_600)
    assert "Cat" in private(await club.slash(club.cat, "status"))
    await club.begin("red", "yellow")
    assert "Ben" in private(await club.slash(club.cat, "status"))


async def test_the_log_is_of_the_daily_game_that_has_just_ended(club):
    await club.begin("red", "yellow")
    await club.leave(club.ben)
    await club.env.advance_time(60)
    await club.slash(club.ann, "daily")
    await club.leave(club.ann)
    assert "Bot" in private(await club.slash(club.ann, "log"))
    await club.env.advance_time(3_600)
    assert "Ben" in private(await club.slash(club.ann, "log"))


async def test_in_a_direct_message_the_advice_works_and_the_log_outlasts_the_game(club):
    eve = club.env.create_user("Eve")
    club.channel = eve.dm_channel
    await eve.slash("hotels start")
    await club.press(eve, "Begin", 6, 1, 1)
    assert "`/hotels stop` ends it" in private(await eve.slash("hotels start"))
    await eve.slash("hotels stop")
    await club.env.advance_time(DAY)
    assert "Eve" in private(await eve.slash("hotels log"))
    await eve.slash("hotels start")
    assert not await club.game()


async def test_closed_lobbies_and_finished_tries_are_deleted_and_nothing_else(club):
    await club.slash(club.ann, "start")
    lobby_id = (await club.table()).id
    await club.slash(club.ann, "stop")
    await club.begin("red", "yellow")
    game_id = (await club.table()).id
    await club.leave(club.ben)
    await club.slash(club.cat, "daily")
    await club.leave(club.cat)
    [daily] = await club.bot.store.dailies.attempts(club.cat.id)
    dev, service = Person(club.dev.id, "Dev"), club.bot.service
    game, record = new_game([Colour.RED, Colour.BLUE], RandomDice(Random(0)))
    for try_id in (1, 2):
        seats = {Colour.RED: dev, Colour.BLUE: COMPUTER}
        table = new_table(Private(try_id), game, seats, Options(Pace.UNTIMED), club.env.now())
        await service.tables.open(table, Ask(dev, ShowBoard()), None, record)
    await service.tables.ask(1, Ask(dev, Resign()))

    await club.env.advance_time(2 * DAY)

    kept = [each for each in (lobby_id, game_id, daily.table_id, 1, 2) if await club.bot.store.table(each)]
    assert kept == [game_id, daily.table_id, 2]
    assert await club.bot.store.record(1) == []
