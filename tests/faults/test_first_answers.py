"""A first answer that has landed although Discord did not say so. Sent again, it gets 40060."""

import asyncio

import pytest

from data.catalogue import catalogue
from engine.game import Colour
from engine.legal import waiting_for
from tests.faults.cases import shared
from tests.faults.scenes import about_to_start, at_a_turns_end, before_a_roll, with_an_upload_in_the_answer
from tests.rig.calls import Route
from tests.rig.controls import controls_of, is_live
from tests.rig.dialogue import answered
from tests.rig.faults import Fault, HangUp
from tests.rig.positions import find_position, two_can_bid
from tests.rig.waiting import eventually, until
from tests.rig.world import ApiError

LOSSES = {"502": lambda: ApiError(502, 0, "Bad Gateway"), "cut off": HangUp}
HOWEVER_LOST = pytest.mark.parametrize("loss", LOSSES)
# Long enough for discord.py to send again, and for the bot to say anything more.
SECONDS_FOR_ECHOES = 4


def lose_the_next_answer(rig, channel, loss):
    return rig.discord.inject(Fault(channel, [Route.CALLBACK], LOSSES[loss](), after_effect=True))


@HOWEVER_LOST
@shared
async def test_a_group_chat_gets_one_lobby(rig, loss):
    def in_a_group_chat(rig):
        return about_to_start(rig, rig.discord.new_group_chat())

    party, made, _ = await with_an_upload_in_the_answer(
        rig, in_a_group_chat, error=LOSSES[loss](), after_effect=True
    )
    await rig.audit(party)
    await asyncio.sleep(SECONDS_FOR_ECHOES)
    assert (list(party.channel.messages), made.private) == ([made.original.id], [])


@HOWEVER_LOST
@shared
async def test_the_daily_game_comes_once_with_no_error_and_can_be_played(rig, loss):
    async def about_to_play(rig):
        party = rig.gather([Colour.RED])
        return party, lambda: party.command("daily")

    party, made, _ = await with_an_upload_in_the_answer(
        rig, about_to_play, error=LOSSES[loss](), after_effect=True
    )
    await asyncio.sleep(SECONDS_FOR_ECHOES)
    [game] = made.private_messages
    move = next(control for control in controls_of(game) if control.is_move)
    lose_the_next_answer(rig, party.channel, loss)
    click = await answered(rig.discord.click(party.host, game, move.custom_id, move.value))
    await asyncio.sleep(SECONDS_FOR_ECHOES)
    assert (click.private_messages, is_live(game)) == ([], True)
    assert move.custom_id not in [control.custom_id for control in controls_of(game)]


@HOWEVER_LOST
@pytest.mark.parametrize("command", ["status", "rules"], ids=["text", "page"])
@shared
async def test_a_private_answer_comes_once(rig, command, loss):
    party = rig.gather([Colour.RED])
    [usual] = (await answered(party.command(command))).private
    lose_the_next_answer(rig, party.channel, loss)
    made = await answered(party.command(command))
    await asyncio.sleep(SECONDS_FOR_ECHOES)
    assert (made.private, made.is_thinking) == ([usual], False)


@HOWEVER_LOST
@shared
async def test_a_move_is_shown_with_no_error(rig, loss):
    party, player, roll = await before_a_roll(rig)
    lose_the_next_answer(rig, party.channel, loss)
    made = party.press(player, roll)
    await until(lambda: made.board_at, "the new board")
    await asyncio.sleep(SECONDS_FOR_ECHOES)
    await rig.verify(party)
    assert not made.private


@HOWEVER_LOST
@shared
async def test_a_form_comes_with_no_error(rig, loss):
    async def ask_for_the_form():
        party = await rig.game(position := find_position(two_can_bid, "form"))
        lose_the_next_answer(rig, party.channel, loss)
        [button] = party.offered("ask_bid")
        made = party.press(party.people[waiting_for(position.game)[0]], button)
        await until(lambda: made.answered_at, "a first response")
        assert made.form, "The bot was too busy to send the form"
        return made

    made = await eventually(ask_for_the_form)
    await asyncio.sleep(SECONDS_FOR_ECHOES)
    assert not made.private


@pytest.mark.parametrize("is_lost", [False, True], ids=["confirmed", "502"])
@pytest.mark.parametrize("command", ["status", "rules"], ids=["text", "page"])
@shared
async def test_thinking_ends_with_an_edit_that_holds_the_answer(rig, command, is_lost):
    party = rig.gather([Colour.RED])
    [usual] = (await answered(party.command(command))).private
    rig.discord.inject(Fault(party.channel, [Route.CALLBACK]))
    if is_lost:
        lose_the_next_answer(rig, party.channel, "502")
    made = await answered(party.command(command))
    assert (made.private, made.is_thinking, made.follow_ups) == ([usual], False, [])


@pytest.mark.parametrize("times", [1, 2])
@shared
async def test_thinking_ends_though_its_acknowledgement_was_never_confirmed(rig, times):
    party, end_turn = await at_a_turns_end(rig)
    # While this is held the command must wait, so it is acknowledged first.
    showing = rig.discord.inject(Fault(party.channel, [Route.FOLLOW_UP]))
    end_turn()
    await showing.struck()
    rig.discord.inject(Fault(party.channel, [Route.CALLBACK], HangUp(), after_effect=True, times=times))
    made = party.command("board")
    await until(lambda: made.is_thinking, "the acknowledgement")
    showing.release()
    await until(lambda: made.private and not made.is_thinking, "the answer")
    await rig.verify(party)


@shared
async def test_work_that_begins_with_an_acknowledgement_is_done_though_that_was_never_confirmed(rig):
    party = rig.gather([Colour.RED])
    [question] = (await answered(party.command("forget-me"))).private_messages
    lose_the_next_answer(rig, party.channel, "cut off")
    rig.discord.click(party.host, question, "hotels:0:forget_me")
    await until(lambda: catalogue("en")("forget-done") in question.text, "them to be forgotten")
