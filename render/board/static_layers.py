"""All that is slow to draw, drawn once for a board and a language, so that no later frame is slow."""

from functools import lru_cache
from itertools import product
from threading import Lock

from data.catalogue import Catalogue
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
    def __init__(self, board: Board, say: Catalogue) -> None:
        layout.require_drawable(board)
        self.scenery = _background(board, say)
        self.open_squares = {
            space.number: [
                Stamp(pieces.open_square, (side.square == "star",), square(space, side.hotel))
                for side in space.sides
                if side.square
            ]
            for space in board.spaces
        }
        self.jpeg = TiledJpeg(self.scenery)
        _fill_caches(board, say)


def _background(board: Board, say: Catalogue) -> Background:
    picture = scenery(board, say)
    footer.draw_legend(picture, say)
    return Background(picture)


def _fill_caches(board: Board, say: Catalogue) -> None:
    signs.spotlight()
    for deed in board.deeds:
        for stage in range(len(deed.stages) + 1):
            hotel_land(deed.key, len(deed.buildings), stage)
    for colour in Colour:
        for first, second in product((False, True), repeat=2):
            pieces.car(colour, first, second, say)
            footer.card(colour, first, second, say)
        for stars in range(signs.MOST_STARS + 1):
            signs.plate(colour, stars, say)
    for space in board.spaces:
        pieces.arrow(space.number)
        pieces.candidate(space.number)
        pieces.number_plate(space.kind, space.number)
    for hotel, numbers in board.squares.items():
        for number in numbers:
            pieces.entrance(board.space(number), hotel, Colour.RED, say)


_cached, _making = lru_cache(maxsize=4)(StaticLayers), Lock()


def static_layers(board: Board, say: Catalogue) -> StaticLayers:
    # After a start many tables ask at once, and all but one should wait for it.
    with _making:
        return _cached(board, say)
