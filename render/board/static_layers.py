"""All that is slow to draw, drawn once for a board, so that no later frame is slow."""

from functools import lru_cache
from itertools import product
from threading import Lock

from engine.board import Board
from engine.game import Colour
from render.art.background import Background
from render.art.tiles import Stamp, TiledJpeg
from render.board import footer, pieces, signs
from render.board.scenery import scenery
from render.town import layout
from render.town.hotel_land import hotel_land
from render.town.track import square


class StaticLayers:
    def __init__(self, board: Board) -> None:
        layout.require_drawable(board)
        self.scenery = Background(scenery(board))
        self.squares = {
            (number, hotel): square(board.space(number), hotel)
            for hotel, numbers in board.squares.items()
            for number in numbers
        }
        self.open_squares = {
            space.number: [
                Stamp(pieces.open_square, (side.square == "star",), square(space, side.hotel))
                for side in space.sides
                if side.square
            ]
            for space in board.spaces
        }
        self.jpeg = TiledJpeg(self.scenery)
        _fill_caches(board)


def _fill_caches(board: Board) -> None:
    signs.spotlight()
    for deed in board.deeds:
        for stage in range(len(deed.stages) + 1):
            hotel_land(deed.key, len(deed.buildings), stage)
    for colour in Colour:
        for first, second in product((False, True), repeat=2):
            pieces.blank_car(colour, first, second, 1)
            footer.card(colour, first, second)
        for stars in range(signs.MOST_STARS + 1):
            signs.plate(colour, stars)
    for space in board.spaces:
        pieces.arrow(space.number)
        pieces.candidate(space.number)
        pieces.number_plate(space.kind, space.number)
    for hotel, numbers in board.squares.items():
        for number in numbers:
            pieces.entrance(board.space(number), hotel, Colour.RED)


_cached, _making = lru_cache(maxsize=2)(StaticLayers), Lock()


def static_layers(board: Board) -> StaticLayers:
    # After a start many tables ask at once, and all but one should wait for it.
    with _making:
        return _cached(board)
