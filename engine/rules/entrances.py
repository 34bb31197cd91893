"""Where entrances may go."""

from msgspec.structs import replace

from engine.actions import BuyEntrance, TakeFreeEntrance
from engine.events import EntrancePlaced
from engine.game import Colour, EntrancesClaim, Game, Hotel
from engine.rules.transition import Transition


def open_squares(game: Game, hotel: Hotel) -> tuple[int, ...]:
    """Where the hotel's next entrance may go."""
    if hotel.stage == 0:
        return ()
    if not hotel.entrances:
        return game.board.star_squares[hotel.key]
    taken = {space for other in game.hotels for space in other.entrances}
    return tuple([space for space in game.board.squares[hotel.key] if space not in taken])


def free_entrances(game: Game, player: Colour) -> list[TakeFreeEntrance]:
    return [
        TakeFreeEntrance(player, hotel.key, space)
        for hotel in game.hotels_of(player)
        for space in open_squares(game, hotel)
    ]


def purchases(game: Game, claim: EntrancesClaim) -> list[BuyEntrance]:
    return [
        BuyEntrance(claim.player, claim.turn, hotel.key, space)
        for hotel in game.hotels_of(claim.player)
        if hotel.key in claim.hotels
        for space in open_squares(game, hotel)
    ]


def place(transition: Transition, move: BuyEntrance | TakeFreeEntrance) -> None:
    hotel = transition.game.hotel(move.hotel)
    transition.put_hotel(replace(hotel, entrances=(*hotel.entrances, move.space)))
    transition.tell(EntrancePlaced(move.player, move.hotel, move.space))
