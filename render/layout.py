"""Where everything is, in layout units. `pixels` turns those into pixels of the finished picture."""

import math
from bisect import bisect_left
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.board import Board, Space

Point = tuple[float, float]

PIXELS_PER_UNIT = 0.875
WIDTH = 1280
MAP_HEIGHT = 1130
LEGEND_Y = MAP_HEIGHT + 30
PANEL_TOP = MAP_HEIGHT + 62
HEIGHT = PANEL_TOP + 128

SPACES = 31
ROAD_WIDTH = 84
SPACE_RADIUS = 36
SQUARE_OFFSET = 58
OUTER, INNER = 1, -1

# Clockwise from space 1. Spaces are spread evenly along a spline through these points.
ROAD = (
    (165, 640), (140, 500), (185, 365), (310, 288), (470, 280), (625, 322), (760, 312), (900, 282),
    (1050, 318), (1145, 440), (1150, 600), (1070, 740), (930, 800), (795, 822), (715, 905), (640, 1010),
    (505, 1035), (398, 955), (348, 840), (245, 752),
)  # fmt: skip

BANK, BANK_SIGN = (622, 150), (622, 190)
TOWN_HALL, TOWN_HALL_SIGN = (535, 925), (545, 822)
CAR_PARK_BAYS = ((54, 640), (54, 710), (54, 780), (54, 850))
SHORE = ((1280, 760), (1258, 880), (1236, 980), (1180, 1060), (1150, 1130))
TREES = (
    (528, 60), (560, 205), (682, 62), (30, 590), (132, 775), (700, 122), (530, 130),
)  # fmt: skip


class Site(NamedTuple):
    """A hotel's land. Its edge follows stretches of road (from one space to another) and fixed corners."""

    edge: tuple["Point | Stretch", ...]
    sign: Point
    plots: tuple[Point, ...]
    facilities: Point


class Stretch(NamedTuple):
    start: float
    end: float


SITES = {
    "boomerang": Site(
        (Stretch(1.5, 7.5), (485, 0), (0, 0), (0, 545)),
        sign=(118, 62), plots=((345, 150),), facilities=(105, 205),
    ),
    "fujiyama": Site(
        (Stretch(30.5, 31.5), (250, 650), (232, 596), Stretch(1.5, 8.5),
         (505, 450), (500, 660), (400, 700)),
        sign=(384, 612), plots=((345, 470), (275, 535), (425, 480)), facilities=(385, 545),
    ),
    "grand": Site(
        (Stretch(8.5, 11.5), (790, 480), (775, 660), Stretch(22.5, 25.5), (600, 905),
         (625, 790), (465, 790), (470, 915), Stretch(27.5, 30.5),
         (400, 700), (500, 660), (505, 450)),
        sign=(640, 722), plots=((640, 500), (556, 540), (724, 540), (572, 640), (700, 640)),
        facilities=(642, 572),
    ),
    "president": Site(
        (Stretch(9.5, 16.5), (1280, 510), (1280, 0), (762, 0), (705, 215)),
        sign=(880, 60), plots=((1112, 205), (1185, 250), (1035, 178), (1235, 175)), facilities=(880, 148),
    ),
    "royal": Site(
        (Stretch(11.5, 22.5), (775, 660), (790, 480)),
        sign=(896, 648), plots=((935, 470), (845, 510), (1020, 520), (848, 582)), facilities=(965, 568),
    ),
    "waikiki": Site(
        (Stretch(16.5, 20.5), (1025, 1130), (1280, 1130), (1280, 510)),
        sign=(1140, 1082), plots=((1142, 915), (1205, 820), (1072, 935), (1205, 905), (1050, 1015)),
        facilities=(1150, 985),
    ),
    "taj": Site(
        (Stretch(20.5, 26.5), (500, 1130), (1025, 1130)),
        sign=(806, 1082), plots=((880, 985), (806, 1018), (958, 1018)), facilities=(964, 1084),
    ),
    "safari": Site(
        (Stretch(26.5, 31.5), (125, 830), (112, 900), (0, 905), (0, 1130), (500, 1130)),
        sign=(118, 1078), plots=((185, 935), (75, 995), (265, 1000)), facilities=(315, 1075),
    ),
}  # fmt: skip


def pixels(units: float) -> int:
    return round(units * PIXELS_PER_UNIT)


def require_drawable(board: Board) -> None:
    if len(board.spaces) != SPACES or any(
        deed.key not in SITES or len(deed.buildings) > len(SITES[deed.key].plots) for deed in board.deeds
    ):
        raise ValueError("this board has spaces, hotels or buildings that the picture has no place for")


def on_road(space: float, offset: float = 0) -> Point:
    """The centre of a space, or a place between two; `offset` moves it outwards from the loop."""
    points, distances = _centre_line()
    distance = (space - 1) % SPACES / SPACES * distances[-1]
    index = max(1, bisect_left(distances, distance))
    (x0, y0), (x1, y1) = points[index - 1 : index + 1]
    length = distances[index] - distances[index - 1]
    along, across = (distance - distances[index - 1]) / length, offset / length
    return x0 + (x1 - x0) * along + (y1 - y0) * across, y0 + (y1 - y0) * along - (x1 - x0) * across


def roadside(stretch: Stretch, offset: float = 0) -> list[Point]:
    steps = round((stretch.end - stretch.start) * 12)
    return [on_road(stretch.start + step / 12, offset) for step in range(steps + 1)]


def outline(site: Site) -> list[Point]:
    return [
        point for part in site.edge for point in (roadside(part) if isinstance(part, Stretch) else [part])
    ]


def square(space: Space, hotel: str) -> Point:
    """The hotel's entrance square beside a space."""
    side = OUTER if space.outer and space.outer.hotel == hotel else INNER
    # Cars sit high on their spaces, so a square above the road stands further off.
    rise = max(0, on_road(space.number)[1] - on_road(space.number, side)[1])
    return on_road(space.number, side * (SQUARE_OFFSET + 14 * rise))


def spline(points: tuple[Point, ...]) -> list[Point]:
    """A Catmull-Rom curve through all the points but the first and the last, which only steer it."""

    def blend(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    curve = [
        (blend(a[0], b[0], c[0], d[0], step / 40), blend(a[1], b[1], c[1], d[1], step / 40))
        for a, b, c, d in zip(points, points[1:], points[2:], points[3:], strict=False)
        for step in range(40)
    ]
    return [*curve, points[-2]]


@cache
def _centre_line() -> tuple[list[Point], list[float]]:
    points = spline((ROAD[-1], *ROAD, *ROAD[:2]))
    return points, [0, *accumulate(math.dist(a, b) for a, b in pairwise(points))]
