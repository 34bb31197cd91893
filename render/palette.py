"""The colours. Strong ones belong to players; everything else stays soft so that those stand out."""

from engine.board import SpaceKind
from engine.game import Colour

Rgb = tuple[int, int, int]

INK = (34, 42, 58)
SLATE = (58, 69, 92)
MIST = (168, 178, 198)
WHITE = (255, 255, 255)
PAPER = (255, 250, 238)
GOLD = (255, 205, 50)
LAWN = (164, 204, 138)
LEAF = (84, 152, 98)
BARK = (132, 98, 72)
ROAD = (84, 92, 110)
KERB = (236, 232, 220)
WATER = (104, 196, 222)
MARK = (226, 40, 160)

PLAYERS = {
    Colour.RED: (218, 48, 52),
    Colour.YELLOW: (255, 210, 40),
    Colour.BLUE: (36, 104, 226),
    Colour.GREEN: (0, 138, 92),
}
ON_PLAYER = {colour: INK if colour is Colour.YELLOW else WHITE for colour in Colour}

SPACES = {
    SpaceKind.BUY: (255, 250, 238),
    SpaceKind.BUILD: (255, 190, 128),
    SpaceKind.FREE_BUILDING: (208, 180, 255),
    SpaceKind.FREE_ENTRANCE: (140, 232, 226),
}

LANDS = {
    "boomerang": (238, 204, 180),
    "fujiyama": (246, 214, 222),
    "grand": (214, 232, 176),
    "president": (200, 216, 234),
    "royal": (188, 226, 212),
    "waikiki": (250, 234, 186),
    "taj": (222, 208, 236),
    "safari": (226, 206, 148),
}


def shade(colour: Rgb, light: float) -> Rgb:
    red, green, blue = (min(255, round(channel * light)) for channel in colour)
    return red, green, blue
