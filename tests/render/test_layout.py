from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageChops, ImageDraw

from engine.board import standard_board
from engine.game import Colour
from render import layout, skyline, sprites
from render.layout import pixels

BOARD = standard_board()
SIZE = (pixels(layout.WIDTH), pixels(layout.MAP_HEIGHT))


def cover(placed):
    """A mask of where the sprites are solid."""
    frame = Image.new("RGBA", SIZE)
    for sprite, at in placed:
        sprite.stamp(frame, at)
    return frame.getchannel("A").point(lambda alpha: 255 * (alpha > 200))


def test_each_land_lies_beside_exactly_its_spaces():
    ground = Image.new("L", (layout.WIDTH, layout.MAP_HEIGHT))
    for number, site in enumerate(layout.SITES.values(), start=1):
        ImageDraw.Draw(ground).polygon(layout.outline(site), number)
    lands = [None, *layout.SITES]
    for space in BOARD.spaces:
        for side, direction in ((space.outer, layout.OUTER), (space.inner, layout.INNER)):
            drawn = lands[ground.getpixel(layout.on_road(space.number, direction * layout.SQUARE_OFFSET))]
            assert drawn == (side and side.hotel), space


def test_no_two_spaces_touch():
    centres = [layout.on_road(space.number) for space in BOARD.spaces]
    assert min(dist(a, b) for a, b in combinations(centres, 2)) > 2 * layout.SPACE_RADIUS + 12


@pytest.mark.parametrize("deed", BOARD.deeds, ids=lambda deed: deed.key)
def test_no_building_or_sign_hides_a_car_or_an_entrance(deed):
    site = layout.SITES[deed.key]
    hotel = [(skyline.building(deed.key, plot == site.plots[0]), plot) for plot in site.plots]
    hotel += [
        (skyline.facilities(deed.key), site.facilities),
        (sprites.sign("", None, "", 0, False), site.sign),
    ]
    pieces = [(sprites.car(Colour.RED, False), layout.on_road(space.number)) for space in BOARD.spaces]
    pieces += [
        (sprites.entrance(Colour.RED), layout.square(BOARD.space(space), key))
        for key, spaces in BOARD.squares.items()
        for space in spaces
    ]
    assert ImageChops.multiply(cover(hotel), cover(pieces)).getbbox() is None
