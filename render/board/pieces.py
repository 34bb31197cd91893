"""What lies on and beside the road: spaces, cars, entrances and marks."""

from collections.abc import Iterator
from functools import cache, lru_cache

from data.catalogue import Catalogue
from engine.board import Space, SpaceKind
from engine.game import Colour
from render.art.curves import Point, bounds, loop
from render.art.packed_cache import packed_cache
from render.art.palette import (
    GOLD,
    INK,
    MARK,
    MIST,
    ON_PLAYER,
    PAPER,
    PLAYERS,
    SHADE,
    SKY,
    SLATE,
    SPACES,
    WHITE,
    Rgb,
    lit,
)
from render.art.pen import Pen
from render.art.sprite import Sprite, stack
from render.art.tiles import Stamp
from render.text.words import Words, fit
from render.town.track import HALF_WIDTH, SPACE_RADIUS, on_road, square

ARROWHEAD = ((0.36, 12), (0.66, 0), (0.36, -12), (0.45, 0))


@lru_cache(maxsize=1_024)
def initial(colour: Colour, size: float, say: Catalogue) -> Words:
    """Players differ by letter too, for those who cannot tell the colours apart."""
    return fit(say(f"initial-{colour}"), size, size * 0.8, say)


@lru_cache(maxsize=512)
def letter(at: Point, words: Words, ink: Rgb, zoom: float = 1) -> Sprite:
    """An initial alone, to go on a piece that every language shares. It is placed to a third of a pixel."""
    (x, y), reach = at, words.full_size
    pen = Pen((x - reach, y - reach, x + reach, y + reach), zoom=zoom)
    pen.text(at, words, ink)
    return pen.sprite()


def badge(colour: Colour, radius: int, say: Catalogue) -> Sprite:
    return stack(
        [_disc(colour, radius), letter((0, 0), initial(colour, radius * 1.5, say), ON_PLAYER[colour])]
    )


@lru_cache(maxsize=64)
def _disc(colour: Colour, radius: int) -> Sprite:
    pen = Pen.around_origin(radius + 1)
    pen.disc((0, 0), radius, INK)
    pen.disc((0, 0), radius - 2, PLAYERS[colour])
    return pen.sprite()


def lifted(sprite: Sprite) -> Sprite:
    """With a shadow, like a piece that lies on the board."""
    return stack([sprite.silhouette(SHADE, 0.45, blur=1.5).at((2, 2)), sprite])


def symbol(pen: Pen, kind: SpaceKind, centre: Point) -> None:
    x, y = centre
    match kind:
        case SpaceKind.BUY:
            pen.symbol((x, y), "$", 33, INK)
        case SpaceKind.BUILD:
            pen.stroke([(x - 10, y + 11), (x + 4, y - 4)], INK, 6)
            pen.polygon([(x - 8, y - 10), (x - 1, y - 16), (x + 17, y + 1), (x + 10, y + 8)], INK)
        case SpaceKind.FREE_BUILDING:
            pen.polygon([(x - 17, y - 1), (x, y - 16), (x + 17, y - 1)], INK)
            pen.box((x - 12, y - 3, x + 12, y + 13), INK, 1)
            pen.line([(x - 6, y + 2), (x + 6, y + 2)], SPACES[kind], 3.6)
            pen.line([(x, y - 4), (x, y + 8)], SPACES[kind], 3.6)
        case SpaceKind.FREE_ENTRANCE:
            _archway(pen, (x, y - 2), 13, 15, INK)
            _archway(pen, (x, y - 1), 6, 14.4, SPACES[kind])


@lru_cache(maxsize=128)
def space_disc(kind: SpaceKind, number: int) -> Sprite:
    pen = Pen.around_origin(SPACE_RADIUS + 3)
    pen.disc((0, 1.5), SPACE_RADIUS, lit(SPACES[kind], -0.45))
    pen.disc((0, -0.5), SPACE_RADIUS - 0.5, SPACES[kind])
    symbol(pen, kind, (0, -8))
    pen.symbol((0, 17), str(number), 18, INK)
    return pen.sprite()


@packed_cache
def entrance(space: Space, hotel: str, colour: Colour) -> Sprite:
    """The gate, and a carpet from it that rings the space in the colour of whoever charges there."""
    carpet = _carpet(space, hotel).silhouette(PLAYERS[colour], 1)
    disc = space_disc(space.kind, space.number).at(on_road(space.number))
    return stack([_carpet_edge(space, hotel), carpet, disc, gate(colour).at(square(space, hotel))])


@packed_cache
def _carpet(space: Space, hotel: str) -> Sprite:
    centre, door = on_road(space.number), square(space, hotel)
    pen = Pen(bounds([centre, door], HALF_WIDTH + 2))
    pen.line([centre, door], WHITE, 26)
    pen.disc(centre, HALF_WIDTH + 0.5, WHITE)
    return pen.sprite()


@packed_cache
def _carpet_edge(space: Space, hotel: str) -> Sprite:
    return _carpet(space, hotel).silhouette(WHITE, 1, blur=1, spread=5)


@lru_cache(maxsize=128)
def number_plate(kind: SpaceKind, number: int) -> Sprite:
    """Hangs on a car, which covers its space."""
    pen = Pen((-17, 12, 17, 36))
    pen.box((-15.5, 13.5, 15.5, 34.5), INK, 8)
    pen.box((-14, 15, 14, 33), SPACES[kind], 7)
    pen.symbol((0, 24), str(number), 17, INK)
    return pen.sprite()


@cache
def gate(colour: Colour) -> Sprite:
    pen = Pen.around_origin(24)
    _archway(pen, (0, -2), 19, 19, WHITE)
    _archway(pen, (0, -2), 16, 16, PLAYERS[colour])
    return lifted(pen.sprite())


def gate_letter(colour: Colour, at: Point, say: Catalogue) -> Stamp:
    return Stamp(letter, ((0, 0), initial(colour, 26, say), ON_PLAYER[colour]), at)


@cache
def open_square(star: bool) -> Sprite:
    pen = Pen.around_origin(22)
    if star:
        for radius, colour in ((21, INK), (17, GOLD)):
            pen.star((0, 0), radius, colour)
    else:
        pen.box((-10, -10, 10, 10), SLATE, 4)
        pen.box((-8.5, -8.5, 8.5, 8.5), PAPER, 2.5)
    return pen.sprite()


@lru_cache(maxsize=64)
def candidate(space: int) -> Sprite:
    pen = Pen.around_origin(24)
    pen.disc((0, 0), 23, WHITE)
    pen.disc((0, 0), 20, MARK)
    pen.symbol((0, 0), str(space), 27, WHITE)
    return lifted(pen.sprite())


def car(colour: Colour, facing_left: bool, to_play: bool, say: Catalogue, zoom: float = 1) -> Sprite:
    door = letter(_door(facing_left), initial(colour, 32, say), ON_PLAYER[colour], zoom)
    return stack([blank_car(colour, facing_left, to_play, zoom), door])


def car_stamps(
    colour: Colour, facing_left: bool, to_play: bool, at: Point, say: Catalogue
) -> Iterator[Stamp]:
    yield Stamp(blank_car, (colour, facing_left, to_play, 1), at)
    yield Stamp(letter, (_door(facing_left), initial(colour, 32, say), ON_PLAYER[colour]), at)


def _door(facing_left: bool) -> Point:
    return (4 if facing_left else -4, -7)


@packed_cache
def blank_car(colour: Colour, facing_left: bool, to_play: bool, zoom: float) -> Sprite:
    pen, paint, ahead = Pen.around_origin(40, zoom=zoom), PLAYERS[colour], -1 if facing_left else 1

    def side_on(*points: Point) -> list[Point]:
        return [(x * ahead, y) for x, y in points]

    body = (
        (-35, 8),
        (-34, -6),
        (-27, -12),
        (-20, -25),
        (-4, -28),
        (11, -25),
        (20, -13),
        (32, -9),
        (36, 0),
        (35, 10),
    )
    pen.polygon(loop(*side_on(*body, (20, 13), (-22, 13))), paint)
    pen.stroke(side_on((-31, 10), (31, 10)), lit(paint, -0.3), 6)
    pen.polygon(side_on((7, -22), (10, -21), (16, -11), (9, -11)), lit(SKY, 0.6))
    pen.polygon(side_on((-16, -22), (-19, -21), (-23, -11), (-18, -11)), lit(SKY, 0.6))
    pen.ellipse((31 * ahead, -3), 3, 3.6, WHITE)
    for x in (-22, 22):
        for radius, rubber in ((9.5, INK), (4.5, MIST)):
            pen.disc((x, 13), radius, rubber)
    sprite = pen.sprite()
    rims = [
        sprite.silhouette(INK, 1, blur=2.4 * zoom**0.5, spread=16),
        sprite.silhouette(WHITE, 1, blur=1.7 * zoom**0.5, spread=10),
    ]
    glow = [rims[0].silhouette(WHITE, 1, blur=5, spread=4)] if to_play else []
    return stack([*glow, *rims, sprite])


@cache
def arrow(after: int) -> Sprite:
    """One step of the last move, from this space to the next."""
    corners = [on_road(after + along, across) for along, across in ARROWHEAD]
    pen = Pen(bounds(corners, 7))
    for paint, width in ((INK, 9), (WHITE, 3.4)):
        pen.stroke([*corners, corners[0]], paint, width)
    pen.polygon(corners, WHITE)
    return pen.sprite()


def _archway(pen: Pen, centre: Point, radius: float, drop: float, colour: Rgb) -> None:
    x, y = centre
    pen.disc(centre, radius, colour)
    pen.box((x - radius, y, x + radius, y + drop), colour)
