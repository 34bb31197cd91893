"""Direct messages and private games."""

from random import Random

import discord
import pytest
from msgspec.structs import replace

from bot.service.private_games import MOST_OPEN, Position
from bot.table.commands import Ask, AskToStop, ShowBoard
from bot.table.execute import execute
from bot.table.model import Options, Over
from bot.table.places import DirectMessage, Private
from bot.table.rules.lobby import COMPUTER
from bot.table.rules.private_games import new_table
from bot.table.timers import Pace
from bot.ui import routing
from bot.ui.sending.sender import answer
from bot.views import ids
from bot.views.controls import TryAgain
from bot.views.narration import Narrator
from data.catalogue import catalogue
from engine.dice import RandomDice
from engine.game import Colour
from engine.house_rules import CLASSIC, QUICK
from engine.legal import waiting_for
from engine.record import replay
from engine.rules.opening import new_game
from tests.alone import board_in, keen_click, play_privately
from tests.bot.ui.steps import forget_a_salary
from tests.club import all_buttons, options, parts, private, text
from tests.rig.positions import find_position, two_can_bid
from tests.tables import ANN, NOON


async def in_direct_message(club):
    eve = club.env.create_user("Eve")
    club.channel = eve.dm_channel
    await eve.slash("hotels start")
    return eve


async def test_a_direct_message_is_one_tap_from_a_game_at_any_pace(club):
    eve = await in_direct_message(club)
    assert (
        sum(label.startswith(("No clock", "Live", "Relaxed", "By post")) for label in options(club.live)) == 4
    )
    await club.press(eve, "Begin", 6, 1, 1)
    table = await club.table()
    assert (table.place, table.options.pace) == (DirectMessage(club.channel.id), Pace.UNTIMED)
    assert table.game.is_drafting
    assert f"/@me/{club.channel.id}/{club.live.id}" in private(await eve.slash("hotels games"))
    assert "belongs to a server" in private(await eve.slash("hotels leaderboard"))


async def test_a_whole_game_in_a_direct_message_is_in_no_league_and_is_forgotten(club):
    eve = await in_direct_message(club)
    await club.change_phase(rules=replace(QUICK, round_limit=3))
    await club.press(eve, "Begin")
    table_id = (await club.table()).id
    for step in range(200):
        if not await club.table():
            break
        if step == 5:
            await club.restart()
        if not (await club.table()).awaited or not await keen_click(eve, club.live):
            await club.env.advance_time(4.1)
    assert "only games in a server" in text(club.live)
    assert (await club.bot.store.table(table_id)).phase.result.winner
    assert await club.bot.store.league.finished(0, 99, 9) == []
    assert 0 not in await club.bot.store.erasure.servers(club.settings.shards)

    await eve.click((await eve.slash("hotels forget-me")).response, label="Forget me")
    assert await club.bot.store.table(table_id) is None
    assert await club.bot.store.record(table_id) == []


async def open_a_try(club, monkeypatch, **rules):
    game, events = new_game([Colour.RED, Colour.BLUE], RandomDice(Random(1)), rules=replace(QUICK, **rules))

    async def instead(service, control, reply):
        await service.private_games.open(
            reply.person, Position(game, events, Colour.BLUE), "en", answer(reply)
        )

    with monkeypatch.context() as patch:
        patch.setattr(routing, "_about_no_table", instead)
        return board_in(
            await club.ann.click((await club.slash(club.ann, "forget-me")).response, label="Cancel")
        )


async def test_a_private_game_takes_no_channel_and_is_found_again_after_a_restart(club, monkeypatch):
    await club.begin("red", "blue")
    public = [message.id for message in club.posts]
    board = await open_a_try(club, monkeypatch, round_limit=2, sharp_eyes=True)
    table_id = int(parts(board, discord.Button)[0].custom_id.split(":")[1])
    await club.restart()
    games = (await club.slash(club.ann, "games")).response
    [label] = [label for label in all_buttons(games) if label.startswith("Continue")]
    await play_privately(club, club.ann, board_in(await club.ann.click(games, label=label)))
    table = await club.bot.store.table(table_id)
    assert isinstance(table.phase, Over)
    assert list(replay(await club.record(table_id)))[-1] == table.game
    assert [message.id for message in club.posts] == public
    assert await club.bot.store.league.finished(club.guild.id, 99, 9) == []


async def test_one_private_game_too_many_stops_the_oldest(club, monkeypatch):
    for _ in range(MOST_OPEN + 1):
        await open_a_try(club, monkeypatch)
        await club.env.advance_time(30)
    assert len(await club.bot.store.open_tables_of(club.ann.id)) == MOST_OPEN


async def test_try_again_gives_back_the_claim_that_was_missed(club):
    await forget_a_salary(club)
    await club.leave(club.ben)
    page = board_in(await club.press(club.ann, "Review"))
    page = board_in(await club.ann.click(page, label=list(all_buttons(page))[-1]))
    while "did not claim your salary" not in text(page):
        page = board_in(await club.ann.click(page, label="Next"))
    board = board_in(await club.ann.click(page, label="Play on"))
    [claim] = [words for words in all_buttons(board).values() if "claim_salary" in words]
    await club.ann.click(board, custom_id=claim)
    [(table, _)] = await club.bot.store.open_tables_of(club.ann.id)
    assert (list(table.people), table.awaited) == ([Colour.RED], [Colour.RED])
    assert list(replay(await club.record(table.id)))[-1] == table.game
    told = Narrator(table, catalogue()).in_full(await club.bot.store.changes(table.id))
    assert "and starts" in told[0]


@pytest.mark.parametrize("code", [50007, 50278])
async def test_computers_still_move_in_a_direct_message_that_is_closed_to_the_bot(club, code):
    eve = await in_direct_message(club)
    await club.change_phase(rules=CLASSIC)
    await club.press(eve, "Begin", 6, 1, 1)
    club.env.inject_error("*", "/channels/*/messages*", status=403, code=code, times=None)
    await club.press(eve, "Roll", 2)
    await club.env.advance_time(5)
    assert ((await club.game()).turn.player, "Roll" in all_buttons(club.live)) == (Colour.RED, True)


async def test_a_server_that_hides_the_answers_of_a_persons_own_apps_is_explained(club, amend):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    amend(club.ann, authorizing_integration_owners={"1": str(club.ann.id)})
    assert "Use External Apps" in private(await club.slash(club.ann, "start"))
    assert await club.table() is None


def test_an_auction_that_is_tried_again_waits_for_its_person():
    game = find_position(two_can_bid, "bids").game
    occupants = dict.fromkeys(game.seats, COMPUTER) | {waiting_for(game)[0]: ANN}
    table = new_table(Private(1), game, occupants, Options(Pace.UNTIMED), NOON)
    table, _ = execute(table, Ask(ANN, ShowBoard()), NOON, RandomDice(Random(0)))
    assert (table.game, table.plays_on_at_once, table.phase.computer_pause) == (game, False, None)


async def test_the_review_of_a_try_judges_nothing_from_before_it(club, monkeypatch):
    monkeypatch.setattr("engine.review.summary.MISTAKE", 1e-9)
    table_id = await forget_a_salary(club)
    await club.leave(club.ben)
    own = (await club.bot.service.reviews.of(table_id, club.ann.id)).own
    latest = max(range(len(own.choices)), key=lambda place: own.choices[place].index)
    await club.late_click(club.ann, ids.custom_id(table_id, TryAgain(latest + 1)), club.posts[-1])
    [(tried, _)] = await club.bot.service.tables.tables_of(club.ann.id)
    await club.bot.service.tables.ask(tried.id, Ask(tried.people[Colour.RED], AskToStop()))
    assert (await club.bot.service.reviews.of(tried.id, club.ann.id)).own.review.choices[Colour.RED] == 0
