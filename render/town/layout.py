"""Where everything beside the road is, in pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.board import Board
from render.art.curves import Point, curve
from render.town.track import SPACES, on_road, roadside

WIDTH, HEIGHT = 1120, 1152
HORIZON = 84
CARDS_TOP = 1018
LEGEND_Y = 1130

BANK, BANK_SIGN = (530, 146), (512, 189)
TOWN_HALL, TOWN_HALL_SIGN = (458, 782), (456, 682)
CAR_PARK_BAYS = ((50, 570), (50, 630), (50, 690), (50, 750))

SHORE = curve(
    (1170, 410), (1112, 462), (1086, 530), (1088, 640), (1078, 750), (1056, 850), (1004, 922), (904, 972),
    (790, 992), (640, 994), (480, 990), (320, 998), (150, 992), (0, 998), (-90, 996),
)  # fmt: skip

# The hedges between lands, each from the road outwards or from the top down.
BANK_WEST = curve(on_road(7.5), (436, 170), (440, HORIZON))
BANK_EAST = curve(on_road(9.5), (566, 226), (612, 186), (632, HORIZON))
BEACH_NORTH = curve(on_road(16.5), (1060, 456), (1120, 420))
BEACH_WEST = curve(on_road(20.5), (852, 790), (868, 880), (888, 985))
TAJ_WEST = curve(on_road(26.5), (420, 940), (416, 1000))
CAR_PARK_NORTH = curve(on_road(1.5), (60, 518), (0, 516))
CAR_PARK_SOUTH = curve(on_road(31.5), (118, 660), (112, 760), (84, 800), (0, 804))
VERGE = curve(on_road(1.5), (186, 518), (204, 556), on_road(31.5))
FUJIYAMA_EAST = curve(
    on_road(8.5), (452, 370), (440, 480), (440, 590), (396, 624), (310, 604), (256, 612), on_road(30.5)
)
ROYAL_WEST = curve(on_road(11.5), (690, 370), (678, 480), (680, 600), on_road(22.5))
TOWN_SQUARE = curve(
    on_road(25.5), (492, 812), (522, 768), (514, 718), (462, 698), (410, 718), (402, 772), on_road(27.5)
)
HEDGES = (
    BANK_WEST, BANK_EAST, BEACH_NORTH, BEACH_WEST, TAJ_WEST, CAR_PARK_NORTH, CAR_PARK_SOUTH, VERGE,
    FUJIYAMA_EAST, ROYAL_WEST,
)  # fmt: skip


class Site(NamedTuple):
    outline: Sequence[Point]
    sign: Point
    plots: tuple[Point, ...]
    facilities: Point


SITES = {
    "boomerang": Site(
        [*roadside(1.5, 7.5), *BANK_WEST, (0, HORIZON), *CAR_PARK_NORTH[::-1]],
        sign=(94, 104), plots=((308, 146),), facilities=(92, 208),
    ),
    "fujiyama": Site(
        [*roadside(30.5, 31.5), *VERGE[::-1], *roadside(1.5, 8.5), *FUJIYAMA_EAST],
        sign=(344, 579), plots=((322, 450), (244, 488), (398, 462)), facilities=(336, 506),
    ),
    "grand": Site(
        [*roadside(8.5, 11.5), *ROYAL_WEST, *roadside(22.5, 25.5), *TOWN_SQUARE, *roadside(27.5, 30.5),
         *FUJIYAMA_EAST[::-1]],
        sign=(556, 632), plots=((562, 456), (484, 488), (638, 488), (490, 566), (632, 566)),
        facilities=(561, 522),
    ),
    "president": Site(
        [*roadside(9.5, 16.5), *BEACH_NORTH, (WIDTH, HORIZON), *BANK_EAST[::-1]],
        sign=(748, 72), plots=((1008, 232), (1078, 190), (936, 190), (1072, 330)), facilities=(786, 142),
    ),
    "royal": Site(
        [*roadside(11.5, 22.5), *ROYAL_WEST[::-1]],
        sign=(765, 563), plots=((790, 424), (718, 416), (864, 448), (724, 484)), facilities=(836, 494),
    ),
    "waikiki": Site(
        [*roadside(16.5, 20.5), *BEACH_WEST, (WIDTH, 1000), *BEACH_NORTH[::-1]],
        sign=(960, 964), plots=((966, 828), (1036, 764), (900, 850), (1008, 834), (940, 886)),
        facilities=(1054, 880),
    ),
    "taj": Site(
        [*roadside(20.5, 26.5), *TAJ_WEST, *BEACH_WEST[::-1]],
        sign=(664, 964), plots=((762, 852), (694, 882), (822, 886)), facilities=(814, 948),
    ),
    "safari": Site(
        [*roadside(26.5, 31.5), *CAR_PARK_SOUTH, (0, 1000), *TAJ_WEST[::-1]],
        sign=(94, 956), plots=((186, 820), (70, 874), (204, 888)), facilities=(320, 956),
    ),
}  # fmt: skip


def require_drawable(board: Board) -> None:
    if len(board.spaces) != SPACES or any(
        deed.key not in SITES or len(deed.buildings) > len(SITES[deed.key].plots) for deed in board.deeds
    ):
        raise ValueError("this board has spaces, hotels or buildings that the picture has no place for")
