"""The positions that a move can lead to, once its die is thrown, its rent paid and its lot sold."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Bid, EndTurn, Move, Pass, Roll
from engine.chances.auctions import market, sold
from engine.chances.layout import SLOTS
from engine.chances.network import judge
from engine.chances.outcomes import after, at_rest, faces_of
from engine.chances.searches import run
from engine.dice import Face, ScriptedDice
from engine.game import Auction, Claim, Colour, Game, Offer
from engine.rules import auction, ending
from engine.rules.transition import Transition


class Sale(Struct, frozen=True):
    # None is the bank.
    buyer: Colour | None
    price: int


class Future(NamedTuple):
    likelihood: float
    game: Game
    # A move that throws no planning die goes ahead at its price, as if approved.
    face: Face
    sale: Sale | None = None


Futures = Sequence[Future]


def futures_of(game: Game, way: Move | Claim | None) -> Futures:
    """`None` buys nothing, and a claim is one that is let go."""
    if isinstance(way, Claim):
        return _rested(replace(game, claims=tuple(claim for claim in game.claims if claim != way)))
    if way is None or isinstance(way, EndTurn | Roll):
        return _rested(game)
    if isinstance(lot := game.bill, Auction) and isinstance(way, Bid | Pass):
        return _auctioned(game, lot, way)
    if faces := [face for face in faces_of(way) if isinstance(face, Face)]:
        return [
            future
            for face in Face
            for future in _rested(after(game, way, face), faces.count(face) / len(faces), face)
        ]
    game = after(game, way)
    return _auctioned(game, lot, None) if isinstance(lot := game.bill, Auction) else _rested(game)


def _auctioned(game: Game, lot: Auction, reply: Bid | Pass | None) -> Futures:
    bid = Offer(reply.player, reply.amount) if isinstance(reply, Bid) else None
    passed = [reply.player] if isinstance(reply, Pass) else []
    offer = run(market(game, lot, bid)).forecast(bid or lot.highest, passed).sale
    sale = Sale(offer.player, offer.amount) if offer else Sale(None, auction.floor_price(game, lot.hotel))
    return [future._replace(sale=sale) for future in _rested(sold(game, lot, offer))]


def _rested(game: Game, likelihood: float = 1, face: Face = Face.APPROVED) -> Futures:
    games = at_rest(game)
    return [Future(likelihood / len(games), rested, face) for rested in games]


def on_face(futures: Futures, face: Face) -> Futures:
    """What follows if the planning die shows this face."""
    found = [future for future in futures if future.face is face]
    total = sum(future.likelihood for future in found)
    return [future._replace(likelihood=future.likelihood / total) for future in found]


def expected(futures: Futures, measure: Callable[[Game], float]) -> float:
    return sum(future.likelihood * measure(future.game) for future in futures)


def chance_in(futures: Futures, player: Colour) -> float:
    judged = judge([future.game for future in futures])
    return sum(f.likelihood * chances[SLOTS[player]] for f, chances in zip(futures, judged, strict=True))


def altered(futures: Futures, change: Callable[[Game], Game]) -> Futures:
    return [future._replace(game=_counted_again(change(future.game))) for future in futures]


def _counted_again(game: Game) -> Game:
    if not game.ending:
        return game
    ending.finish(transition := Transition(game, ScriptedDice(())))
    return transition.game
