"""A second opinion on a reason. It shares the rules and the model with `engine.review`, and nothing else.

Rent and risk come from driving the cars with real dice, bumps and sixes.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from engine.actions import Bid, Build, EndTurn, Move, Pass, Roll
from engine.board import Board
from engine.chances.auctions import market, sold
from engine.chances.layout import SLOTS
from engine.chances.network import trained
from engine.chances.outcomes import at_rest
from engine.chances.searches import run
from engine.dice import PLANNING_DIE, Face, ScriptedDice
from engine.game import Auction, Colour, Debt, Game, Hotel, Offer, Step
from engine.goal import rounds_left
from engine.play import apply
from engine.rules.auction import floor_price

DRIVES, ROUNDS = 40_000, 10
# A forecast is true if it is within this share and this many dollars, or this many points, of the drives'.
SHARE_OFF, DOLLARS_OFF, POINTS_OFF = 0.2, 100, 7
NIGHTS = np.random.default_rng(1).integers(1, 7, (3, DRIVES))

Results = Mapping[Face, list[Game]]
Change = Callable[[Game], Game]


class Case(NamedTuple):
    game: Game
    me: Colour
    better: Results
    other: Results


def results(game: Game, move: Move | None) -> Results:
    """For each face of the planning die, the equally likely positions that follow."""
    if isinstance(move, Build):
        return {face: at_rest(apply(game, move, ScriptedDice([face]))[0]) for face in Face}
    game = _made(game, move)
    if isinstance(lot := game.bill, Auction):
        game = sold(game, lot, _winning_bid(game, lot, move))
    return dict.fromkeys(Face, at_rest(game))


def _made(game: Game, move: Move | None) -> Game:
    is_made = move and not isinstance(move, EndTurn | Roll | Bid | Pass | Build)
    return apply(game, move, ScriptedDice([]))[0] if move and is_made else game


def _winning_bid(game: Game, lot: Auction, move: Move | None) -> Offer | None:
    offer = Offer(move.player, move.amount) if isinstance(move, Bid) else None
    out = [move.player] if isinstance(move, Pass) else []
    return run(market(game, lot, offer)).forecast(offer or lot.highest, out).sale


def sale(game: Game, move: Move | None) -> tuple[Colour | None, int] | None:
    """The buyer and the price to expect, if there is an auction."""
    game = _made(game, move)
    if not isinstance(lot := game.bill, Auction):
        return None
    bid = _winning_bid(game, lot, move)
    return (bid.player, bid.amount) if bid else (None, floor_price(game, lot.hotel))


def is_standing(game: Game, me: Colour, rounds: int, lead: int) -> bool:
    rivals = (worth(game, player.colour) for player in game.players if player.colour != me)
    return rounds == rounds_left(game) and lead == worth(game, me) - max(rivals)


def mean(found: Results, figure: Callable[[Game], float], *faces: Face) -> float:
    by_face = {face: sum(map(figure, found[face])) / len(found[face]) for face in set(faces)}
    return sum(by_face[face] for face in faces) / len(faces)


def chance(found: Results, me: Colour, *faces: Face, change: Change = lambda game: game) -> float:
    def of(game: Game) -> float:
        game = change(game)
        if game.ending:
            order = game.seats_from(game.first)
            top = max(game.players, key=lambda p: (game.net_worth(p.colour), p.cash, order.index(p.colour)))
            return top.colour == me
        return trained().judge([game])[0][SLOTS[me]]

    return mean(found, of, *(faces or PLANNING_DIE))


class Drives(NamedTuple):
    """One car's."""

    # Turns × spaces: how often it stopped there in that turn, on average.
    stops: NDArray[Any]
    # Rolls × drives: where its first three rolls stopped. It is 0 if it had no such roll.
    first_three: NDArray[Any]


@lru_cache(maxsize=8)
def _drives(lap: int, cars: tuple[int, ...], turns: tuple[int, ...]) -> list[Drives]:
    generator, places = np.random.default_rng(0), np.repeat(np.array([cars], np.int16).T, DRIVES, axis=1)
    found = [Drives(np.zeros((ROUNDS, lap + 1)), np.zeros((3, DRIVES), int)) for _ in cars]
    rolls = np.zeros_like(places)
    for turn in range(max(turns)):
        for car in (car for car in range(len(cars)) if turn < turns[car]):
            rolling = np.arange(DRIVES)
            while len(rolling):
                pips, others = generator.integers(1, 7, len(rolling), np.int16), places.take(rolling, 1)
                stop = (others[car] + pips - 1) % lap + 1
                while (is_taken := (others == stop).any(0)).any():
                    stop[is_taken] = stop[is_taken] % lap + 1
                places[car][rolling] = stop
                found[car].stops[turn] += np.bincount(stop, minlength=lap + 1) / DRIVES
                if turn < 3:
                    is_early = rolls[car, rolling] < 3
                    found[car].first_three[rolls[car, rolling[is_early]], rolling[is_early]] = stop[is_early]
                    rolls[car, rolling] += 1
                rolling = rolling[pips == 6]
    return found


def drives(game: Game, colour: Colour) -> Drives:
    lap = len(game.board.spaces)
    if game.ending or not game.is_playing(colour):
        return Drives(np.zeros((ROUNDS, lap + 1)), np.zeros((3, 1), int))
    order, mover = game.seats_from(game.first), game.turn.player
    is_done = game.turn.step in (Step.OFFER, Step.LAST_CALL) and game.last_drive and game.last_drive.roll != 6
    first = 0 if game.turn.step is Step.PICK else order.index(mover) + bool(is_done)
    queue = [c for c in order[first:] + order[:first] if game.is_playing(c)]
    to_come = (game.rules.round_limit or 10_000) - game.round
    turns = tuple(min(ROUNDS, to_come + (order.index(c) >= first)) for c in queue)
    return _drives(lap, tuple(game.player(c).space for c in queue), turns)[queue.index(colour)]


def rates(game: Game, is_owner: Callable[[Colour | None], bool]) -> NDArray[Any]:
    by_space = np.zeros(len(game.board.spaces) + 1)
    for hotel in game.hotels:
        by_space[list(hotel.entrances)] = game.rate(hotel) * is_owner(hotel.owner)
    return by_space


def earned(game: Game, me: Colour, rounds: int = ROUNDS) -> float:
    mine = rates(game, lambda owner: owner == me)
    return float(sum((drives(game, c).stops[:rounds] * mine).sum() for c in game.seats if c != me) * 3.5)


def paid(game: Game, me: Colour) -> float:
    return float((drives(game, me).stops * rates(game, lambda owner: owner != me)).sum() * 3.5)


def purse(game: Game, me: Colour) -> int:
    debt = game.bill.amount if isinstance(game.bill, Debt) and game.bill.debtor == me else 0
    return game.cash(me) - debt if game.is_playing(me) else 0


def worth(game: Game, me: Colour) -> int:
    due = game.bill.amount if isinstance(game.bill, Debt) and game.bill.creditor == me else 0
    return game.net_worth(me) - game.cash(me) + purse(game, me) + due if game.is_playing(me) else 0


def last_lead(game: Game, me: Colour) -> float:
    final = {c: worth(game, c) + earned(game, c) - paid(game, c) for c in game.seats}
    return final.pop(me) - max(final.values())


def risk(game: Game, me: Colour) -> float:
    if not game.is_playing(me) or purse(game, me) < 0:
        return 100
    bills = rates(game, lambda owner: owner != me)[drives(game, me).first_three] * NIGHTS
    return float(100 * (bills > purse(game, me)).any(0).mean())


def usual(found: Results, me: Colour, figure: Callable[[Game, Colour], float]) -> float:
    return mean(found, lambda game: figure(game, me), Face.APPROVED)


def more(case: Case, figure: Callable[[Game, Colour], float]) -> float:
    return usual(case.better, case.me, figure) - usual(case.other, case.me, figure)


def is_near(said: float, found: float) -> bool:
    return abs(said - found) <= SHARE_OFF * abs(found) + DOLLARS_OFF


def false_figures(found: Results, me: Colour, outlook: Mapping[str, Any]) -> Iterator[str]:
    """`outlook` is one side of a comparison, as plain data."""
    by_face = [chance(found, me, face) for face in Face]
    turnover = usual(found, me, earned) + usual(found, me, paid)
    lead = outlook["final_lead"]
    truths = {
        "cash": abs(outlook["cash"] - usual(found, me, purse)) <= 10,
        "rent": is_near(outlook["rent"], usual(found, me, earned)),
        "bills": is_near(outlook["bills"], usual(found, me, paid)),
        "lead": lead is None or is_near(lead - usual(found, me, last_lead) + turnover, turnover),
        "risk": abs(100 * outlook["risk"] - mean(found, lambda g: risk(g, me), *PLANNING_DIE)) <= POINTS_OFF,
        "luck": abs(outlook["best"] - outlook["worst"] - max(by_face) + min(by_face)) <= 0.01,
    }
    return (name for name, is_true in truths.items() if not is_true)


def is_true(case: Case, reason: str, figures: Mapping[str, Any]) -> bool:
    """Whether what the reason says is so, be it the cause or not."""
    game, me, better, other = case
    then, otherwise = better[Face.APPROVED][0], other[Face.APPROVED][0]
    sums: dict[str, Callable[[Game, Colour], float]] = {
        "worth": worth,
        "price": purse,
        "rent": earned,
        "cars-near": lambda game, me: earned(game, me, 2),
    }
    match reason, figures:
        case _, {"amount": amount}:
            return is_near(amount, found := more(case, sums[reason])) and found > 0
        case "double", {"double": double, "cash": cash}:
            return (
                bool(cash == game.cash(me) < double) and mean(other, lambda g: purse(g, me), Face.DOUBLE) < 0
            )
        case "gamble", {"chance_if_free": said}:
            return bool(abs(said - 100 * chance(better, me, Face.FREE)) <= 1)
        case "no-gamble", {"chance_if_double": said}:
            return bool(abs(said - 100 * chance(other, me, Face.DOUBLE)) <= 1)
        case "covers-debt", {"shortfall": short}:
            return is_near(short, -usual(other, me, purse)) and usual(better, me, purse) >= 0
        case "forced-sale", _:
            low, high = (mean(found, lambda g: risk(g, me), *PLANNING_DIE) for found in (better, other))
            return bool(max(abs(figures["risk"] - low), abs(figures["other_risk"] - high)) <= POINTS_OFF)
        case "shut-out" | "keeps-square", {"hotel": key, "space": space}:
            taken, free = (then, otherwise) if reason == "shut-out" else (otherwise, then)
            is_whose = (game.hotel(key).owner == me) == (reason == "keeps-square")
            is_lost = bool(taken.entrance_on(space)) and free.entrance_on(space) in (None, free.hotel(key))
            return is_whose and is_lost and space in game.board.squares[key]
        case "denies-hotel", {"hotel": key}:
            return then.hotel(key).owner == me and otherwise.hotel(key).owner not in (me, None)
        case "prospect", {"hotel": key, "top_rate": rate}:
            return then.hotel(key).owner == me and bool(rate == game.board.deed(key).stages[-1].rent)
    return False


def is_cause(case: Case, reason: str, figures: Mapping[str, Any]) -> bool:
    """Whether over half of the gap goes when the reason is taken away."""
    _, me, better, other = case
    gap = chance(better, me) - chance(other, me)
    gone = {
        "double": [Face.DOUBLE],
        "gamble": [Face.DOUBLE, Face.FREE],
        "no-gamble": [Face.DOUBLE, Face.FREE],
    }
    die = [Face.APPROVED if face in gone.get(reason, ()) else face for face in PLANNING_DIE]
    lefts = [
        chance(better, me, *die, change=first) - chance(other, me, *die, change=second)
        for first, second in _changes(case, reason, figures)
    ]
    return sum(lefts) / len(lefts) < gap / 2


def _changes(case: Case, reason: str, figures: Mapping[str, Any]) -> list[tuple[Change, Change]]:
    """What is done after the better move and after the other. Several are averaged."""
    start, me, better, other = case

    def same(game: Game) -> Game:
        return game

    def safe(game: Game) -> Game:
        here, means = game.player(me).space if game.is_playing(me) else 0, usual(other, me, purse)
        ahead = {(here + step) % len(game.board.spaces) + 1 for step in range(18)}
        for hotel in game.hotels:
            if hotel.owner != me and 6 * game.rate(hotel) > means:
                game = _swapped(game, replace(hotel, entrances=tuple(set(hotel.entrances) - ahead)))
        return game

    match reason:
        case "worth" | "price":
            return [(same, _gift(me, more(case, worth if reason == "worth" else purse)))]
        case "covers-debt":
            return [(same, _gift(me, -usual(other, me, purse)))]
        case "rent":
            return [(same, _gift(me, more(case, earned), is_from_rivals=True))]
        case "denies-hotel":
            return [(same, lambda game: _swapped(game, Hotel(figures["hotel"])))]
        case "forced-sale":
            return [(safe, safe)]
        case "cars-near":
            return [(_driven(me, distance), _driven(me, distance)) for distance in (9, 14, 19, 24)]
        case "shut-out" | "keeps-square" | "prospect":
            hotel = better[Face.APPROVED][0].hotel(figures["hotel"])
            board = _stunted(start.board, hotel, figures.get("space"))
            return [(lambda game: replace(game, board=board),) * 2]
    return [(same, same)]


def _gift(me: Colour, amount: float, is_from_rivals: bool = False) -> Change:
    def change(game: Game) -> Game:
        levy = amount / max(1, len(game.players) - 1) * is_from_rivals
        cash = {p: max(0, round(p.cash + (amount if p.colour == me else -levy))) for p in game.players}
        return replace(game, players=tuple(replace(p, cash=sum_) for p, sum_ in cash.items()))

    return change


def _swapped(game: Game, hotel: Hotel) -> Game:
    old = game.hotel(hotel.key)
    new = replace(game, hotels=tuple(hotel if h == old else h for h in game.hotels))
    return _gift(old.owner, game.net_worth(old.owner) - new.net_worth(old.owner))(new) if old.owner else new


def _driven(me: Colour, distance: int) -> Change:
    def change(game: Game) -> Game:
        lap = len(game.board.spaces)
        cars = (
            p if p.colour == me else replace(p, space=(p.space + distance) % lap + 1) for p in game.players
        )
        return replace(game, players=tuple(cars))

    return change


def _stunted(board: Board, hotel: Hotel, space: int | None) -> Board:
    """The hotel without this square, or with no space given, without any way to earn more."""
    plain = msgspec.json.decode(msgspec.json.encode(board))
    for each in plain["spaces"]:
        for side in (each[name] for name in ("outer", "inner") if name in each):
            is_gone = each["number"] == space if space else each["number"] not in hotel.entrances
            if is_gone and side == {"hotel": hotel.key, "square": "plain"}:
                del side["square"]
    deed = plain["deeds"][board.positions[hotel.key]]
    for stage in () if space else (*deed["buildings"], deed["facilities"]):
        stage["rent"] = min(stage["rent"], board.deed(hotel.key).rent(hotel.stage) if hotel.entrances else 50)
    return msgspec.convert(plain, Board)
