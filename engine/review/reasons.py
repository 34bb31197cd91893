"""Why one move is better than another. A reason counts only if most of the gap goes when it is taken away."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from math import log
from typing import NamedTuple

from engine import actions
from engine.actions import Move
from engine.dice import Face
from engine.game import Claim, Colour, Game, RentClaim, SalaryClaim
from engine.review import measures, what_if
from engine.review.futures import Futures, altered, chance_in, expected, on_face
from engine.rules.entrances import open_squares
from engine.rules.prices import price

# Most of the gap has gone if no more than this share of it is left.
LEFT_OF_GAP = 0.45
# A smaller gap is within the model's noise, and has no reason.
SMALLEST_GAP = 0.001
# Smaller differences are not worth a sentence.
SMALLEST_SUM, SMALLEST_RISK = 50, 0.05


class Reason(StrEnum):
    """Each comment lists the reason's figures. Risks and chances are in percent, and the rest in dollars."""

    SALARY = "salary"  # amount
    UNCLAIMED_RENT = "unclaimed-rent"  # rate
    DOUBLE = "double"  # double, cash
    GAMBLE = "gamble"  # chance_if_free
    NO_GAMBLE = "no-gamble"  # chance_if_double
    COVERS_DEBT = "covers-debt"  # shortfall
    FORCED_SALE = "forced-sale"  # risk, other_risk
    SHUT_OUT = "shut-out"  # hotel, space
    KEEPS_SQUARE = "keeps-square"  # hotel, space
    DENIES_HOTEL = "denies-hotel"  # hotel
    CARS_NEAR = "cars-near"  # amount
    WORTH = "worth"  # amount
    RENT = "rent"  # amount
    PROSPECT = "prospect"  # hotel, top_rate
    PRICE = "price"  # amount


Figures = dict[str, int | str]


class Pair(NamedTuple):
    """Two ways on from one position, and where each leads."""

    game: Game
    player: Colour
    better: Move | None
    other: Move | Claim | None
    if_better: Futures
    if_other: Futures

    def more(self, measure: Callable[[Game, Colour], float]) -> float:
        """How much more the better move has, at the deed's price."""
        better, other = (
            expected(on_face(futures, Face.APPROVED), lambda game: measure(game, self.player))
            for futures in (self.if_better, self.if_other)
        )
        return better - other

    def both(self, change: Callable[[Game], Game]) -> tuple[Futures, Futures]:
        return altered(self.if_better, change), altered(self.if_other, change)

    def made_up(self, change: Callable[[Game], Game]) -> tuple[Futures, Futures]:
        return self.if_better, altered(self.if_other, change)


class Suspect(NamedTuple):
    reason: Reason
    figures: Figures
    # Where the better move and the other would lead without it.
    without: tuple[Futures, Futures]


def explain(pair: Pair) -> tuple[Reason | None, Figures]:
    """The narrowest reason that passes the test, if any does."""
    match pair.other:
        case SalaryClaim(amount=amount):
            return Reason.SALARY, {"amount": amount}
        case RentClaim(rate=rate):
            return Reason.UNCLAIMED_RENT, {"rate": rate}
    gaps = _gaps(pair.if_better, pair.if_other, pair.player)
    if gaps[0] < SMALLEST_GAP:
        return None, {}
    for suspects in (_die, _debt, _squares, _denial, _cars, _money, _prospect, _price):
        for reason, figures, without in suspects(pair):
            left = _gaps(*without, pair.player)
            if all(now <= LEFT_OF_GAP * before for now, before in zip(left, gaps, strict=True)):
                return reason, figures
    return None, {}


def _gaps(better: Futures, other: Futures, player: Colour) -> tuple[float, float]:
    """In chance and in log odds, since any change that all but settles the game narrows the first."""
    high, low = chance_in(better, player), chance_in(other, player)
    return high - low, _log_odds(high) - _log_odds(low)


def _log_odds(chance: float) -> float:
    return log((chance + 0.001) / (1.001 - chance))


def dollars(amount: float) -> int:
    """An estimate, rounded so that it does not look exact."""
    return 10 * round(amount / 10)


def percent(share: float) -> int:
    return round(100 * share)


def _die(pair: Pair) -> Iterator[Suspect]:
    game, me = pair.game, pair.player
    stake, other_stake = (
        price(game, way) if isinstance(way, actions.Build) else 0 for way in (pair.better, pair.other)
    )
    if stake == other_stake:
        return
    ways = pair.if_better, pair.if_other
    steady = (
        what_if.approved(ways[0], Face.DOUBLE, Face.FREE),
        what_if.approved(ways[1], Face.DOUBLE, Face.FREE),
    )
    if stake > other_stake:
        free = chance_in(on_face(pair.if_better, Face.FREE), me)
        yield Suspect(Reason.GAMBLE, {"chance_if_free": percent(free)}, steady)
        return
    if 2 * stake <= (cash := game.cash(me)) < 2 * other_stake:
        undoubled = what_if.approved(ways[0], Face.DOUBLE), what_if.approved(ways[1], Face.DOUBLE)
        if all(measures.cash(future.game, me) < 0 for future in on_face(pair.if_other, Face.DOUBLE)):
            yield Suspect(Reason.DOUBLE, {"double": 2 * other_stake, "cash": cash}, undoubled)
    doubled = chance_in(on_face(pair.if_other, Face.DOUBLE), me)
    yield Suspect(Reason.NO_GAMBLE, {"chance_if_double": percent(doubled)}, steady)


def _debt(pair: Pair) -> Iterator[Suspect]:
    me = pair.player
    left, other_left = (
        expected(on_face(futures, Face.APPROVED), lambda game: measures.cash(game, me))
        for futures in (pair.if_better, pair.if_other)
    )
    if isinstance(pair.other, actions.Sell) and other_left < 0 <= left:
        short = round(-other_left)
        yield Suspect(Reason.COVERS_DEBT, {"shortfall": short}, pair.made_up(what_if.given(me, short)))
    risk, other_risk = (
        expected(futures, lambda game: measures.risk_of_sale(game, me))
        for futures in (pair.if_better, pair.if_other)
    )
    if other_risk - risk >= SMALLEST_RISK:
        figures: Figures = {"risk": percent(risk), "other_risk": percent(other_risk)}
        yield Suspect(Reason.FORCED_SALE, figures, pair.both(what_if.road_cleared(me, other_left)))


def _squares(pair: Pair) -> Iterator[Suspect]:
    """An entrance takes its space from the hotel opposite, which may be a rival's or the player's own."""
    game = pair.game
    for way, reason in ((pair.better, Reason.SHUT_OUT), (pair.other, Reason.KEEPS_SQUARE)):
        if not isinstance(way, actions.BuyEntrance | actions.TakeFreeEntrance):
            continue
        for side in game.board.space(way.space).sides:
            hotel = game.hotel(side.hotel)
            is_own = hotel.owner == pair.player
            if side.square and hotel.owner and hotel.key != way.hotel and is_own == (way is pair.other):
                figures: Figures = {"hotel": hotel.key, "space": way.space}
                yield Suspect(reason, figures, pair.both(what_if.no_square(game.board, hotel.key, way.space)))


def _denial(pair: Pair) -> Iterator[Suspect]:
    if not isinstance(pair.better, actions.BuyLand | actions.Bid):
        return
    for won, lost in zip(pair.if_better[0].game.hotels, pair.if_other[0].game.hotels, strict=True):
        if won.owner == pair.player and lost.owner not in (None, pair.player):
            yield Suspect(Reason.DENIES_HOTEL, {"hotel": won.key}, pair.made_up(what_if.refunded(won.key)))


def _cars(pair: Pair) -> Iterator[Suspect]:
    soon = pair.more(lambda game, me: measures.rent_earned(game, me, what_if.TURNS_NEAR))
    is_entrance = isinstance(pair.better, actions.BuyEntrance | actions.TakeFreeEntrance)
    if is_entrance and soon >= SMALLEST_SUM:
        elsewhere = what_if.cars_anywhere(pair.if_better, pair.player)
        without = elsewhere, what_if.cars_anywhere(pair.if_other, pair.player)
        yield Suspect(Reason.CARS_NEAR, {"amount": dollars(soon)}, without)


def _money(pair: Pair) -> Iterator[Suspect]:
    """The larger sum is tried first. It is taken away by giving it to the other move too."""
    me, worth, rent = pair.player, pair.more(measures.net_worth), pair.more(measures.rent_earned)
    sums = (worth, Reason.WORTH, what_if.given), (rent, Reason.RENT, what_if.paid_by_rivals)
    for amount, reason, pay in sorted(sums, key=lambda found: -found[0]):
        if amount >= SMALLEST_SUM:
            yield Suspect(reason, {"amount": dollars(amount)}, pair.made_up(pay(me, round(amount))))


def _prospect(pair: Pair) -> Iterator[Suspect]:
    """A hotel that the better move gains or adds to, and that has more to earn than it does yet."""
    game, other = (on_face(futures, Face.APPROVED)[0].game for futures in (pair.if_better, pair.if_other))
    for hotel in game.hotels_of(pair.player):
        deed, otherwise = game.board.deed(hotel.key), other.hotel(hotel.key)
        is_gain = otherwise.owner != pair.player or game.worth(hotel) > game.worth(otherwise)
        can_grow = hotel.stage < len(deed.stages) or open_squares(game, hotel)
        if is_gain and can_grow and measures.turns_ahead(game, pair.player):
            figures: Figures = {"hotel": hotel.key, "top_rate": deed.facilities.rent}
            yield Suspect(Reason.PROSPECT, figures, pair.both(what_if.never_grows(game.board, hotel)))


def _price(pair: Pair) -> Iterator[Suspect]:
    kept = pair.more(measures.cash)
    if kept >= SMALLEST_SUM:
        refund = what_if.given(pair.player, round(kept))
        yield Suspect(Reason.PRICE, {"amount": dollars(kept)}, pair.made_up(refund))
