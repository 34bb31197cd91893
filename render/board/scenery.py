"""The layer that never changes. It has no words, so every language shares it."""

from collections.abc import Iterator

from PIL import Image

from engine.board import Board
from engine.game import Colour
from render.art.model import group
from render.art.palette import LAWN
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.board import pieces, place_names, signs
from render.town import layout, public_buildings
from render.town.hotel_land import grounds
from render.town.landscape import paint_landscape
from render.town.road import paint_road
from render.town.track import on_road, square
from render.town.tree_placement import place_trees


def scenery(board: Board) -> Image.Image:
    pen = Pen((0, 0, layout.WIDTH, layout.HEIGHT), LAWN, oversampling=2)
    paint_landscape(pen)
    paint_road(pen, board)
    image = pen.image()
    offices = group(
        [(layout.BANK, public_buildings.bank()), (layout.TOWN_HALL, public_buildings.town_hall())]
    )
    for sprite in (*group(list(place_trees([*offices, *_reserved(board)]))), *offices):
        sprite.stamp(image)
    for space in board.spaces:
        pieces.space_disc(space.kind, space.number).stamp(image, on_road(space.number))
    return image


def _reserved(board: Board) -> Iterator[Sprite]:
    """Everything that a game can put on the ground."""
    yield from place_names.usual_plates()
    for deed in board.deeds:
        yield from grounds(deed.key)
        yield signs.plate(None, signs.MOST_STARS).at(layout.SITES[deed.key].sign)
        for number in board.squares[deed.key]:
            yield pieces.gate(Colour.RED).at(square(board.space(number), deed.key))
