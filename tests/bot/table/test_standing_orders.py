"""Having one's dice rolled, and a maximum bid."""

import pytest

from bot.table import commands, facts
from bot.table.rules.moves import request_for
from bot.table.timers import Pace
from engine.actions import Bid, Pass
from engine.events import BidPlaced, Moved
from tests.bot.table.sitting import Sitting, at_auction
from tests.positions import BLUE, RED, YELLOW, position, seat
from tests.tables import ANN, BEN


def up_to(sitting, amount):
    return commands.SetMaxBid(request_for(sitting.table.game, Pass(YELLOW)).occasion, amount)


def test_dice_are_rolled_for_whoever_asks_and_the_choice_stays_theirs():
    sitting = Sitting().begin(position(red=seat(2), yellow=seat()))
    sitting.dice.next.append(1)
    sitting.ask(ANN, commands.SetAutoRoll("on"))
    sitting.wait(seconds=30)
    assert (sitting.table.game.player(RED).space, sitting.table.awaited) == (3, [RED])
    assert len(sitting.told(facts.MadeFor)) == 1


@pytest.mark.parametrize(("switches", "is_rolled"), [([], True), (["off"], False)])
def test_by_post_dice_are_rolled_unless_the_player_says_no(switches, is_rolled):
    sitting = Sitting(pace=Pace.POST).begin()
    for switch in switches:
        sitting.ask(ANN, commands.SetAutoRoll(switch))
    sitting.wait(seconds=2)
    assert bool(sitting.told(Moved)) == is_rolled


def test_a_maximum_bids_only_as_much_as_it_must():
    sitting = at_auction()
    sitting.move(Bid(BLUE, 3_000))
    sitting.ask(BEN, up_to(sitting, 5_000))
    sitting.wait(seconds=2)
    assert sitting.told(BidPlaced) == [BidPlaced(BLUE, 3_000), BidPlaced(YELLOW, 3_050)]


def test_it_passes_once_it_is_outbid():
    sitting = at_auction()
    sitting.ask(BEN, up_to(sitting, 3_000))
    sitting.move(Bid(BLUE, 3_000))
    sitting.wait(seconds=2)
    assert sitting.table.game.hotel("taj").owner is BLUE


def test_a_maximum_is_held_to_the_rules_of_a_bid_and_is_told_to_nobody():
    sitting = at_auction()
    told = list(sitting.facts)
    assert sitting.refusal(BEN, up_to(sitting, 50_000)).why == "not-enough-cash"
    assert sitting.refusal(BEN, commands.SetMaxBid("0.0", 5_000)).why == "stale"
    sitting.ask(BEN, up_to(sitting, 5_000))
    assert sitting.facts == told
