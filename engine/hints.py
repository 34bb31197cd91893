"""A one-line reason for a move that is advised, with its figures."""

from enum import StrEnum

from msgspec import Struct

from engine import actions
from engine.actions import Move
from engine.game import Auction, Debt, Game, RentClaim, SalaryClaim, Stay
from engine.odds import roll_odds
from engine.players import hard
from engine.rules import drafting
from engine.rules.auction import floor_price, lowest_bid
from engine.rules.entrances import open_squares
from engine.rules.prices import price


class Reason(StrEnum):
    """Each comment lists the reason's figures. All are dollars but `entrances`; a rate is for one night."""

    PICK = "pick"  # price, rate, entrances, cash_left
    ROLL = "roll"
    ROLL_NIGHTS = "roll-nights"  # rate
    CLAIM_SALARY = "claim-salary"  # amount
    CLAIM_RENT = "claim-rent"  # rate
    BUY_LAND = "buy-land"  # price, top_rate
    TAKE_LAND = "take-land"  # price, top_rate
    BUILD = "build"  # price, rate, cash_left
    BUILD_TOWARDS = "build-towards"  # price, top_rate, cash_left
    FREE_BUILDING = "free-building"  # saved, rate
    FACILITIES = "facilities"  # price, rate, cash_left
    ENTRANCE = "entrance"  # price, rate
    SHUT_OUT = "shut-out"  # price, rate, rival_rate
    KEEP_RESERVE = "keep-reserve"  # cash, largest_bill
    SAVE_CASH = "save-cash"  # cash
    SELL = "sell"  # shortfall, floor, rate, entrances
    BID = "bid"  # amount, limit
    PASS = "pass"  # lowest, limit


class Hint(Struct, frozen=True):
    move: Move
    reason: Reason
    figures: dict[str, int]


def hint_for(game: Game, move: Move) -> Hint | None:
    """The reason for a bid or a pass is `hard`'s price for the hotel. None if that speaks against it."""
    hint = _explain(game, move)
    match hint.reason, hint.figures:
        case Reason.BID, {"amount": amount, "limit": limit} if amount > limit:
            return None
        case Reason.PASS, {"lowest": lowest, "limit": limit} if lowest <= limit:
            return None
    return hint


def _explain(game: Game, move: Move) -> Hint:
    me, cost = move.player, price(game, move)
    cash = game.cash(me)

    def because(reason: Reason, **figures: int) -> Hint:
        return Hint(move, reason, figures)

    match move, game.bill:
        case actions.Pick(hotel=key), _:
            hotel = drafting.lot(game, key)
            return because(
                Reason.PICK,
                price=cost,
                rate=game.rate(hotel),
                entrances=len(hotel.entrances),
                cash_left=cash - cost,
            )
        case actions.Roll(), _:
            return because(Reason.ROLL)
        case actions.RollNights(), Stay(claim):
            return because(Reason.ROLL_NIGHTS, rate=claim.rate)
        case actions.ClaimSalary(turn=turn), _:
            salary = next(c for c in game.claims if isinstance(c, SalaryClaim) and c.turn == turn)
            return because(Reason.CLAIM_SALARY, amount=salary.amount)
        case actions.ClaimRent(turn=turn), _:
            rent = next(c for c in game.claims if isinstance(c, RentClaim) and c.turn == turn)
            return because(Reason.CLAIM_RENT, rate=rent.rate)
        case actions.BuyLand(hotel=key), _:
            reason = Reason.TAKE_LAND if game.hotel(key).owner else Reason.BUY_LAND
            return because(reason, price=cost, top_rate=_top_rate(game, key))
        case actions.Build(hotel=key, buildings=count), _:
            if (rate := _rate_after(game, key, count)) > _rate_after(game, key, 0):
                return because(Reason.BUILD, price=cost, rate=rate, cash_left=cash - cost)
            return because(
                Reason.BUILD_TOWARDS, price=cost, top_rate=_top_rate(game, key), cash_left=cash - cost
            )
        case actions.TakeFreeBuilding(hotel=key), _:
            saved = price(game, actions.Build(me, key, 1))
            return because(Reason.FREE_BUILDING, saved=saved, rate=_rate_after(game, key, 1))
        case actions.BuyFacilities(hotel=key), _:
            return because(
                Reason.FACILITIES, price=cost, rate=_rate_after(game, key, 1), cash_left=cash - cost
            )
        case ((actions.BuyEntrance() | actions.TakeFreeEntrance()) as entrance, _):
            rate = _rate_after(game, entrance.hotel, 0)
            for rival in game.hotels:
                if rival.owner != me and entrance.space in open_squares(game, rival):
                    return because(Reason.SHUT_OUT, price=cost, rate=rate, rival_rate=game.rate(rival))
            return because(Reason.ENTRANCE, price=cost, rate=rate)
        case actions.EndTurn(), _:
            if largest_bill := roll_odds(game, me).largest_bill:
                return because(Reason.KEEP_RESERVE, cash=cash, largest_bill=largest_bill)
            return because(Reason.SAVE_CASH, cash=cash)
        case actions.Sell(hotel=key), Debt(amount=owed):
            return because(
                Reason.SELL,
                shortfall=owed - cash,
                floor=floor_price(game, key),
                rate=_rate_after(game, key, 0),
                entrances=len(game.hotel(key).entrances),
            )
        case actions.Bid(), Auction() as lot:
            return because(Reason.BID, amount=cost, limit=hard.bid_limit(game, lot, me))
        case actions.Pass(), Auction() as lot:
            return because(Reason.PASS, lowest=lowest_bid(game, lot), limit=hard.bid_limit(game, lot, me))
        case _:
            raise AssertionError(f"{move} is advised but has no reason")


def _rate_after(game: Game, key: str, stages: int) -> int:
    return game.board.deed(key).rent(game.hotel(key).stage + stages)


def _top_rate(game: Game, key: str) -> int:
    return game.board.deed(key).facilities.rent
