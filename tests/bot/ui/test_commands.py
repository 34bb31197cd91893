import logging
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from engine.board import standard_board
from render.cards.deed import draw_deed
from tests.club import alt_text, buttons, private, text
from tests.positions import BLUE, RED, position, seat


@pytest.mark.parametrize("deleted", [False, True])
async def test_board_brings_the_live_message_to_the_bottom(club, deleted):
    await club.begin("red", "blue")
    old = club.live
    await club.ben.send(club.channel, "chatter")
    if deleted:
        await old.delete()
    await club.slash(club.cat, "board")
    assert old.id not in [message.id for message in club.posts]
    await club.press(club.ann, "Roll", 3)
    assert "End turn" in buttons(club.live)


@pytest.mark.parametrize("command", ["board", "status", "resign", "stop"])
async def test_a_command_that_needs_a_game_says_how_to_start_one(club, command):
    assert "/hotels start" in private(await club.slash(club.ann, command))


async def test_status_gives_the_whole_position_in_words(club):
    await club.set_up(position(red=seat(18, 900, royal=(2, 21, 12), taj=0), blue=seat(waikiki=(1, 17, 20))))
    await club.press(club.ann, "Roll", 2)
    status = private(await club.slash(club.cat, "status"))
    for part in (
        "Last move: 🔴 **Ann** rolled 2 and stopped on space 20.",
        "**Ben** can claim $200 a night from 🔴 **Ann** at Waikiki",
        "🔴 **Ann** · $900 cash · net worth **$11,500** · on space 20 (Build)\n"
        "- Royal: 2 of 4 built, $300 a night, entrances on 12, 21; open squares on 13, 15, 16, 18, 19, 22\n"
        "- Taj: bare land\n\n🔵 **Ben**",
        "in the car park",
        "- Boomerang: $500, from space 3, 5",
        "Classic rules",
    ):
        assert part in status


async def test_deed_shows_prices_and_rents_and_marks_the_stage(club):
    await club.set_up(position(red=seat(royal=2), blue=seat()))
    answer = (await club.slash(club.cat, "deed", hotel=" ROYAL")).response
    assert answer.ephemeral
    assert "Land $2,500, each entrance $200" in alt_text(answer)
    assert "Extension 1, the stage now: $2,600, then $300 a night" in alt_text(answer)
    [attached] = answer.message.attachments
    assert club.env.backend.cdn.get(attached.url) == draw_deed(standard_board().deed("royal"), 2, RED)


async def test_a_deed_that_cannot_be_drawn_is_given_in_words(club, monkeypatch, caplog):
    monkeypatch.setattr("render.drawings.deed", divmod)
    assert "Facilities: $3,000, then $600 a night" in private(
        await club.slash(club.cat, "deed", hotel="royal")
    )
    caplog.clear()


async def test_deed_suggests_hotels_and_needs_no_game(club):
    suggested = await club.ann.autocomplete(club.channel, "hotels deed", "hotel", "Ra")
    assert [choice["name"] for choice in suggested] == ["Boomerang", "Grand"]
    answer = await club.slash(club.ann, "deed", hotel=suggested[1]["value"])
    assert "deed of Grand" in alt_text(answer.response)
    assert "Taj and Safari" in private(await club.slash(club.ann, "deed", hotel="Ritz"))


async def test_rules_fit_one_screen(club):
    rules = private(await club.slash(club.ann, "rules"))
    assert "$12,000" in rules
    assert len(rules) < 900


async def test_resigning_asks_first(club):
    await club.begin("red", "blue", "green")
    question = (await club.slash(club.ben, "resign")).response
    assert question.ephemeral
    await club.ben.click(question, label="Keep playing")
    assert (await club.game()).out == ()
    question = (await club.slash(club.ben, "resign")).response
    await club.ben.click(question, label="Resign")
    assert ((await club.game()).out, text(question)) == ((BLUE,), "You have resigned.")
    assert "**Ben** resigned" in text(club.live)
    assert "out of this game" in private(await club.slash(club.ben, "resign"))


async def test_a_game_stops_when_all_who_still_play_agree_and_ranks_by_net_worth(club):
    await club.set_up(position(red=seat(), blue=seat(taj=0), yellow=seat(cash=50), green=seat()), computers=1)
    await club.slash(club.ann, "stop")
    assert club.pinged == [club.ben, club.cat]
    assert "still playing" in private(await club.press(club.dev, "Agree to stop"))
    assert "You have agreed" in private(await club.press(club.ann, "Agree to stop"))
    await club.press(club.ben, "Agree to stop")
    await club.slash(club.cat, "stop")
    assert "`1` 🔵 **Ben** · worth $13,500\n`2` 🟢 **Green Bot** · worth $12,000\n`3` 🔴 **Ann**" in text(
        club.live
    )
    assert not (await club.slash(club.dev, "start")).ephemeral


async def test_one_player_can_turn_a_vote_down_and_its_button_does_not_count_in_the_next(club):
    await club.begin("red", "blue")
    await club.slash(club.ann, "stop")
    agree = buttons(club.live)["Agree to stop"]
    await club.press(club.ben, "Play on")
    assert list(buttons(club.live)) == ["Roll"]
    await club.slash(club.ann, "stop")
    assert "moved on" in private(await club.late_click(club.ben, agree))


async def test_someone_who_manages_the_channel_stops_a_game_and_a_spectator_cannot(club):
    await club.begin("red", "blue")
    assert "Manage Channels" in private(await club.slash(club.cat, "stop"))
    assert (await club.table()).phase.stop_vote is None
    await club.slash(club.moderator(), "stop")
    assert "**Mod** stopped the game, as a moderator.\n## 🏁 No winner" in text(club.live)


async def test_the_host_can_close_a_lobby(club):
    await club.slash(club.ann, "start")
    await club.press(club.ben, "Red")
    await club.slash(club.ann, "stop")
    assert [text(message)[:28] for message in club.posts] == ["-# **Ann** closed the lobby."]
    assert await club.table() is None


async def test_commands_are_registered_again_only_when_they_differ(club):
    def registrations():
        return sum(request.method == "PUT" for request in club.env.http_requests)

    await club.restart()
    assert registrations() == 1
    club.bot.tree.get_command("hotels").remove_command("rules")
    await club.bot.tree.sync()
    await club.restart()
    assert registrations() == 3


async def test_the_start_logs_an_invite_with_only_what_is_needed(club, caplog):
    caplog.set_level(logging.INFO, "bot")
    await club.restart()
    [link] = [record.args[0] for record in caplog.records if record.msg.startswith("Invite")]
    asked = discord.Permissions(int(parse_qs(urlsplit(link).query)["permissions"][0]))
    assert asked == discord.Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        attach_files=True,
        create_public_threads=True,
        read_message_history=True,
    )
    assert club.bot.intents == discord.Intents(guilds=True, guild_messages=True, dm_messages=True)
