"""Leaving the game, and the final ranking."""

from engine.events import AuctionVoided, Departure, Ended, PlayerLeft
from engine.game import Auction, Colour, Debt, Ending, RentClaim, Stay
from engine.rules import debts
from engine.rules.auction import without_bids_of
from engine.rules.draft import Draft


def go_bankrupt(draft: Draft, debt: Debt) -> None:
    debts.pay_off(draft, debt)
    _leave(draft, debt.debtor, "bankrupt")
    if draft.game.rules.first_bankruptcy_ends and not draft.game.ending:
        finish(draft, by_bankruptcy=True)


def resign(draft: Draft, player: Colour) -> None:
    _withdraw_from_bill(draft, player)
    draft.pay(player, None, draft.game.cash(player), "resignation")
    for hotel in draft.game.hotels_of(player):
        draft.transfer(hotel.key, None)
    _leave(draft, player, "resigned")


def finish(draft: Draft, by_bankruptcy: bool = False) -> None:
    game = draft.game
    order = game.seats_from(game.first)
    standing = sorted(
        (player.colour for player in game.players),
        key=lambda colour: (game.net_worth(colour), game.cash(colour), order.index(colour)),
        reverse=True,
    )
    ranking = (*standing, *reversed(game.out))
    early = len(standing) > 1
    at_limit = early and game.is_past_limit and not by_bankruptcy
    draft.change(ending=Ending(ranking, early, at_limit, by_bankruptcy), claims=(), bill=None)
    draft.tell(Ended(ranking))


def _withdraw_from_bill(draft: Draft, player: Colour) -> None:
    bill = draft.game.bill
    if isinstance(bill, Auction):
        if player not in (bill.debtor, bill.creditor):
            draft.change(bill=without_bids_of(bill, player))
            return
        draft.tell(AuctionVoided(bill.hotel))
        bill = bill.debt
    if bill and player == bill.debtor:
        # Rent once claimed is owed, so resigning does not dodge the roll for nights.
        debts.pay_off(draft, debts.roll_nights(draft, bill) if isinstance(bill, Stay) else bill)
    elif bill and player == bill.creditor:
        draft.change(bill=None)


def _leave(draft: Draft, player: Colour, reason: Departure) -> None:
    game = draft.game
    draft.change(
        players=tuple(other for other in game.players if other.colour != player),
        out=(*game.out, player),
        claims=tuple(
            claim
            for claim in game.claims
            if claim.player != player and not (isinstance(claim, RentClaim) and claim.guest == player)
        ),
    )
    draft.tell(PlayerLeft(player, reason))
    if len(draft.game.players) == 1:
        finish(draft)
