"""Bills: the roll for nights, and paying what is owed."""

from engine.events import DebtOpened, NightsRolled
from engine.game import Debt, Stay
from engine.rules.transition import Transition


def rent_for(nights: int, rate: int) -> int:
    return nights * rate


def roll_nights(transition: Transition, stay: Stay) -> Debt:
    claim, nights = stay.claim, transition.dice.roll()
    transition.tell(NightsRolled(claim.guest, claim.hotel, nights, claim.rate))
    return Debt(claim.guest, claim.player, rent_for(nights, claim.rate), "rent", claim.hotel)


def charge(transition: Transition, debt: Debt) -> None:
    if transition.game.cash(debt.debtor) >= debt.amount:
        pay_off(transition, debt)
    else:
        transition.change(bill=debt)
        transition.tell(DebtOpened(debt.debtor, debt.creditor, debt.amount))


def pay_off(transition: Transition, debt: Debt) -> None:
    """Close the bill with the whole sum, or with the last cash of a player who is leaving."""
    amount = min(debt.amount, transition.game.cash(debt.debtor))
    transition.pay(debt.debtor, debt.creditor, amount, debt.reason, debt.hotel)
    transition.change(bill=None)
