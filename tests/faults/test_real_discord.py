"""Where real Discord is stricter than simcord."""

import asyncio
import re

import pytest

from bot.table.timers import Pace
from engine.game import Colour
from engine.legal import waiting_for
from tests.faults.cases import alone, shared
from tests.faults.scenes import (
    about_to_start,
    as_a_computer_moves,
    at_a_turns_end,
    stored_table_where,
    with_an_upload_in_the_answer,
)
from tests.rig.calls import Route
from tests.rig.faults import Fault, HangUp
from tests.rig.limits import RateLimited
from tests.rig.party import settled
from tests.rig.positions import find_position, only_a_roll, two_can_bid
from tests.rig.waiting import until
from tests.rig.world import ApiError

WITHOUT_THE_BOT = pytest.mark.parametrize("is_thread", [True, False], ids=["private thread", "commands only"])


async def lobby_in(rig, channel=None):
    party = rig.gather([Colour.RED, Colour.BLUE], channel)
    await settled(party.command("start"))
    await until(lambda: party.live, "the lobby")
    return party


@alone
async def test_a_global_limit_that_outlasts_the_time_out_ends(rig):
    party, _ = await as_a_computer_moves(rig, error=RateLimited(10.5, is_global=True))
    await rig.verify(party)


@shared
async def test_too_many_edits_of_an_old_message_become_a_post(rig):
    position = find_position(two_can_bid, "archive")
    party = await rig.seat(position, computers=waiting_for(position.game)[:1])
    edits = rig.discord.inject(Fault(party.channel, [Route.EDIT], RateLimited(20, code=30046), times=99))
    made = party.command("board")
    await edits.struck()
    await until(lambda: made.original.id not in party.channel.messages, "a new message in its place")
    assert edits.strikes == 1


@WITHOUT_THE_BOT
@shared
async def test_computers_play_where_the_bot_cannot_post(rig, is_thread):
    position = find_position(lambda game: only_a_roll(game) and game.turn.player is Colour.BLUE, "computer")
    channel = rig.discord.new_place_without_the_bot(is_thread)
    party = await rig.seat(position, channel, computers=[Colour.BLUE], pace=Pace.LIVE)
    party.command("board")
    await party.play(4)
    await rig.audit(party)
    # One post is refused, and so is a search for orphans if the command's answer was slow.
    assert 1 <= channel.refusals <= 2


@WITHOUT_THE_BOT
@shared
async def test_start_says_how_to_let_the_bot_post(rig, is_thread):
    party = rig.gather([Colour.RED], rig.discord.new_place_without_the_bot(is_thread))
    made = party.command("start")
    wanted = "mention <@" if is_thread else "add me to the server"
    await until(lambda: wanted in "".join(made.private), "advice")
    await until(lambda: party.live, "the lobby")


@shared
async def test_a_voice_chat_needs_connect(rig):
    channel = rig.discord.new_channel()
    channel.is_voice = True
    rig.discord.invite_bot(channel.guild)
    await settled(made := rig.gather([Colour.RED], channel).command("start"))
    assert "**Connect**" in "".join(made.private)


@shared
async def test_no_clock_runs_while_a_server_is_unavailable(rig):
    party = await rig.shown(await rig.seat(find_position(only_a_roll, "roll"), pace=Pace.LIVE))
    rig.discord.set_available(party.channel.guild, False)
    await stored_table_where(rig, party, lambda s: not s.table.phase.countdown.ends, "the clock to stop")
    rig.discord.set_available(party.channel.guild, True)
    await stored_table_where(rig, party, lambda s: s.table.phase.countdown.ends, "the clock to start")
    await rig.verify(party)


@shared
async def test_a_refused_picture_gives_way_to_words_that_say_why(rig):
    channel = rig.discord.new_channel()
    channel.guild.refuses_uploads = True
    party = await lobby_in(rig, channel)
    while not party.offered("roll"):
        await settled(await party.next_click())
        await asyncio.sleep(0.1)
    assert "Discord refused the picture" in party.live.text


@shared
async def test_a_slow_games_ping_says_what_is_wanted_and_edits_keep_mentions(rig):
    party, click = await at_a_turns_end(rig)
    party.channel.pings.clear()
    await settled(click())
    await rig.audit(party)
    [(user_id, notification)] = party.channel.pings
    assert notification == f"<@{user_id}>, it is your turn in Hotels."
    assert party.live.mentions == set(map(int, re.findall(r"<@(\d+)>", party.live.text))) == {user_id}


@shared
async def test_the_buttons_come_down_after_chat(rig):
    party = await lobby_in(rig)
    # Chat is counted from when the bot knows which message is live.
    await rig.audit(party)
    buried = party.live
    for _ in range(10):
        rig.discord.chat(party.host, party.channel)
    await settled(await party.next_click())
    await until(lambda: buried.id not in party.channel.messages, "the old message to go")
    assert party.live is list(party.channel.messages.values())[-1]


@pytest.mark.parametrize("is_removed", [False, True])
@shared
async def test_a_picture_that_is_the_same_is_uploaded_again_only_if_it_was_removed(rig, is_removed):
    party = await lobby_in(rig)
    await rig.audit(party)
    before = party.channel.uploads
    if is_removed:
        party.live.attachments = {}
    await settled(await party.next_click())
    assert (party.channel.uploads - before, len(party.live.pictures)) == (is_removed, 1)


@shared
async def test_an_answer_that_lands_but_is_confirmed_late_is_not_posted_again(rig):
    def in_a_group_chat(rig):
        return about_to_start(rig, rig.discord.new_group_chat())

    party, made, slow = await with_an_upload_in_the_answer(rig, in_a_group_chat, after_effect=True)
    await asyncio.sleep(3)
    slow.release()
    await rig.audit(party)
    assert list(party.channel.messages) == [made.original.id]


@shared
async def test_a_ping_whose_edit_fails_is_not_sent_again(rig):
    party, click = await at_a_turns_end(rig)
    party.channel.pings.clear()
    rig.discord.inject(Fault(party.channel, [Route.EDIT_RESPONSE], HangUp(), uploads_only=True))
    outage = ApiError(503, 0, "Service Unavailable")
    edit = rig.discord.inject(Fault(party.channel, [Route.EDIT], outage, uploads_only=True))
    click()
    await edit.struck()
    await rig.audit(party)
    assert len(party.channel.pings) == 1
