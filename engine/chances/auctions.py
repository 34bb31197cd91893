"""How an auction should end, if each bidder goes on for as long as winning the lot beats losing it."""

from bisect import bisect_left
from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from engine.chances.layout import SLOTS
from engine.chances.network import Chances
from engine.chances.outcomes import chances_at_rest
from engine.chances.searches import Search
from engine.dice import ScriptedDice
from engine.game import Auction, Colour, Game, Offer
from engine.rules import auction, turns
from engine.rules.transition import Transition

# The model is asked about this many prices for each bidder, and those between are interpolated.
PRICES_TRIED = 4
# No lot is expected to fetch more than this multiple of its worth, unless the bidding is already there.
DEAREST = 2


class Sales(NamedTuple):
    """The chances if one bidder takes the lot, at each of some rising prices."""

    prices: list[int]
    chances: list[Chances]

    def at(self, price: int) -> Chances:
        above = bisect_left(self.prices, price)
        if above == 0 or above == len(self.prices):
            return self.chances[min(above, len(self.prices) - 1)]
        share = (price - self.prices[above - 1]) / (self.prices[above] - self.prices[above - 1])
        pairs = zip(self.chances[above - 1], self.chances[above], strict=True)
        return [low + share * (high - low) for low, high in pairs]


class Forecast(NamedTuple):
    # None if the bank takes the lot.
    sale: Offer | None
    chances: Chances


class Market(NamedTuple):
    game: Game
    sales: dict[Colour, Sales]
    unsold: Chances

    def limit(self, bidder: Colour, passed: Collection[Colour] = ()) -> int:
        """The most that the bidder should pay, or 0 if the lot is better left."""
        slot, note = SLOTS[bidder], self.game.board.smallest_note
        rivals = [colour for colour in self.sales if colour != bidder and colour not in passed]
        rival = max(rivals, key=self.game.cash, default=None)
        limit, gain_at_limit = 0, 0.0
        for price, won in zip(*self.sales[bidder], strict=True):
            gain = won[slot] - (self.sales[rival].at(price) if rival else self.unsold)[slot]
            if gain < 0:
                share = gain_at_limit / (gain_at_limit - gain)
                return limit + int(share * (price - limit)) // note * note
            limit, gain_at_limit = price, gain
        return limit

    def forecast(self, highest: Offer | None, passed: Collection[Colour] = ()) -> Forecast:
        limits = {colour: self.limit(colour, passed) for colour in self.sales if colour not in passed}
        if highest:
            leader = max(highest.amount, limits.pop(highest.player))
            limits = {highest.player: leader} | {
                c: most for c, most in limits.items() if most > highest.amount
            }
        keenest = sorted((colour for colour in limits if limits[colour]), key=lambda colour: -limits[colour])
        if not keenest:
            return Forecast(None, self.unsold)
        buyer, *beaten = keenest
        price = max(
            self.sales[buyer].prices[0], highest.amount if highest else 0, *map(limits.__getitem__, beaten)
        )
        return Forecast(Offer(buyer, price), self.sales[buyer].at(price))


def market(game: Game, lot: Auction, bid: Offer | None = None) -> Search[Market]:
    """`bid` is one to be judged, which may be far above the prices that would be tried."""
    prices = _prices(game, lot)
    if bid and bid.amount > prices[bid.player][-1]:
        prices[bid.player].append(bid.amount)
    offers = [Offer(bidder, price) for bidder, tried in prices.items() for price in tried]
    judged = iter((yield from chances_at_rest([sold(game, lot, offer) for offer in (None, *offers)])))
    unsold = next(judged)
    return Market(
        game, {c: Sales(tried, list(islice(judged, len(tried)))) for c, tried in prices.items()}, unsold
    )


def sold(game: Game, lot: Auction, offer: Offer | None) -> Game:
    """The game once the lot has gone for this offer, or to the bank."""
    transition = Transition(game, ScriptedDice(()))
    transition.change(bill=Auction(lot.debt, lot.hotel, (offer,) if offer else (), passed=game.seats))
    turns.move_on(transition)
    return transition.game


def _prices(game: Game, lot: Auction) -> dict[Colour, list[int]]:
    note, lowest = game.board.smallest_note, auction.lowest_bid(game, lot)
    starts = dict.fromkeys(auction.bidders(game, lot), lowest)
    if lot.highest:
        starts[lot.highest.player] = lot.highest.amount
    # Nobody need pay more than the second richest has.
    runner_up = sorted([0, 0, *map(game.cash, starts)])[-2]
    dearest = min(runner_up + note, max(DEAREST * game.worth(game.hotel(lot.hotel)), lowest * 3 // 2))
    prices = {}
    for bidder, start in starts.items():
        notes = max(0, min(game.cash(bidder), dearest) - start) // note
        prices[bidder] = sorted(
            {start + notes * step // (PRICES_TRIED - 1) * note for step in range(PRICES_TRIED)}
        )
    return prices
