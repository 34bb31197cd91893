"""The next roll waits for people's claims."""

from bot.table import commands
from bot.table.rules.moves import request_for
from engine.actions import ClaimSalary, Roll
from engine.game import Stay
from tests.bot.table.sitting import Sitting, having_passed_the_bank
from tests.positions import BLUE, RED, YELLOW, position, seat
from tests.tables import ANN, BEN, DEV


def with_a_held_roll():
    sitting = having_passed_the_bank()
    sitting.move(Roll(YELLOW), 2)
    return sitting


def bens_space(sitting):
    return sitting.table.game.player(YELLOW).space


def test_a_roll_is_held_for_eight_seconds_and_then_the_claim_lapses():
    sitting = with_a_held_roll()
    sitting.wait(seconds=7)
    assert bens_space(sitting) == 0
    sitting.wait(seconds=1)
    assert (bens_space(sitting), sitting.table.game.claims, sitting.table.game.cash(RED)) == (2, (), 12_000)


def test_claiming_lets_the_held_roll_go_at_once():
    sitting = with_a_held_roll()
    sitting.move(ClaimSalary(RED, 1))
    assert (bens_space(sitting), sitting.table.game.cash(RED)) == (2, 14_000)


def test_so_does_declining_which_only_the_claimant_can_do():
    sitting = with_a_held_roll()
    assert sitting.refusal(BEN, commands.DeclineClaims(1)).why == "nothing-to-decline"
    assert sitting.refusal(ANN, commands.DeclineClaims(0)).why == "stale"
    sitting.ask(ANN, commands.DeclineClaims(1))
    assert bens_space(sitting) == 2


def test_a_roll_is_held_only_once():
    sitting = with_a_held_roll()
    assert sitting.refusal(BEN, request_for(sitting.table.game, Roll(YELLOW))).why == "roll-held"


def test_a_claim_outlasts_its_grace_until_someone_rolls():
    sitting = having_passed_the_bank()
    sitting.wait(seconds=30)
    sitting.move(ClaimSalary(RED, 1))
    assert sitting.table.game.cash(RED) == 14_000


def test_an_entrance_to_choose_holds_the_roll_for_a_whole_decision():
    sitting = Sitting().begin(position(red=seat(26, taj=3, cash=200), yellow=seat()))
    sitting.move(Roll(RED), 1)
    sitting.move(Roll(YELLOW), 2)
    sitting.wait(seconds=59)
    assert (bens_space(sitting), sitting.table.awaited) == (0, [RED])
    sitting.wait(seconds=1)
    assert bens_space(sitting) == 2


def test_a_computer_claims_its_rent_with_no_pause():
    sitting = Sitting(1)
    sitting.ask(ANN, commands.AddComputer(BLUE))
    sitting.begin(position(red=seat(16), blue=seat(waikiki=(5, 17))))
    sitting.move(Roll(RED), 1)
    assert isinstance(sitting.table.game.bill, Stay)


def test_a_held_roll_does_not_pass_to_whoever_takes_the_seat():
    sitting = with_a_held_roll()
    sitting.ask(BEN, commands.OfferSeat(DEV))
    sitting.ask(DEV, commands.TakeSeat(YELLOW))
    sitting.wait(seconds=8)
    assert (bens_space(sitting), sitting.table.awaited) == (0, [YELLOW])
