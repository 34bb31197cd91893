"""The layer that never changes in a game: ground, road, spaces, plots and the legend."""

from functools import lru_cache

from PIL import Image

from data.catalogue import Catalogue
from engine.board import Board, SpaceKind
from render import layout, skyline
from render.layout import Point, Stretch, on_road, roadside
from render.lettering import font
from render.palette import BARK, GOLD, INK, KERB, LANDS, LAWN, LEAF, PAPER, ROAD, SPACES, WATER, WHITE, shade
from render.pen import SHADOW, Pen
from render.sprites import star_square

LOOP = Stretch(1, layout.SPACES + 1)


@lru_cache(maxsize=4)
def scenery(board: Board, say: Catalogue) -> Image.Image:
    layout.require_drawable(board)
    pen = Pen((0, 0, layout.WIDTH, layout.HEIGHT), LAWN, oversampling=2)
    _ground(pen)
    _car_park(pen, say)
    _road(pen)
    _line(pen, board.bank_line, layout.BANK, layout.BANK_SIGN, say("board-bank"))
    _line(pen, board.town_hall_line, layout.TOWN_HALL, layout.TOWN_HALL_SIGN, say("board-town-hall"))
    _spaces(pen, board)
    _legend(pen, say)
    image = pen.image()
    skyline.civic_building(domed=False).stamp(image, layout.BANK)
    skyline.civic_building(domed=True).stamp(image, layout.TOWN_HALL)
    for deed in board.deeds:
        for plot in layout.SITES[deed.key].plots[: len(deed.buildings)]:
            skyline.plot(deed.key).stamp(image, plot)
    return image


def _ground(pen: Pen) -> None:
    outlines = {hotel: layout.outline(site) for hotel, site in layout.SITES.items()}
    for hotel, outline in outlines.items():
        pen.polygon(outline, LANDS[hotel])
    for outline in outlines.values():
        pen.line([*outline, outline[0]], shade(LEAF, 1.15), 6)
    shore = layout.spline((layout.SHORE[0], *layout.SHORE, layout.SHORE[-1]))
    pen.polygon([*shore, (layout.WIDTH, layout.MAP_HEIGHT)], WATER)
    pen.line(shore, WHITE, 5)
    for x, y in layout.TREES:
        pen.ellipse((x + 6, y), 16, 6, SHADOW)
        pen.line([(x, y), (x, y - 14)], BARK, 5)
        pen.disc((x, y - 24), 16, LEAF)
        pen.disc((x - 3, y - 27), 11, shade(LEAF, 1.18))


def _car_park(pen: Pen, say: Catalogue) -> None:
    (x, top), (_, bottom) = layout.CAR_PARK_BAYS[0], layout.CAR_PARK_BAYS[-1]
    pen.line([(x, top), on_road(1)], ROAD, 44)
    pen.box((x - 52, top - 40, x + 52, bottom + 40), ROAD, 12, KERB, 4)
    for _, y in layout.CAR_PARK_BAYS[1:]:
        pen.line([(x - 38, y - 35), (x + 30, y - 35)], KERB, 2)
    pen.text((x, top), say("board-car-park"), 36, KERB)


def _road(pen: Pen) -> None:
    for colour, reach in ((KERB, layout.ROAD_WIDTH / 2 + 5), (ROAD, layout.ROAD_WIDTH / 2)):
        pen.polygon(roadside(LOOP, reach) + roadside(LOOP, -reach)[::-1], colour)
    for number in range(1, layout.SPACES + 1):
        arrow = [on_road(number + 0.45, 8), on_road(number + 0.56), on_road(number + 0.45, -8)]
        pen.polygon(arrow, KERB)


def _line(pen: Pen, after: int, building: Point, sign: Point, name: str) -> None:
    x, y = sign
    ends = [on_road(after + 0.5, side * (layout.ROAD_WIDTH / 2 + 5)) for side in (layout.OUTER, layout.INNER)]
    ends.sort(key=lambda end: abs(end[1] - y))
    pen.line([building, *ends], INK, 15)
    pen.line([building, *ends], GOLD, 11)
    reach = font(25).getlength(name) / 2 + 10
    pen.box((x - reach, y - 18, x + reach, y + 18), GOLD, 10, INK, 2)
    pen.text((x, y), name, 25, INK)


def _spaces(pen: Pen, board: Board) -> None:
    for space in board.spaces:
        x, y = on_road(space.number)
        pen.disc((x, y), layout.SPACE_RADIUS, SPACES[space.kind])
        _symbol(pen, space.kind, (x, y - 10))
        pen.text((x, y + 21), str(space.number), 22, INK)


def _symbol(pen: Pen, kind: SpaceKind, centre: Point) -> None:
    x, y = centre
    match kind:
        case SpaceKind.BUY:
            pen.text((x, y + 1), "$", 40, INK)
        case SpaceKind.BUILD:
            pen.line([(x - 13, y + 15), (x + 6, y - 6)], INK, 7)
            pen.line([(x - 5, y - 15), (x + 16, y + 4)], INK, 13)
        case SpaceKind.FREE_BUILDING:
            pen.polygon([(x - 20, y - 1), (x, y - 19), (x + 20, y - 1)], INK)
            pen.box((x - 14, y - 3, x + 14, y + 16), INK)
            pen.line([(x - 7, y + 3), (x + 7, y + 3)], SPACES[kind], 4)
            pen.line([(x, y - 4), (x, y + 10)], SPACES[kind], 4)
        case SpaceKind.FREE_ENTRANCE:
            pen.disc((x, y - 3), 14, INK)
            pen.box((x - 14, y - 3, x + 14, y + 16), INK)
            pen.box((x - 7, y - 9, x + 7, y + 14), SPACES[kind], 7)
            pen.box((x - 7, y + 4, x + 7, y + 16), SPACES[kind])


def _legend(pen: Pen, say: Catalogue) -> None:
    pen.box((0, layout.MAP_HEIGHT, layout.WIDTH, layout.HEIGHT), INK)
    names = [*(say(f"space-{kind}") for kind in SpaceKind), say("board-first-entrance")]
    widths = [58 + font(28).getlength(name) for name in names]
    gap = (layout.WIDTH - sum(widths)) / (len(names) + 1)
    x, y = gap, layout.LEGEND_Y
    for kind, name, width in zip([*SpaceKind, None], names, widths, strict=True):
        if kind:
            pen.disc((x + 24, y), 24, SPACES[kind])
            _symbol(pen, kind, (x + 24, y))
        else:
            star_square(pen, (x + 30, y))
        pen.text((x + 58, y), name, 28, PAPER, "lm")
        x += width + gap
