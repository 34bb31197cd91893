"""Seats changing hands during a game."""

from datetime import timedelta

import pytest

from bot.table import commands, facts
from bot.table.places import DirectMessage
from bot.table.seats import Who
from tests.bot.table.sitting import Sitting
from tests.positions import BLUE, RED, YELLOW
from tests.tables import ANN, BEN, CAT, DEV


def offered_to_cat():
    sitting = Sitting().begin()
    sitting.ask(ANN, commands.OfferSeat(CAT))
    return sitting


def test_a_seat_stays_its_players_until_the_friend_takes_it():
    sitting = offered_to_cat()
    assert sitting.table.people[RED] == ANN
    assert sitting.refusal(DEV, commands.TakeSeat(RED)).why == "not-your-offer"
    sitting.ask(CAT, commands.TakeSeat(RED))
    assert (sitting.table.people[RED], sitting.table.phase.offers) == (CAT, ())
    assert sitting.refusal(ANN, commands.Resign()).why == "spectator"


def test_a_newcomer_gets_a_whole_decision():
    sitting = offered_to_cat()
    sitting.wait(seconds=50)
    sitting.ask(CAT, commands.TakeSeat(RED))
    assert sitting.table.deadline == sitting.now + timedelta(minutes=1)


@pytest.mark.parametrize(("person", "told"), [(CAT, facts.OfferDeclined), (ANN, facts.OfferWithdrawn)])
def test_either_side_can_end_an_offer_and_nobody_else(person, told):
    sitting = offered_to_cat()
    assert sitting.refusal(BEN, commands.DeclineSeat(RED)).why == "not-your-offer"
    sitting.ask(person, commands.DeclineSeat(RED))
    assert sitting.told(told) == [told(Who(ANN, RED), Who(CAT))]
    assert sitting.refusal(CAT, commands.TakeSeat(RED)).why == "not-your-offer"


def test_a_new_offer_replaces_the_last():
    sitting = offered_to_cat()
    sitting.ask(ANN, commands.OfferSeat(DEV))
    assert [offer.friend for offer in sitting.table.phase.offers] == [DEV]


def test_a_friend_with_two_offers_gets_one_seat():
    sitting = offered_to_cat()
    sitting.ask(BEN, commands.OfferSeat(CAT))
    sitting.ask(CAT, commands.TakeSeat(YELLOW))
    assert sitting.refusal(CAT, commands.TakeSeat(RED)).why == "not-your-offer"


def test_handing_a_seat_to_the_computer_is_final():
    sitting = offered_to_cat()
    sitting.ask(ANN, commands.HandToComputer())
    assert (sitting.table.computers, sitting.table.phase.offers) == ({RED: "normal"}, ())
    assert sitting.refusal(BEN, commands.OfferSeat(ANN)).why == "friend-has-played"


def test_no_seat_is_offered_where_nobody_else_can_see_it():
    sitting = Sitting(1, place=DirectMessage(3))
    sitting.ask(ANN, commands.AddComputer(BLUE))
    assert sitting.begin().refusal(ANN, commands.OfferSeat(CAT)).why == "nobody-else-here"
