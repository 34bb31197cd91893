"""House rules in the lobby, and a server's settings."""

import json

import discord
import pytest

from bot.table.timers import Pace
from engine.house_rules import PRESETS, HouseRules
from tests.club import buttons, parts, private, text


@pytest.fixture
def manager(club):
    role = club.guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    return club.member("Mo", roles=[role])


async def test_a_preset_is_one_click_and_is_shown_before_the_game(club):
    await club.slash(club.ann, "start")
    assert "Classic rules" in text(club.live)
    await club.choose(club.ann, "Quick")
    assert "Quick rules · Draft hotels first" in text(club.live)
    assert "no seat" in private(await club.choose(club.ben, "Family"))


async def test_each_rule_can_be_set_and_unset_and_the_game_and_its_record_hold_them(club):
    choices = [
        "Quick",
        "No draft",
        "Half-price",
        "Automatic",
        "No round limit",
        "Start with $8,000",
        "Claim them yourself",
    ]
    await club.begin("red", "blue", choices=choices)
    assert (await club.game()).rules == HouseRules(half_price_buyout=True, starting_cash=8_000)
    assert json.loads((await club.record())[0])["rules"] == {
        "half_price_buyout": True,
        "starting_cash": 8_000,
    }
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ann, "Buy Boomerang · $500")
    await club.press(club.ben, "Roll", 5)
    assert "Take Boomerang · $250" in buttons(club.live)


async def test_by_post_claims_are_automatic(club):
    await club.begin("red", "blue", "green", choices=["By post"])
    await club.press(club.ann, "Roll", 6)
    await club.press(club.ann, "Roll", 3)
    assert "**Ann** claimed $2,000" in text(club.live)


async def test_a_round_limit_is_counted_down_and_ends_the_game(club):
    await club.begin("red", "blue", choices=["6 rounds"])
    for number in range(12):
        assert f"Round {number // 2 + 1}/6" in text(club.live)
        await club.press(club.members[number % 2], "Roll", 2)
        if "End turn" in buttons(club.live):
            await club.press(club.members[number % 2], "End turn")
    assert "That was the last round" in text(club.live)


async def test_only_those_who_manage_the_server_set_its_defaults(club, manager):
    assert "Manage Server" in private(await club.slash(club.ann, "settings"))
    panel = (await club.slash(manager, "settings")).response
    await club.choose(manager, "Family", message=panel)
    await club.fill_in(manager, "Pace and more…", "Relaxed", "繁體中文", message=panel)
    await club.restart()
    await club.slash(club.ann, "start")
    table = await club.table()
    assert (table.phase.rules, table.options.pace, table.options.language) == (
        PRESETS["family"],
        Pace.RELAXED,
        "zh-TW",
    )


async def test_games_can_be_kept_to_some_channels(club, manager):
    allowed = club.guild.create_text_channel("allowed")
    panel = (await club.slash(manager, "settings")).response
    [channels] = [menu.custom_id for menu in parts(panel, discord.SelectMenu) if not menu.options]
    await manager.select(panel, [allowed], custom_id=channels)
    assert f"played in <#{allowed.id}>" in private(await club.slash(club.ann, "start"))
    await club.ann.slash(allowed, "hotels start")
    assert await club.bot.store.in_channel(allowed.id)
    await manager.select(panel, [], custom_id=channels)
    await club.slash(club.ann, "start")
    assert await club.table()


async def test_each_game_can_open_its_own_thread(club, manager):
    panel = (await club.slash(manager, "settings")).response
    await club.fill_in(manager, "Pace and more…", "Open a thread for each game", message=panel)
    for member in (club.ann, club.ben):
        await club.slash(member, "start")
    tables = await club.bot.store.open_tables_on(club.guild.id)
    threads = {club.env.backend.get_channel(table.place.channel_id).name for table, _ in tables}
    assert threads == {"Hotels · Ann", "Hotels · Ben"}
    assert all(display.posted for _, [display] in tables)
    assert any(f"Join in <#{table.place.channel_id}>" in text(club.posts[-1]) for table, _ in tables)


async def delete(club, channel_id, while_down):
    if while_down:
        await club.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    club.env.backend.delete_channel(channel_id)
    await (club.restart() if while_down else club.env.settle())


@pytest.mark.parametrize("while_down", [False, True])
async def test_an_allowed_channel_that_is_deleted_blocks_nothing(club, manager, while_down):
    allowed = club.guild.create_text_channel("allowed")
    await club.bot.store.preferences.change_server(club.guild.id, channels=(allowed.id,))
    await delete(club, allowed.id, while_down)
    await club.slash(club.ann, "start")
    assert await club.table()
    assert "allowed in every channel" in private(await club.slash(manager, "settings"))


@pytest.mark.parametrize("while_down", [False, True])
async def test_with_threads_your_open_lobby_is_linked_and_listed_until_its_thread_goes(club, while_down):
    await club.bot.store.preferences.change_server(club.guild.id, threads=True)
    await club.slash(club.ann, "start")
    [(table, [display])] = await club.bot.store.open_tables_on(club.guild.id)
    link = f"/{table.place.channel_id}/{display.posted.message_id}"
    assert link in private(await club.slash(club.ann, "start"))
    assert f"{link} · not yet begun" in private(await club.slash(club.ann, "games"))
    await delete(club, table.place.channel_id, while_down)
    await club.slash(club.ann, "start")
    [(another, _)] = await club.bot.store.open_tables_on(club.guild.id)
    assert another.id != table.id


async def test_too_many_lobbies_are_each_linked(club):
    channels = [club.guild.create_text_channel(f"room-{number}") for number in range(5)]
    for channel in channels:
        await club.ann.slash(channel, "hotels start")
    answer = private(await club.slash(club.ann, "start"))
    assert all(f"/{channel.id}/" in answer for channel in channels)
