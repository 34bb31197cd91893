"""What lies ahead of a player if the board stays as it is."""

from collections.abc import Sequence
from statistics import fmean

from engine.dice import PIPS
from engine.game import Colour, Debt, Game, Step
from engine.review import traffic
from engine.rules.debts import rent_for
from engine.rules.turns import earned_another_turn

# Rent is counted to the end of the game, or over this many rounds if the end is further off.
ROUNDS_AHEAD = 10
# The risk of a forced sale is that of this many rolls.
ROLLS_AT_RISK = 3
MEAN_NIGHTS = fmean(PIPS)


def rounds_left(game: Game) -> int | None:
    """This round and those to come. None if the end is not within sight."""
    limit = game.rules.round_limit
    return limit - game.round + 1 if limit and limit - game.round < ROUNDS_AHEAD else None


def _next_seat(game: Game) -> int:
    """Whose roll is next, counted from the first player."""
    if game.turn.step is Step.PICK:
        return 0
    has_driven = game.turn.step in (Step.OFFER, Step.LAST_CALL) and not earned_another_turn(game)
    return game.seats_from(game.first).index(game.turn.player) + has_driven


def turns_ahead(game: Game, colour: Colour) -> int:
    if game.ending or not game.is_playing(colour):
        return 0
    if not (limit := game.rules.round_limit):
        return ROUNDS_AHEAD
    is_to_come = game.seats_from(game.first).index(colour) >= _next_seat(game)
    return max(0, min(ROUNDS_AHEAD, limit - game.round + is_to_come))


def _turns_of(game: Game, colour: Colour) -> Sequence[traffic.Turn]:
    if not turns_ahead(game, colour):
        return ()
    order, seat = game.seats_from(game.first), _next_seat(game)
    queue = [each for each in order[seat:] + order[:seat] if game.is_playing(each)]
    cars = tuple(traffic.Car(game.player(each).space, turns_ahead(game, each)) for each in queue)
    return traffic.forecast(len(game.board.spaces), cars)[queue.index(colour)]


def _rent(game: Game, guest: Colour, owners: Sequence[Colour], most_turns: int) -> float:
    if not (turns := _turns_of(game, guest)[:most_turns]):
        return 0
    stops = turns[-1].stops_so_far
    return MEAN_NIGHTS * sum(
        game.rate(hotel) * stops[space]
        for hotel in game.hotels
        if hotel.owner in owners
        for space in hotel.entrances
    )


def rivals_of(game: Game, colour: Colour) -> list[Colour]:
    return [player.colour for player in game.players if player.colour != colour]


def rent_earned(game: Game, colour: Colour, most_turns: int = ROUNDS_AHEAD) -> float:
    return sum(_rent(game, guest, [colour], most_turns) for guest in rivals_of(game, colour))


def rent_paid(game: Game, colour: Colour) -> float:
    return _rent(game, colour, rivals_of(game, colour), ROUNDS_AHEAD)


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
        if hotel.owner != colour and rent_for(max(PIPS), game.rate(hotel)) > means
        for space in hotel.entrances
    }
    return traffic.risk(game.player(colour).space, _turns_of(game, colour), dangers, ROLLS_AT_RISK)
