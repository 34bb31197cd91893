"""A game giving up its channel, and going on in another."""

import pytest

from bot.table import commands, facts
from bot.table.model import Cancelled, Shelved
from bot.table.places import DirectMessage, GroupChat, ServerChannel
from bot.table.result import Cause
from bot.table.rules.moves import request_for
from bot.table.timers import Pace
from engine.actions import Roll
from tests.bot.table.sitting import Sitting, on_a_buying_space
from tests.positions import RED
from tests.tables import ANN, BEN, CAT


def shelved(**fields):
    sitting = Sitting(**fields).begin()
    sitting.run(commands.ChannelGone())
    return sitting


def test_a_game_that_is_running_keeps_its_channel():
    sitting = on_a_buying_space(Pace.POST)
    sitting.wait(hours=23)
    assert sitting.refusal(CAT, commands.TakeChannel()).why == "channel-in-use"


def test_one_that_has_stood_still_for_five_minutes_gives_it_up():
    sitting = Sitting().begin()
    sitting.ask(ANN, commands.Pause())
    sitting.wait(seconds=299)
    assert sitting.refusal(CAT, commands.TakeChannel()).why == "channel-in-use"
    sitting.wait(seconds=1)
    sitting.ask(CAT, commands.TakeChannel())
    assert isinstance(sitting.table.phase, Shelved)


def test_a_shelved_game_goes_on_as_it_stood_in_another_channel():
    sitting = shelved()
    game, elsewhere = sitting.table.game, ServerChannel(2, 4)
    assert sitting.refusal(ANN, request_for(game, Roll(RED))).why == "shelved"
    sitting.ask(BEN, commands.Reopen(elsewhere))
    assert (sitting.table.place, sitting.table.game, sitting.table.awaited) == (elsewhere, game, [RED])
    assert sitting.refusal(ANN, commands.Reopen(elsewhere)).why == "already-resumed"


@pytest.mark.parametrize(
    ("began_in", "person", "place", "why"),
    [
        (ServerChannel(2, 3), CAT, ServerChannel(2, 4), "not-in-game"),
        (ServerChannel(2, 3), ANN, ServerChannel(9, 4), "another-server"),
        (ServerChannel(2, 3), ANN, DirectMessage(4), "another-server"),
        (GroupChat(3), ANN, GroupChat(4), "another-chat"),
    ],
)
def test_only_its_players_resume_it_and_only_where_it_belongs(began_in, person, place, why):
    assert shelved(place=began_in).refusal(person, commands.Reopen(place)).why == why


def test_a_shelved_game_is_abandoned_after_thirty_days():
    sitting = shelved()
    sitting.wait(days=29)
    assert sitting.told(facts.ClosingSoon) == [facts.ClosingSoon(3)]
    sitting.wait(days=1)
    assert sitting.table.phase.result.cause is Cause.ABANDONED


def test_a_lobby_that_loses_its_channel_is_closed():
    sitting = Sitting()
    sitting.run(commands.ChannelGone())
    assert sitting.table.phase == Cancelled()
