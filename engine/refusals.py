"""Why an action is not legal. This only explains: `legal_actions` decides."""

from enum import StrEnum

from engine.actions import (
    Action,
    Bid,
    BuyEntrance,
    BuyFacilities,
    ClaimRent,
    ClaimSalary,
    Move,
    Pass,
    Pick,
    Roll,
    RollNights,
    Sell,
    Stop,
    TakeFreeEntrance,
)
from engine.game import Auction, Debt, EntrancesClaim, Game, RentClaim, SalaryClaim, Stay, Step
from engine.legal import moves_at_any_price
from engine.rules.auction import lowest_bid
from engine.rules.claims import Claiming, must_wait
from engine.rules.prices import price

CLAIM_USED_BY = {ClaimSalary: SalaryClaim, ClaimRent: RentClaim, BuyEntrance: EntrancesClaim}


class Why(StrEnum):
    GAME_OVER = "game-over"
    NOT_IN_GAME = "not-in-game"
    NOT_YOUR_TURN = "not-your-turn"
    PICK_FIRST = "pick-first"
    NOT_PICKABLE = "not-pickable"
    NO_PICKS = "no-picks"
    ROLL_FIRST = "roll-first"
    ALREADY_ROLLED = "already-rolled"
    NOT_ON_OFFER = "not-on-offer"
    NOT_ENOUGH_CASH = "not-enough-cash"
    SQUARE_NOT_OPEN = "square-not-open"
    FACILITIES_NOT_READY = "facilities-not-ready"
    CLAIM_CLOSED = "claim-closed"
    NOT_YOUR_CLAIM = "not-your-claim"
    BILL_COMES_FIRST = "bill-comes-first"
    NO_SUCH_BILL = "no-such-bill"
    NOT_YOUR_BILL = "not-your-bill"
    NOT_YOUR_HOTEL = "not-your-hotel"
    NO_AUCTION = "no-auction"
    YOUR_OWN_LOT = "your-own-lot"
    ALREADY_PASSED = "already-passed"
    ALREADY_HIGHEST = "already-highest"
    PRICED_OUT = "priced-out"
    BID_TOO_LOW = "bid-too-low"
    BID_NOT_IN_NOTES = "bid-not-in-notes"


class IllegalAction(Exception):
    def __init__(self, why: Why, **details: int | str) -> None:
        super().__init__(why)
        self.why = why
        self.details = details


def refusal(game: Game, action: Action) -> IllegalAction:
    if game.ending or isinstance(action, Stop):
        return IllegalAction(Why.GAME_OVER)
    if not game.is_playing(action.player):
        return IllegalAction(Why.NOT_IN_GAME)
    if action in moves_at_any_price(game, action.player):
        return _too_dear(game, action)
    match action:
        case ClaimSalary() | ClaimRent() | BuyEntrance():
            return _of_claim(game, action)
        case RollNights() | Sell():
            return _of_bill(game, action)
        case Pick() if not game.is_drafting:
            return IllegalAction(Why.NO_PICKS)
        case Bid() | Pass():
            return _of_bid(game, action)
        case _:
            return _of_turn(game, action)


def _too_dear(game: Game, move: Move) -> IllegalAction:
    return IllegalAction(Why.NOT_ENOUGH_CASH, price=price(game, move), cash=game.cash(move.player))


def _of_claim(game: Game, move: Claiming) -> IllegalAction:
    for claim in game.claims:
        if isinstance(claim, CLAIM_USED_BY[type(move)]) and claim.turn == move.turn:
            if claim.player != move.player:
                return IllegalAction(Why.NOT_YOUR_CLAIM, player=claim.player)
            if game.bill and must_wait(game, claim):
                return IllegalAction(Why.BILL_COMES_FIRST, player=game.bill.debtor)
            if isinstance(claim, EntrancesClaim) and isinstance(move, BuyEntrance):
                return IllegalAction(Why.SQUARE_NOT_OPEN if move.hotel in claim.hotels else Why.CLAIM_CLOSED)
    return IllegalAction(Why.CLAIM_CLOSED)


def _of_bill(game: Game, move: RollNights | Sell) -> IllegalAction:
    bill = game.bill
    if bill is None or not isinstance(bill, Stay if isinstance(move, RollNights) else Debt):
        return IllegalAction(Why.NO_SUCH_BILL)
    if bill.debtor != move.player:
        return IllegalAction(Why.NOT_YOUR_BILL, player=bill.debtor)
    return IllegalAction(Why.NOT_YOUR_HOTEL)


def _of_bid(game: Game, move: Bid | Pass) -> IllegalAction:
    auction = game.bill
    if not isinstance(auction, Auction):
        return IllegalAction(Why.NO_AUCTION)
    lowest, cash = lowest_bid(game, auction), game.cash(move.player)
    if auction.debtor == move.player:
        return IllegalAction(Why.YOUR_OWN_LOT)
    if move.player in auction.passed:
        return IllegalAction(Why.ALREADY_PASSED)
    if auction.highest and auction.highest.player == move.player:
        return IllegalAction(Why.ALREADY_HIGHEST)
    if isinstance(move, Pass) or cash < lowest:
        return IllegalAction(Why.PRICED_OUT, lowest=lowest, cash=cash)
    if move.amount < lowest:
        return IllegalAction(Why.BID_TOO_LOW, lowest=lowest)
    if move.amount > cash:
        return _too_dear(game, move)
    return IllegalAction(Why.BID_NOT_IN_NOTES, note=game.board.smallest_note)


def _of_turn(game: Game, move: Move) -> IllegalAction:
    if game.bill:
        return IllegalAction(Why.BILL_COMES_FIRST, player=game.bill.debtor)
    if game.turn.player != move.player:
        return IllegalAction(Why.NOT_YOUR_TURN, player=game.turn.player)
    if game.is_drafting:
        return IllegalAction(Why.NOT_PICKABLE if isinstance(move, Pick) else Why.PICK_FIRST)
    if isinstance(move, Roll):
        return IllegalAction(Why.ALREADY_ROLLED)
    if isinstance(move, BuyFacilities):
        return IllegalAction(Why.FACILITIES_NOT_READY)
    if game.turn.step is Step.ROLL:
        return IllegalAction(Why.ROLL_FIRST)
    if isinstance(move, TakeFreeEntrance) and game.turn.step is Step.OFFER:
        return IllegalAction(Why.SQUARE_NOT_OPEN)
    return IllegalAction(Why.NOT_ON_OFFER)
