"""The strongest player: scores the position that each move leads to, with weights tuned by self-play."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import combinations
from random import Random

from msgspec.structs import replace

from engine import actions
from engine.actions import Bid, Move, Pass, Sell
from engine.dice import PLANNING_DIE
from engine.game import Auction, Colour, Debt, Game, Hotel, Step
from engine.players.routine import obvious_move
from engine.players.valuation import Appraiser
from engine.players.weights import Weights, tuned
from engine.rules import auction, building, drafting
from engine.rules.prices import price

# Each raise is at least this share of the limit, and this many dollars, so that an auction is soon over.
SHARE_OF_LIMIT_TO_RAISE = 0.2
SMALLEST_RAISE = 500
# Bounds the search for the hotels that would cover a debt.
MOST_LOTS_PLANNED = 3

FREE_OF_CHARGE = (actions.TakeFreeBuilding, actions.TakeFreeEntrance)
CARRYING_ON = (actions.Roll, actions.EndTurn)


def choose(game: Game, moves: Sequence[Move], generator: Random) -> Move | None:
    return best_move(game, moves, tuned().for_game(game))


def best_move(game: Game, moves: Sequence[Move], weights: Weights) -> Move | None:
    if move := obvious_move(moves):
        return move
    appraiser = Appraiser(game, moves[0].player, weights)
    if isinstance(game.bill, Debt):
        return _lot_to_sell(appraiser, game.bill)
    if isinstance(game.bill, Auction):
        return _bid(appraiser, game.bill)
    if game.is_drafting:
        return max(moves, key=lambda pick: _score(appraiser, pick, 0))
    carry_on = next((move for move in moves if isinstance(move, CARRYING_ON)), None)
    # Facilities can wait until the roll has shown whether the cash is needed.
    waits = actions.BuyFacilities if game.turn.step is Step.ROLL else ()
    options = [move for move in moves if move is not carry_on and not isinstance(move, waits)]
    if not options:
        return carry_on
    as_it_is = appraiser.score(game.cash(appraiser.me))
    scores: dict[Move, float] = {move: _score(appraiser, move, as_it_is) for move in options}
    worthwhile = [move for move in options if scores[move] > as_it_is or isinstance(move, FREE_OF_CHARGE)]
    # Entrances are cheap, and would be lost to a building that took the last of the cash.
    entrances: list[Move] = [move for move in worthwhile if isinstance(move, actions.BuyEntrance)]
    gifts: list[Move] = [move for move in worthwhile if isinstance(move, FREE_OF_CHARGE)]
    return max(entrances or gifts or worthwhile, key=scores.__getitem__, default=carry_on)


def bid_limit(game: Game, lot: Auction, me: Colour) -> int:
    """The most that this player would pay for the lot, as the bidding stands."""
    return _limit(Appraiser(game, me, tuned().for_game(game)), lot)


def _score(appraiser: Appraiser, move: Move, as_it_is: float) -> float:
    game = appraiser.game
    cash, cost = game.cash(move.player), price(game, move)
    match move:
        case actions.BuyEntrance() | actions.TakeFreeEntrance():
            hotel = game.hotel(move.hotel)
            return appraiser.score(cash - cost, replace(hotel, entrances=(*hotel.entrances, move.space)))
        case actions.Build():
            built = _raised(game.hotel(move.hotel), move.buildings)
            scores = {
                face: appraiser.score(cash - building.cost_on(face, cost), built)
                for face in dict.fromkeys(PLANNING_DIE)
                if building.permits(face)
            }
            return sum(scores.get(face, as_it_is) for face in PLANNING_DIE) / len(PLANNING_DIE)
        case actions.BuyFacilities() | actions.TakeFreeBuilding():
            return appraiser.score(cash - cost, _raised(game.hotel(move.hotel), 1))
        case actions.BuyLand():
            hotel = game.hotel(move.hotel)
            paid_to_rival = appraiser.weights.rivalry * cost if hotel.owner else 0
            return appraiser.score(cash - cost, replace(hotel, owner=move.player)) - paid_to_rival
        case actions.Pick():
            return appraiser.score(cash - cost, replace(drafting.lot(game, move.hotel), owner=move.player))
        case _:
            return as_it_is


def _raised(hotel: Hotel, stages: int) -> Hotel:
    return replace(hotel, stage=hotel.stage + stages)


def _lot_to_sell(appraiser: Appraiser, debt: Debt) -> Sell:
    """The dearest of the lots that would cover the debt and leave the best position."""
    game, me = appraiser.game, appraiser.me
    shortfall = debt.amount - game.cash(me)
    *others, buyer = sorted((p for p in game.players if p.colour != me), key=lambda player: player.cash)
    # The buyer need only top the next richest, and a lone bidder offers the land price.
    runner_up = others[-1].cash if others else 0
    fetches: dict[Hotel, int] = {}
    once_sold: dict[Hotel, Hotel] = {}
    for hotel in game.hotels_of(me):
        floor = auction.floor_price(game, hotel.key)
        fetches[hotel] = max(floor, min(runner_up, int(appraiser.weights.hammer * game.worth(hotel))))
        once_sold[hotel] = replace(hotel, owner=buyer.colour) if buyer.cash >= floor else Hotel(hotel.key)

    def cash_left(lots: Sequence[Hotel]) -> int:
        return sum(fetches[hotel] for hotel in lots) - shortfall

    sales = (lots for count in range(MOST_LOTS_PLANNED) for lots in combinations(fetches, count + 1))
    best = max(
        (lots for lots in sales if cash_left(lots) >= 0),
        key=lambda lots: appraiser.score(cash_left(lots), *(once_sold[hotel] for hotel in lots)),
        default=tuple(fetches),
    )
    return Sell(me, max(best, key=fetches.__getitem__).key)


def _bid(appraiser: Appraiser, lot: Auction) -> Bid | Pass:
    game, me = appraiser.game, appraiser.me
    lowest, limit = auction.lowest_bid(game, lot), _limit(appraiser, lot)
    if limit < lowest:
        return Pass(me)
    if not lot.highest:
        return Bid(me, lowest)
    raised = lot.highest.amount + max(SMALLEST_RAISE, int(SHARE_OF_LIMIT_TO_RAISE * limit))
    # Nobody can top a bid of all the cash that they have.
    unbeatable = max(game.cash(rival) for rival in _rival_bidders(game, lot, me))
    amount = min(raised, limit, unbeatable)
    return Bid(me, max(lowest, amount - amount % game.board.smallest_note))


def _rival_bidders(game: Game, lot: Auction, me: Colour) -> list[Colour]:
    leader = [lot.highest.player] if lot.highest else []
    return [colour for colour in (*leader, *auction.bidders(game, lot)) if colour != me]


def _limit(appraiser: Appraiser, lot: Auction) -> int:
    game, me = appraiser.game, appraiser.me
    hotel, cash, note = game.hotel(lot.hotel), game.cash(me), game.board.smallest_note
    refund = 0.0
    if lot.creditor == me:
        is_last_lot = len(game.hotels_of(lot.debtor)) == 1
        refund = 1.0 if is_last_lot else min(1.0, appraiser.weights.refund)

    def rent_paid(hammer_price: int) -> int:
        return int(refund * min(lot.debt.amount, game.cash(lot.debtor) + hammer_price))

    rival = max(_rival_bidders(game, lot, me), key=game.cash, default=None)
    standing = lot.highest.amount if lot.highest else auction.floor_price(game, hotel.key)
    lost, won = replace(hotel, owner=rival) if rival else Hotel(hotel.key), replace(hotel, owner=me)
    if_lost = appraiser.score(cash + rent_paid(standing), lost)

    def is_too_dear(amount: int) -> bool:
        return appraiser.score(cash - amount + rent_paid(amount), won) < if_lost

    return note * bisect_left(range(note, cash + 1, note), True, key=is_too_dear)
