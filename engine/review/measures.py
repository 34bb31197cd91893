"""What lies ahead of a player if the board stays as it is. Bumps count only in a car's next turn."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from statistics import fmean

from engine.board import CAR_PARK
from engine.dice import PIPS
from engine.game import Colour, Debt, Game, Step
from engine.rules.debts import rent_for
from engine.rules.turns import ROLL_AGAIN, earned_another_turn

# Rent is counted to the end of the game, or over this many rounds if the end is further off.
ROUNDS_AHEAD = 10
# The risk of a forced sale is that of this many rolls.
ROLLS_AT_RISK = 3
MEAN_NIGHTS = fmean(PIPS)
_SIXES_IN_A_ROW = 4


def rounds_left(game: Game) -> int | None:
    """This round and those to come. None if the end is not within sight."""
    limit = game.rules.round_limit
    return limit - game.round + 1 if limit and limit - game.round < ROUNDS_AHEAD else None


def _next_seat(game: Game) -> int:
    """Whose roll is next, counted from the first player."""
    has_driven = game.turn.step in (Step.OFFER, Step.LAST_CALL) and not earned_another_turn(game)
    return game.seats_from(game.first).index(game.turn.player) + has_driven


def turns_ahead(game: Game, colour: Colour) -> int:
    if game.ending or not game.is_playing(colour):
        return 0
    if not (limit := game.rules.round_limit):
        return ROUNDS_AHEAD
    is_to_come = game.seats_from(game.first).index(colour) >= _next_seat(game)
    return max(0, min(ROUNDS_AHEAD, limit - game.round + is_to_come))


def _in_the_way(game: Game, driver: Colour) -> frozenset[int]:
    """How far ahead the cars are that will not have moved by the driver's next turn."""
    order, seat, lap = game.seats_from(game.first), _next_seat(game), len(game.board.spaces)
    queue = order[seat:] + order[:seat]
    later, start = queue[queue.index(driver) + 1 :], game.player(driver).space
    return frozenset(
        (p.space - start) % lap for p in game.players if p.colour in later and p.space != CAR_PARK
    )


def _bumped(distance: int, cars: frozenset[int]) -> int:
    while distance in cars:
        distance += 1
    return distance


@lru_cache(maxsize=256)
def _stops(lap: int, turns: int, cars: frozenset[int] = frozenset()) -> Sequence[float]:
    """How often a car stops at each distance round the track, within so many turns."""
    stops, resting = [0.0] * lap, {0: 1.0}
    for _ in range(turns):
        rolling, resting = resting, defaultdict(float)
        for _ in range(_SIXES_IN_A_ROW):
            again: dict[int, float] = defaultdict(float)
            for (start, chance), pips in product(rolling.items(), PIPS):
                end = _bumped(start + pips, cars) % lap
                stops[end] += chance / len(PIPS)
                (again if pips == ROLL_AGAIN else resting)[end] += chance / len(PIPS)
            rolling = again
    return stops


def _rent(game: Game, guest: Colour, owner: Colour, most_turns: int) -> float:
    if not (turns := min(most_turns, turns_ahead(game, guest))):
        return 0
    lap, start = len(game.board.spaces), game.player(guest).space
    in_all, unhindered, first = _stops(lap, turns), _stops(lap, 1), _stops(lap, 1, _in_the_way(game, guest))
    return MEAN_NIGHTS * sum(
        game.rate(hotel) * (in_all[distance] - unhindered[distance] + first[distance])
        for hotel in game.hotels_of(owner)
        for distance in ((space - start) % lap for space in hotel.entrances)
    )


def rivals_of(game: Game, colour: Colour) -> list[Colour]:
    return [player.colour for player in game.players if player.colour != colour]


def rent_earned(game: Game, colour: Colour, most_turns: int = ROUNDS_AHEAD) -> float:
    return sum(_rent(game, guest, colour, most_turns) for guest in rivals_of(game, colour))


def rent_paid(game: Game, colour: Colour) -> float:
    if not game.is_playing(colour):
        return 0
    return sum(_rent(game, colour, owner, ROUNDS_AHEAD) for owner in rivals_of(game, colour))


def cash(game: Game, colour: Colour) -> int:
    """Below 0 for a player in debt."""
    if not game.is_playing(colour):
        return 0
    owes = isinstance(debt := game.bill, Debt) and debt.debtor == colour and debt.amount
    return game.cash(colour) - owes


def net_worth(game: Game, colour: Colour) -> int:
    is_owed = isinstance(debt := game.bill, Debt) and debt.creditor == colour and debt.amount
    return cash(game, colour) + is_owed + sum(map(game.worth, game.hotels_of(colour)))


def lead(game: Game, colour: Colour) -> int:
    return net_worth(game, colour) - max(net_worth(game, rival) for rival in rivals_of(game, colour))


def final_lead(game: Game, colour: Colour) -> float:
    """Net worth above the best rival's, once the rent to come is counted."""

    def final(player: Colour) -> float:
        return net_worth(game, player) + rent_earned(game, player) - rent_paid(game, player)

    return final(colour) - max(map(final, rivals_of(game, colour)), default=0)


def risk_of_sale(game: Game, colour: Colour) -> float:
    """The chance that one bill within the next few rolls is more than the cash now in hand."""
    if not game.is_playing(colour) or (means := cash(game, colour)) < 0:
        return 1
    dangers = {
        space: fmean(rent_for(nights, game.rate(hotel)) > means for nights in PIPS)
        for hotel in game.hotels
        if hotel.owner != colour
        for space in hotel.entrances
    }
    safe, cars = {game.player(colour).space: 1.0}, _in_the_way(game, colour)
    for _ in range(min(ROLLS_AT_RISK, turns_ahead(game, colour))):
        before, safe = safe, defaultdict(float)
        for start, chance in before.items():
            for pips in PIPS:
                space = game.board.roads[start][_bumped(pips, cars)]
                safe[space] += chance * (1 - dangers.get(space, 0)) / len(PIPS)
        cars = frozenset()
    return max(0, 1 - sum(safe.values()))
