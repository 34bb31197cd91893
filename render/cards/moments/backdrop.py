"""What the moments' cards share: their size, skies, ground and rubber stamps."""

import math

from PIL import Image

from render.art.curves import Point, curve
from render.art.notes import notes_on, with_notes
from render.art.packed_cache import packed_cache
from render.art.palette import ASPHALT, PAPER, PAVING, PINE, SHADE, WHITE, Rgb, mix
from render.art.pen import Pen
from render.art.sprite import Sprite, stack
from render.text.words import Words
from render.town.building_row import hotel_row

WIDTH, HEIGHT = 960, 320
KERB = 272
RAYS = 22


def sky(top: Rgb, bottom: Rgb) -> Pen:
    pen = Pen((0, 0, WIDTH, HEIGHT), bottom, oversampling=2)
    for y in range(0, KERB, 2):
        pen.box((0, y, WIDTH, y + 2), mix(top, bottom, y / KERB))
    return pen


def rays(pen: Pen, centre: Point, opacity: int, colour: Rgb = WHITE) -> None:
    for ray in range(RAYS):
        edges = (math.tau * (ray + side) / RAYS for side in (0, 0.5))
        tips = [(centre[0] + 1100 * math.cos(angle), centre[1] + 1100 * math.sin(angle)) for angle in edges]
        pen.polygon([centre, *tips], (*colour, opacity))


def cloud(pen: Pen, at: Point, size: float, colour: Rgb) -> None:
    x, y = at
    for across, up, radius in ((-30, 4, 18), (-4, 14, 26), (26, 6, 19)):
        pen.disc((x + across * size, y - up * size), radius * size, colour)
    pen.box((x - 58 * size, y - 6 * size, x + 56 * size, y + 16 * size), colour, 11 * size)


def hills(pen: Pen, land: Rgb, crest: float) -> None:
    for paint, rise, wave in ((mix(land, PINE, 0.4), 26, 14), (land, 0, -7)):
        line = curve(*((WIDTH * step / 5, crest - rise + wave * (-1) ** step) for step in range(6)))
        pen.polygon([*line, (WIDTH, HEIGHT), (0, HEIGHT)], paint)


@packed_cache
def ground(land: Rgb, crest: float, dusk: float | None = None) -> Sprite:
    """Hills to stand against any sky, with a road if there is a `dusk` to paint it in."""
    pen = Pen((0, crest - 48, WIDTH, HEIGHT), oversampling=2)
    hills(pen, land, crest)
    if dusk is not None:
        road(pen, dusk)
    return pen.sprite()


def road(pen: Pen, dusk: float = 0) -> None:
    kerb = mix(PAVING, SHADE, dusk)
    pen.box((0, KERB - 6, WIDTH, HEIGHT), kerb)
    pen.box((0, KERB, WIDTH, HEIGHT), mix(ASPHALT, SHADE, dusk))
    for x in range(14, WIDTH, 72):
        pen.line([(x, KERB + 28), (x + 36, KERB + 28)], kerb, 4)


def hotel(key: str, buildings: int, foot: Point, width: float, height: float) -> Sprite:
    return hotel_row(key, buildings, foot, width, height, largest=2.3)


def tilted(sprite: Sprite, degrees: float) -> Sprite:
    """Turned anticlockwise about its middle, which becomes its origin."""
    width, height = sprite.image.size
    padded = sprite.image.crop((-2, -2, width + 2, height + 2))
    image = padded.rotate(degrees, Image.Resampling.BILINEAR, expand=True)
    # A tilt is slight, so notes keep their places around the middle.
    notes = (note.moved((image.width - width) / 2, (image.height - height) / 2) for note in notes_on(padded))
    return Sprite(with_notes(image, notes), -image.width // 2, -image.height // 2)


def shadow(sprite: Sprite) -> Sprite:
    return sprite.silhouette((16, 18, 44), 0.5, blur=5).at((5, 7))


def shadowed(sprite: Sprite) -> Sprite:
    return stack([shadow(sprite), sprite])


def rubber_stamp(words: Words, colour: Rgb, degrees: float) -> Sprite:
    size = words.size
    across, down, rim = words.width / 2 + size * 0.36, size * 0.74, size / 14
    pen = Pen((-across - 1, -down - 1, across + 1, down + 1), oversampling=2)
    for inset, paint in ((0, PAPER), (rim, colour), (2.2 * rim, PAPER)):
        pen.box((inset - across, inset - down, across - inset, down - inset), paint, size * 0.26 - inset)
    pen.text((0, 0), words, colour)
    return shadowed(tilted(pen.sprite(), degrees))


# Only for words that never change, since each stamp is large.
kept_rubber_stamp = packed_cache(rubber_stamp)
