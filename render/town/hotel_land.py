"""A hotel's land at each stage: what stands, and plots marked out for the rest."""

from render.art.curves import moved, paced
from render.art.model import Model, Outline, Piece, group
from render.art.packed_cache import packed_cache
from render.art.palette import CORAL, GOLD, LANDS, WHITE, lit
from render.art.pen import Pen
from render.art.sprite import Sprite, stack
from render.town.buildings import STYLES, building
from render.town.facilities import ATTRACTIONS, facilities
from render.town.layout import SITES

DASH = 7
SPARKLE = ((0, -1), (0.26, -0.26), (1, 0), (0.26, 0.26), (0, 1), (-0.26, 0.26), (-1, 0), (-0.26, -0.26))
EARTH = (222, 184, 132)


@packed_cache
def hotel_land(hotel: str, buildings: int, stage: int) -> Sprite:
    """`buildings` is how many the deed has. The stage after those is the facilities."""
    site = SITES[hotel]
    pieces = [
        (plot, _building(hotel, number) if number < stage else _building_plot(hotel))
        for number, plot in enumerate(site.plots[:buildings])
    ]
    pieces.append((site.facilities, _facilities(hotel) if stage > buildings else _facilities_plot(hotel)))
    return stack(group(pieces))


def grounds(hotel: str) -> list[Sprite]:
    """Where nothing may grow. Behind a plot something may: the building will simply hide it."""
    site = SITES[hotel]
    attraction = _facilities(hotel).at(site.facilities)
    plots = (_building_plot(hotel).ground.at((x + shift, y)) for x, y in site.plots for shift in (-10, 10))
    return [*attraction, *plots]


_building, _facilities = packed_cache(building), packed_cache(facilities)


@packed_cache
def standing(hotel: str, number: int | None) -> Sprite:
    """One building without its shadow or, with no number, the facilities."""
    return stack(_facilities(hotel)) if number is None else _building(hotel, number).body


@packed_cache
def glow(hotel: str, number: int | None) -> Sprite:
    """Goes behind what has just been built."""
    part = standing(hotel, number)
    rims = ((CORAL, 7, 9), (GOLD, 5, 10), (WHITE, 2, 8))
    return stack(part.silhouette(colour, 1, blur, spread) for colour, blur, spread in rims)


@packed_cache
def sparkles(hotel: str, number: int | None) -> Sprite:
    left, top, right, bottom = standing(hotel, number).box
    pen = Pen((left - 20, top - 20, right + 20, bottom + 20))
    for x, share, size in ((left + 6, 0.3, 19), (right - 6, 0.16, 14), (right - 2, 0.62, 11)):
        pen.polygon(moved(SPARKLE, (x, top + (bottom - top) * share), size), WHITE)
    shine = pen.sprite()
    return stack([shine.silhouette(CORAL, 1, blur=1.2, spread=6), shine])


@packed_cache
def _building_plot(hotel: str) -> Piece:
    """Levelled earth, pegged out."""
    model, outline = Model(STYLES[hotel].angle), STYLES[hotel].plot
    model.flat(moved(outline, (2, 5)), lit(LANDS[hotel], -0.25))
    model.flat(outline, EARTH)
    _dashes(model, outline)
    model.flag((*max(outline), 0), 20, CORAL)
    return model.piece(outlined=False)


@packed_cache
def _facilities_plot(hotel: str) -> Piece:
    model = Model(ATTRACTIONS[hotel].angle)
    _dashes(model, ATTRACTIONS[hotel].plot)
    return model.piece(outlined=False)


def _dashes(model: Model, outline: Outline) -> None:
    steps = paced([*outline, outline[0]])
    for start in range(0, len(steps) - DASH, 2 * DASH):
        model.flat(steps[start : start + DASH + 1], WHITE, 2)
