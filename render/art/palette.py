"""The colours. Pure ones belong to players; the town's are softer, so that the pieces stand out."""

from engine.board import SpaceKind
from engine.game import Colour

Rgb = tuple[int, int, int]

INK = (27, 38, 64)
NAVY = (22, 52, 92)
SLATE = (74, 88, 120)
MIST = (170, 190, 214)
WHITE = (255, 255, 255)
PAPER = (255, 249, 234)
GOLD = (255, 204, 56)
GAIN, LOSS = (126, 240, 150), (200, 24, 44)
# Whatever is being chosen or sold. No player and no part of the town has it.
MARK = (200, 24, 150)

SUNLIGHT = (255, 248, 220)
SHADE = (44, 52, 112)

SKY = (122, 196, 240)
HAZE = (232, 244, 240)
LAWN = (150, 202, 112)
LEAF = (72, 156, 88)
PINE = (44, 122, 96)
BLOSSOM = (250, 176, 200)
BARK = (134, 94, 66)
SAND = (252, 230, 176)
WATER = (92, 208, 224)
SEA = (32, 142, 196)
ASPHALT = (80, 88, 112)
PAVING = (244, 234, 212)

STONE = (250, 236, 208)
GLASS = (72, 134, 190)
BRICK = (208, 112, 88)
CORAL = (246, 124, 92)
THATCH = (216, 166, 88)
JADE = (56, 168, 164)

# Red is dark and green is light, so that they differ for those who see both as one hue.
PLAYERS = {
    Colour.RED: (212, 34, 48),
    Colour.YELLOW: (255, 214, 30),
    Colour.BLUE: (30, 100, 232),
    Colour.GREEN: (24, 200, 146),
}
ON_PLAYER = {Colour.RED: WHITE, Colour.YELLOW: INK, Colour.BLUE: WHITE, Colour.GREEN: INK}

SPACES = {
    SpaceKind.BUY: PAPER,
    SpaceKind.BUILD: (255, 188, 122),
    SpaceKind.FREE_BUILDING: (214, 190, 255),
    SpaceKind.FREE_ENTRANCE: (164, 232, 250),
}

LANDS = {
    "boomerang": (184, 214, 116),
    "fujiyama": (160, 212, 160),
    "grand": (190, 222, 132),
    "president": (132, 196, 128),
    "royal": (140, 200, 116),
    "waikiki": SAND,
    "taj": (240, 198, 168),
    "safari": (228, 200, 116),
}


def mix(colour: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def lit(colour: Rgb, light: float) -> Rgb:
    """Warmer above 0 and cooler below, as under one sun and a blue sky."""
    return mix(colour, SUNLIGHT, light) if light > 0 else mix(colour, SHADE, -light)
