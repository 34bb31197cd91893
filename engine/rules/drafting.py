"""The house rule `draft`: before the first roll, each player picks hotels that are already built."""

from collections.abc import Iterator
from math import ceil

from engine.actions import Pick
from engine.events import Picked
from engine.game import Colour, Game, Hotel, Step, Turn
from engine.rules.transition import Transition

# The lots are made to earn about the same. Each is built until it charges this rate, or has every building.
RATE = 300
# It then gets entrances until one night at each of them comes to this much.
TAKINGS = 1_000


def lot(game: Game, hotel: str) -> Hotel:
    """The hotel as a pick would hand it over now, with no owner yet."""
    board, deed = game.board, game.board.deed(hotel)
    buildings = len(deed.buildings)
    stage = next((stage for stage in range(1, buildings) if deed.rent(stage) >= RATE), buildings)
    taken = {space for other in game.hotels if other.key != hotel for space in other.entrances}

    def preference(space: int) -> tuple[bool, int]:
        squares = sum(bool(side.square) for side in board.space(space).sides)
        return space not in board.star_squares[hotel], squares

    # The star comes first, then the squares that shut out no hotel opposite.
    spaces = sorted((space for space in board.squares[hotel] if space not in taken), key=preference)
    return Hotel(hotel, None, stage, tuple(spaces[: ceil(TAKINGS / deed.rent(stage))]))


def lot_price(game: Game, hotel: str) -> int:
    return game.worth(lot(game, hotel))


def picks(game: Game, player: Colour) -> list[Pick]:
    return [Pick(player, hotel.key) for hotel in game.hotels if not hotel.owner]


def picks_each(game: Game) -> int:
    """No more than the board has for everyone."""
    return min(1 + game.rules.extra_picks, max(1, len(game.hotels) // len(game.seats)))


def take(transition: Transition, move: Pick, price: int) -> None:
    hotel = lot(transition.game, move.hotel)
    transition.pay(move.player, None, price, "pick", move.hotel)
    transition.put_hotel(Hotel(hotel.key, move.player, hotel.stage, hotel.entrances))
    transition.tell(Picked(move.player, move.hotel, hotel.stage, hotel.entrances, price))


def move_on(transition: Transition) -> None:
    """Wait for the next pick, or else for the first roll."""
    game = transition.game
    pickers = (colour for colour, held in _order_of_picks(game) if _can_pick(game, colour, held))
    if picker := next(pickers, None):
        transition.change(turn=Turn(1, picker, Step.PICK))
    else:
        transition.change(turn=Turn(1, next(filter(game.is_playing, game.seats_from(game.first)))))


def _order_of_picks(game: Game) -> Iterator[tuple[Colour, int]]:
    """Each picker, and how many hotels they hold by then. Whoever plays last picks first."""
    order, rounds = game.seats_from(game.first), picks_each(game)
    for held in range(rounds):
        # The last of several rounds turns back, which evens out the chances in a Duel.
        turns_back = 0 < held == rounds - 1
        yield from ((colour, held) for colour in (order if turns_back else reversed(order)))


def _can_pick(game: Game, player: Colour, held: int) -> bool:
    return (
        game.is_playing(player)
        and len(game.hotels_of(player)) == held
        and any(lot_price(game, pick.hotel) <= game.cash(player) for pick in picks(game, player))
    )
