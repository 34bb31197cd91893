"""The road, trees and skyline at the head of the results card."""

from collections.abc import Iterable

from PIL import Image

from engine.game import Game, Hotel
from render.art.curves import Point, curve
from render.art.model import Model, Piece, group
from render.art.palette import (
    ASPHALT,
    LAWN,
    PAVING,
    PINE,
    Rgb,
    mix,
)
from render.art.pen import Pen
from render.art.sprite import stack
from render.town import plants, public_buildings
from render.town.building_row import building_row

WIDTH, HEIGHT = 1120, 272
WORDS_LEFT, WORDS_ROOM = 222, 480
SKYLINE_LEFT, SKYLINE_RIGHT, GROUND_LINE, ROAD = 722, 1090, 202, 248
MOST_BUILDINGS = 4


def draw_scene(sky: Pen, game: Game, hotels: Iterable[Hotel], lawn: Rgb = LAWN) -> Image.Image:
    """The town, with the best of these hotels, in front of a sky that is already painted."""
    _ground(sky, lawn)
    image = sky.image()
    stack(group([*_trees(), *_skyline(game, hotels)])).stamp(image)
    return image


def _ground(pen: Pen, lawn: Rgb) -> None:
    foot = [(WIDTH, HEIGHT), (0, HEIGHT)]
    far = curve((640, 226), (760, 172), (880, 160), (1000, 170), (WIDTH, 146))
    pen.polygon([*far, *foot], mix(lawn, PINE, 0.4))
    near = curve((0, 204), (130, 200), (330, 214), (600, 214), (760, 188), (940, 182), (WIDTH, 186))
    pen.polygon([*near, *foot], lawn)
    pen.box((0, ROAD - 20, WIDTH, HEIGHT), PAVING)
    pen.box((0, ROAD - 16, WIDTH, HEIGHT - 4), ASPHALT)
    for x in range(14, WIDTH, 56):
        pen.line([(x, ROAD + 2), (x + 28, ROAD + 2)], PAVING, 3)


def _trees() -> list[tuple[Point, Piece]]:
    trees: list[tuple[Point, Piece]] = []
    for place, plant in (((706, 218), plants.oak), ((736, 222), plants.roses), ((1088, 222), plants.palm)):
        model = Model(size=1.25)
        plant(model)
        trees.append((place, model.piece()))
    return trees


def _skyline(game: Game, hotels: Iterable[Hotel]) -> list[tuple[Point, Piece]]:
    """The main buildings of the best hotels, then extensions. With nothing built, the Town Hall."""
    best = sorted(hotels, key=game.worth, reverse=True)
    standing = [
        (hotel.key, number)
        for number in range(MOST_BUILDINGS)
        for hotel in best
        if number < min(hotel.stage, game.board.building_counts[hotel.key])
    ][:MOST_BUILDINGS]
    middle, room = (SKYLINE_LEFT + SKYLINE_RIGHT) / 2, SKYLINE_RIGHT - SKYLINE_LEFT
    if not standing:
        return [((middle, GROUND_LINE - 10), public_buildings.town_hall())]
    return building_row(standing, (middle, GROUND_LINE), room, GROUND_LINE - 18)
