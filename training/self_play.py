"""Games of the expert against itself. To save time, an auction goes straight to its forecast end."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.actions import BuyLand, Move, Roll, RollNights
from engine.chances.auctions import market, sold
from engine.chances.choices import Option
from engine.chances.outcomes import money_claimed
from engine.chances.searches import Search
from engine.dice import Dice, RandomDice
from engine.game import Auction, Colour, Game, Offer, Stay
from engine.house_rules import CLASSIC, QUICK, HouseRules
from engine.legal import ways_to_play_on
from engine.play import apply
from engine.players import expert
from engine.rules.opening import new_game

# A longer game is cut short, and the model's own estimate stands in for its result.
MOST_TURNS = 400
# How often a purchase, and a sale or an auction, goes some other way than the best.
EXPLORATION, AUCTION_EXPLORATION = 0.07, 0.15
# Land shapes a whole game, so the model needs many games with less of it, and with more.
LAND_EXPLORATION = 0.35


class Episode(NamedTuple):
    # The positions that the model is asked about in play. The last may be the end.
    positions: list[Game]
    # After each position, the chances that exploring gave up: adding them back gives those of the best play.
    given_up: list[list[float]]


def some_table(generator: Random, sizes: Sequence[int]) -> tuple[list[Colour], HouseRules]:
    """Mostly Classic and Quick, and otherwise any mixture of the house rules that change the chances."""
    seats = list(Colour)[: generator.choice(sizes)]
    mixed = HouseRules(
        half_price_buyout=generator.random() < 0.4,
        starting_cash=generator.choice([None, None, 6_000, 15_000, 20_000, 25_000, 25_000, 50_000]),
        round_limit=generator.choice([None, None, generator.randint(3, 15), generator.randint(9, 40)]),
        draft=generator.random() < 0.3,
        first_bankruptcy_ends=generator.random() < 0.4,
    )
    return seats, generator.choices([CLASSIC, QUICK, mixed], [45, 35, 20])[0]


def episode(
    seed: str, exploration: float = 1, sizes: Sequence[int] = (2, 3, 4), only: HouseRules | None = None
) -> Search[Episode]:
    generator = Random(f"training {seed}")
    dice = RandomDice(generator)
    seats, rules = some_table(generator, sizes)
    game, _ = new_game(seats, dice, rules=only or rules)
    played = Episode([], [])

    def note(position: Game) -> None:
        played.positions.append(position)
        played.given_up.append([0.0] * len(Colour))

    def give_up(best: Sequence[float], taken: Sequence[float]) -> None:
        if played.given_up:
            played.given_up[-1] = [
                sum_ + b - t for sum_, b, t in zip(played.given_up[-1], best, taken, strict=True)
            ]

    while not (game := stays_paid(game, dice)).ending and game.turn.number < MOST_TURNS:
        if type(lot := game.bill) is Auction:
            bidding = yield from market(game, lot)
            sale, chances = bidding.forecast(lot.highest)
            if generator.random() < AUCTION_EXPLORATION * exploration:
                buyer = generator.choice(list(bidding.sales))
                sale = Offer(buyer, generator.choice(bidding.sales[buyer].prices))
                give_up(chances, bidding.sales[buyer].at(sale.amount))
            game = sold(game, lot, sale)
            continue
        if game.bill or game.is_drafting:
            note(game)
        move, options = yield from next_move(game)
        rate = AUCTION_EXPLORATION if game.bill or game.is_drafting else EXPLORATION
        if any(type(option.move) is BuyLand for option in options):
            rate = LAND_EXPLORATION
        if options and generator.random() < rate * exploration and (other := generator.choice(options)).move:
            give_up(options[0].chances, other.chances)
            move = other.move
        if type(move) is Roll:
            note(game)
        game = apply(game, move, dice)[0]
    if game.ending:
        note(game)
    return played


def stays_paid(game: Game, dice: Dice) -> Game:
    while type(stay := (game := money_claimed(game)).bill) is Stay:
        game = apply(game, RollNights(stay.debtor), dice)[0]
    return game


def next_move(game: Game) -> Search[tuple[Move, list[Option]]]:
    """The expert's move, and its options if it had any. All money has been claimed, and no lot is open."""
    awaited = game.bill.debtor if game.bill else game.turn.player
    if game.claims and not game.bill and (claimant := game.claims[0].player) != awaited:
        entrances = ways_to_play_on(game, claimant)
        if entrances and (move := (options := (yield from expert.ranked_options(game, entrances)))[0].move):
            return move, options
    moves = ways_to_play_on(game, awaited)
    if len(moves) == 1:
        return moves[0], []
    options = yield from expert.ranked_options(game, moves)
    return options[0].move or moves[-1], options
