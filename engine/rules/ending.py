"""Leaving the game, and the final ranking."""

from engine.events import AuctionVoided, Departure, Ended, PlayerLeft
from engine.game import Auction, Colour, Debt, Ending, RentClaim, Stay
from engine.rules import debts
from engine.rules.auction import without_bids_of
from engine.rules.transition import Transition


def go_bankrupt(transition: Transition, debt: Debt) -> None:
    debts.pay_off(transition, debt)
    _leave(transition, debt.debtor, "bankrupt")
    if transition.game.rules.first_bankruptcy_ends and not transition.game.ending:
        finish(transition, by_bankruptcy=True)


def resign(transition: Transition, player: Colour) -> None:
    _withdraw_from_bill(transition, player)
    transition.pay(player, None, transition.game.cash(player), "resignation")
    for hotel in transition.game.hotels_of(player):
        transition.transfer(hotel.key, None)
    _leave(transition, player, "resigned")


def finish(transition: Transition, by_bankruptcy: bool = False) -> None:
    game = transition.game
    order = game.seats_from(game.first)
    standing = sorted(
        (player.colour for player in game.players),
        key=lambda colour: (game.net_worth(colour), game.cash(colour), order.index(colour)),
        reverse=True,
    )
    ranking = (*standing, *reversed(game.out))
    early = len(standing) > 1
    at_limit = early and game.is_past_limit and not by_bankruptcy
    transition.change(ending=Ending(ranking, early, at_limit, by_bankruptcy), claims=(), bill=None)
    transition.tell(Ended(ranking))


def _withdraw_from_bill(transition: Transition, player: Colour) -> None:
    bill = transition.game.bill
    if isinstance(bill, Auction):
        if player not in (bill.debtor, bill.creditor):
            transition.change(bill=without_bids_of(bill, player))
            return
        transition.tell(AuctionVoided(bill.hotel))
        bill = bill.debt
    if bill and player == bill.debtor:
        # Rent once claimed is owed, so resigning does not dodge the roll for nights.
        debts.pay_off(transition, debts.roll_nights(transition, bill) if isinstance(bill, Stay) else bill)
    elif bill and player == bill.creditor:
        transition.change(bill=None)


def _leave(transition: Transition, player: Colour, reason: Departure) -> None:
    game = transition.game
    transition.change(
        players=tuple(other for other in game.players if other.colour != player),
        out=(*game.out, player),
        claims=tuple(
            claim
            for claim in game.claims
            if claim.player != player and not (isinstance(claim, RentClaim) and claim.guest == player)
        ),
    )
    transition.tell(PlayerLeft(player, reason))
    if len(transition.game.players) == 1:
        finish(transition)
