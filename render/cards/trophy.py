"""The trophy card: a tournament's or a season's champion, on a podium in front of the town's hotels."""

import math
from collections.abc import Sequence
from random import Random

from PIL import Image

from data.catalogue import Catalogue
from data.names import clean_name
from render.art.curves import curve
from render.art.model import group
from render.art.palette import BLOSSOM, GOLD, INK, LAWN, NAVY, PAPER, PINE, WATER, WHITE, Rgb, lit, mix
from render.art.pen import Pen
from render.art.sprite import Sprite, stack
from render.art.writing import MIDDLE, write
from render.encoding import encode
from render.text.words import Words, fit, fit_name
from render.town.building_row import building_row

WIDTH, HEIGHT, CENTRE = 1120, 1000, 560
CUP, GROUND, FLOOR = (CENTRE, 500), 700, 912
SILVER, BRONZE = (214, 224, 238), (232, 166, 112)
HILLS = mix(LAWN, PINE, 0.6)
METALS = {1: GOLD, 2: SILVER, 3: BRONZE}
# For the second and the third: the middle of the step, and its top.
STEPS = ((196, 724), (924, 748))
STEP_WIDTH, TOP_STEP = 364, 690
SKYLINES = {
    190: (("president", 0), ("fujiyama", 0), ("royal", 0)),
    930: (("taj", 0), ("waikiki", 0), ("grand", 0)),
}
RAYS, CONFETTI = 24, 170

# Up to three names, each after its place. People who tied share one.
Placed = Sequence[tuple[int, str]]


def draw_trophy(names: Sequence[str], players: int, games: int, say: Catalogue) -> bytes:
    """A JPEG. `names` are the best three, the champion first."""
    return encode(compose_trophy(names, players, games, say), "jpeg")


def draw_podium(best: Placed, month: str, games: int, say: Catalogue) -> bytes:
    return encode(compose_podium(best, month, games, say), "jpeg")


def compose_trophy(names: Sequence[str], players: int, games: int, say: Catalogue) -> Image.Image:
    footer = say("trophy-footer", players=players, games=games)
    return _draw(list(enumerate(names, start=1)), say("trophy-champion"), footer, say)


def compose_podium(best: Placed, month: str, games: int, say: Catalogue) -> Image.Image:
    return _draw(best, say("podium-champion", month=month.upper()), say("podium-footer", games=games), say)


def _draw(best: Placed, title: str, footer: str, say: Catalogue) -> Image.Image:
    pen = Pen((0, 0, WIDTH, GROUND), NAVY, oversampling=2)
    _sky(pen)
    hills = curve(
        (0, GROUND - 60), (240, GROUND - 90), (CENTRE, GROUND - 50), (880, GROUND - 90), (WIDTH, GROUND - 60)
    )
    pen.polygon([*hills, (WIDTH, HEIGHT), (0, HEIGHT)], HILLS)
    image = Image.new("RGB", (WIDTH, HEIGHT), HILLS)
    image.paste(pen.image())
    for middle, buildings in SKYLINES.items():
        stack(group(building_row(list(buildings), (middle, GROUND - 10), 340, 250))).stamp(image)
    _podium([place for place, _ in best]).stamp(image)
    _cup().stamp(image, CUP)
    _title(image, fit(title, 46, WIDTH - 260, say))
    _name(image, (CENTRE, 196), best[0][1], range(128, 63, -16), WIDTH - 100, WHITE, say)
    write(image, (CENTRE, 806), fit("1", 150, 150, say), INK, MIDDLE)
    for (place, name), (middle, top) in zip(best[1:], STEPS, strict=False):
        write(image, (middle, top + 50), fit(str(place), 52, 52, say), INK, MIDDLE)
        _name(image, (middle, FLOOR - 48), name, (56, 48, 40), STEP_WIDTH - 36, INK, say)
    write(image, (CENTRE, (FLOOR + HEIGHT) / 2), fit(footer, 44, WIDTH - 60, say), PAPER, MIDDLE)
    return image


def describe_trophy(names: Sequence[str], players: int, games: int, say: Catalogue) -> str:
    return _describe(say("alt-trophy", players=players, games=games), list(enumerate(names, start=1)), say)


def describe_podium(best: Placed, month: str, say: Catalogue) -> str:
    return _describe(say("alt-podium", month=month), best, say)


def _describe(card: str, best: Placed, say: Catalogue) -> str:
    places = (say("alt-trophy-place", place=n, player=clean_name(name) or say("someone")) for n, name in best)
    return " ".join((card, *places))


def _sky(pen: Pen) -> None:
    for ray in range(RAYS):
        edges = (math.tau * (ray + side) / RAYS for side in (-0.25, 0.25))
        tips = [(CUP[0] + 1000 * math.sin(angle), CUP[1] - 1000 * math.cos(angle)) for angle in edges]
        pen.polygon([CUP, *tips], (*WATER, 30))
    for radius in (235, 195):
        pen.disc(CUP, radius, (*WHITE, 24))
    scatter = Random(1974)
    for scrap in range(CONFETTI):
        x, y, angle = scatter.uniform(0, WIDTH), scatter.uniform(0, GROUND), scatter.uniform(0, math.pi)
        # The title and the champion's name are kept clear.
        if 112 < y < 276 or (y < 276 and 130 < x < WIDTH - 150):
            continue
        paint = (WHITE, GOLD, BLOSSOM, WATER, GOLD)[scrap % 5]
        if scrap % 3:
            pen.line([(x, y), (x + 18 * math.cos(angle), y + 18 * math.sin(angle))], paint, 8)
        else:
            pen.star((x, y), 13, paint)


def _podium(places: Sequence[int]) -> Sprite:
    pen = Pen((0, TOP_STEP, WIDTH, HEIGHT), oversampling=2)
    for (middle, top), place in (*zip(STEPS, places[1:], strict=False), ((CENTRE, TOP_STEP), 1)):
        metal = METALS[place]
        left, right = middle - STEP_WIDTH / 2, middle + STEP_WIDTH / 2
        pen.box((left, top, right, FLOOR + 20), metal, 14)
        pen.box((left, top, right, top + 16), lit(metal, 0.6), 8)
    for side in (-1, 1):
        pen.star((CENTRE + side * 110, 810), 30, PAPER)
    pen.box((0, FLOOR, WIDTH, HEIGHT), INK)
    return pen.sprite()


def _cup() -> Sprite:
    pen, shaded = Pen.around_origin(200, 210), mix(GOLD, (214, 120, 20), 0.5)
    for side in (-1, 1):
        handle = curve((104, -138), (160, -146), (174, -90), (134, -30), (66, 0))
        pen.stroke([(x * side, y) for x, y in handle], shaded, 22)
    pen.polygon([(-18, 20), (18, 20), (22, 96), (70, 138), (-70, 138), (-22, 96)], shaded)
    pen.ellipse((0, 76), 40, 14, GOLD)
    flank = curve((122, -176), (116, -84), (82, 4), (0, 52))
    for share, paint in ((1, shaded), (0.78, GOLD)):
        pen.polygon(
            [*((x * share, y) for x, y in flank), *((-x * share, y) for x, y in reversed(flank))], paint
        )
    pen.stroke(curve((-96, -138), (-90, -82), (-72, -34)), lit(GOLD, 0.85), 12)
    pen.box((-136, -198, 136, -166), lit(GOLD, 0.4), 15)
    pen.disc((0, -74), 64, INK)
    pen.star((0, -71), 50, PAPER)
    pen.box((-104, 134, 104, 192), lit(INK, 0.1), 12)
    for x in range(-72, 73, 36):
        pen.star((x, 164), 15, GOLD)
    cup = pen.sprite()
    return stack([cup.silhouette(INK, 1, blur=2.5, spread=12), cup])


def _title(image: Image.Image, title: Words) -> None:
    half = title.width / 2 + 84
    pen = Pen.around_origin(half + 1, 40)
    pen.box((-half, -38, half, 38), GOLD, 38)
    for side in (-1, 1):
        pen.star((side * (half - 44), 2), 22, INK)
    pen.sprite().stamp(image, (CENTRE, 68))
    write(image, (CENTRE, 68), title, INK, MIDDLE)


def _name(
    image: Image.Image,
    at: tuple[float, float],
    name: str,
    sizes: Sequence[int],
    room: int,
    ink: Rgb,
    say: Catalogue,
) -> None:
    """As large as it fits. One that the fonts cannot draw is left to the message."""
    fitting = (
        size for size in sizes if (whole := fit_name(name, size, 4 * room, say)) and whole.width <= room - 8
    )
    words = fit_name(name, next(fitting, sizes[-1]), room, say)
    write(image, at, words or fit(say("trophy-unnamed"), sizes[0], room - 8, say), ink, MIDDLE)
