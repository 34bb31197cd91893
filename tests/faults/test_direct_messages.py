"""A game that is shown in its channel and in a player's direct messages, where either can fail."""

from engine.game import Step
from tests.faults.cases import alone, shared
from tests.faults.scenes import before_their_turn, rolls_in
from tests.rig.calls import Route
from tests.rig.faults import Fault
from tests.rig.party import settled
from tests.rig.waiting import until
from tests.rig.world import ApiError


def pings(channel, player):
    return [words for user_id, words in channel.pings if user_id == player.id]


@shared
async def test_direct_messages_that_hang_hold_up_no_move_in_the_channel(rig):
    party, player, inbox, end_turn = await before_their_turn(rig)
    hanging = rig.discord.inject(Fault(inbox, times=float("inf")))
    await settled(end_turn())
    await hanging.struck()
    await settled(party.press(player, (await until(lambda: rolls_in(party.channel), "the next turn"))[0]))
    assert hanging.strikes == 1, "The move waited until the direct message was given up"
    hanging.release()
    await rig.verify(party)


@shared
async def test_a_channel_that_hangs_holds_up_no_move_in_direct_messages(rig):
    party, player, inbox, end_turn = await before_their_turn(rig)
    hanging = rig.discord.inject(Fault(party.channel, [Route.FOLLOW_UP], times=float("inf")))
    end_turn()
    await hanging.struck()
    [roll] = await until(lambda: rolls_in(inbox), "the turn to arrive")
    await settled(party.press(player, roll))
    game = (await rig.table(party)).game
    # A six earns another turn, which has its own ping.
    turns = 1 + (party.people[game.turn.player] == player and game.turn.step is Step.ROLL)
    await until(lambda: len(pings(inbox, player)) >= turns, "a ping for each turn")
    assert (hanging.strikes, len(pings(inbox, player))) == (1, turns)
    hanging.release()
    await rig.verify(party)


@shared
async def test_closed_direct_messages_are_tried_once(rig):
    party, player, inbox, end_turn = await before_their_turn(rig)
    closed = rig.discord.inject(
        Fault(
            inbox, [Route.SEND], ApiError(403, 50007, "Cannot send messages to this user"), times=float("inf")
        )
    )
    end_turn()
    await until(lambda: any("Privacy" in m.content for m in party.channel.messages.values()), "the reason")
    await until(lambda: any("your turn" in words for words in pings(party.channel, player)), "the ping")
    await rig.verify(party)
    assert closed.strikes == 1


@alone
async def test_a_kill_while_a_turn_is_sent_leaves_one_message_there(rig):
    party, player, inbox, end_turn = await before_their_turn(rig)
    held = rig.discord.inject(Fault(inbox, [Route.EDIT], after_effect=True))
    end_turn()
    await held.struck()
    await rig.bot.kill()
    held.release()
    await rig.bot.start()
    await until(lambda: sum(bool(m.pictures) for m in inbox.messages.values()) == 1, "the old board to go")
    assert (len(rolls_in(inbox)), len(pings(inbox, player))) == (1, 1)
    await rig.verify(party)
