"""Why one move was better than another: the plainest difference between them, with its figures."""

from enum import StrEnum

from engine import actions
from engine.actions import Move
from engine.dice import PIPS, Face
from engine.game import Auction, Claim, Debt, Game, RentClaim, SalaryClaim
from engine.rules import drafting
from engine.rules.building import cost_on
from engine.rules.debts import rent_for
from engine.rules.entrances import open_squares
from engine.rules.prices import price


class Reason(StrEnum):
    """Each comment lists the reason's figures, in dollars. A rate is for one night."""

    SALARY = "salary"  # amount
    RENT = "rent"  # rate
    ENTRANCE = "entrance"  # rate
    SHUT_OUT = "shut-out"  # rate
    BETTER_SQUARE = "better-square"
    DOUBLE = "double"  # double, cash
    RESERVE = "reserve"  # cash_left, largest_bill
    SAVE = "save"  # saved
    WAIT = "wait"
    LAND = "land"  # top_rate
    TAKE_LAND = "take-land"  # top_rate
    HIGHER_RENT = "higher-rent"  # rate
    BUILD_TOWARDS = "build-towards"  # top_rate
    FREE_BUILDING = "free-building"  # saved
    KEEP_EARNER = "keep-earner"  # rate
    SELL_DEARER = "sell-dearer"  # worth, shortfall
    KEEP_HOTEL = "keep-hotel"  # top_rate
    WORTH_A_BID = "worth-a-bid"  # price, worth
    BID_TOO_HIGH = "bid-too-high"  # amount, cash_left
    SMALLER_BID = "smaller-bid"  # saved
    PICK = "pick"  # rate, cash_left


Explanation = tuple[Reason, dict[str, int]]


def explain(game: Game, made: Move | Claim, better: Move | None) -> Explanation:
    match made, better:
        case SalaryClaim(amount=amount), _:
            return Reason.SALARY, {"amount": amount}
        case RentClaim(rate=rate), _:
            return Reason.RENT, {"rate": rate}
        case actions.Bid(player, amount), actions.Pass():
            return Reason.BID_TOO_HIGH, {"amount": amount, "cash_left": game.cash(player) - amount}
        case actions.Bid(amount=amount), actions.Bid(amount=other) if other < amount:
            return Reason.SMALLER_BID, {"saved": amount - other}
        case actions.Sell(hotel=sold), actions.Sell(hotel=other):
            return _of_sale(game, sold, other)
    if isinstance(made, Move) and (overspent := _of_spending(game, made, better)):
        return overspent
    return _of_better(game, made, better)


def _of_sale(game: Game, sold: str, other: str) -> Explanation:
    lost, kept = game.hotel(sold), game.hotel(other)
    if game.rate(lost) * len(lost.entrances) > game.rate(kept) * len(kept.entrances):
        return Reason.KEEP_EARNER, {"rate": game.rate(lost)}
    if game.worth(kept) > game.worth(lost) and isinstance(debt := game.bill, Debt):
        return Reason.SELL_DEARER, {
            "worth": game.worth(kept),
            "shortfall": debt.amount - game.cash(debt.debtor),
        }
    return Reason.KEEP_HOTEL, {"top_rate": _top_rate(game, sold)}


def _of_spending(game: Game, made: Move, better: Move | None) -> Explanation | None:
    """The reason, if it is that the move cost too much."""
    cash, cost = game.cash(made.player), price(game, made)
    other_cost = price(game, better) if better else 0
    declines = better is None or isinstance(better, actions.EndTurn)
    if not declines and (other_cost >= cost or isinstance(made, actions.Pick)):
        return None
    if isinstance(made, actions.Build) and cost_on(Face.DOUBLE, other_cost) <= cash < cost_on(
        Face.DOUBLE, cost
    ):
        return Reason.DOUBLE, {"double": cost_on(Face.DOUBLE, cost), "cash": cash}
    rates = [game.rate(hotel) for hotel in game.hotels if hotel.entrances and hotel.owner != made.player]
    if cost and (largest_bill := rent_for(max(PIPS), max(rates, default=0))) > cash - cost:
        return Reason.RESERVE, {"cash_left": cash - cost, "largest_bill": largest_bill}
    if not cost:
        return Reason.WAIT, {}
    if declines or getattr(made, "hotel", None) == getattr(better, "hotel", None):
        return Reason.SAVE, {"saved": cost - other_cost}
    return None


def _of_better(game: Game, made: Move | Claim, better: Move | None) -> Explanation:
    match better, game.bill:
        case ((actions.BuyEntrance() | actions.TakeFreeEntrance()) as entrance, _):
            rate = game.rate(game.hotel(entrance.hotel))
            rivals = (hotel for hotel in game.hotels if hotel.owner != entrance.player)
            if any(entrance.space in open_squares(game, rival) for rival in rivals):
                return Reason.SHUT_OUT, {"rate": rate}
            if isinstance(made, type(entrance)) and made.hotel == entrance.hotel:
                return Reason.BETTER_SQUARE, {}
            return Reason.ENTRANCE, {"rate": rate}
        case actions.BuyLand(hotel=key), _:
            return Reason.TAKE_LAND if game.hotel(key).owner else Reason.LAND, {
                "top_rate": _top_rate(game, key)
            }
        case actions.Build(hotel=key, buildings=count), _:
            return _of_building(game, key, count)
        case actions.BuyFacilities(hotel=key), _:
            return _of_building(game, key, 1)
        case actions.TakeFreeBuilding(player, key), _:
            saved = price(game, actions.Build(player, key, 1))
            taken = (
                price(game, actions.Build(player, made.hotel, 1))
                if isinstance(made, actions.TakeFreeBuilding)
                else 0
            )
            return (Reason.FREE_BUILDING, {"saved": saved}) if saved > taken else _of_building(game, key, 1)
        case actions.Bid(amount=amount), Auction(hotel=key):
            return Reason.WORTH_A_BID, {"price": amount, "worth": game.worth(game.hotel(key))}
        case actions.Pick(player, key) as pick, _:
            cash_left = game.cash(player) - price(game, pick)
            return Reason.PICK, {"rate": game.rate(drafting.lot(game, key)), "cash_left": cash_left}
    raise AssertionError(f"{better} is advised but has no reason")


def _of_building(game: Game, key: str, stages: int) -> Explanation:
    hotel = game.hotel(key)
    if (rate := game.board.deed(key).rent(hotel.stage + stages)) > game.rate(hotel):
        return Reason.HIGHER_RENT, {"rate": rate}
    return Reason.BUILD_TOWARDS, {"top_rate": _top_rate(game, key)}


def _top_rate(game: Game, key: str) -> int:
    return game.board.deed(key).facilities.rent
