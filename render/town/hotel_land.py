"""A hotel's land at each stage: what stands, and plots marked out for the rest."""

from functools import cache

from render.art.curves import moved, paced
from render.art.model import Model, Outline, Piece, group
from render.art.palette import CORAL, LANDS, WHITE, lit
from render.art.sprite import Sprite, stack
from render.town.buildings import STYLES, building
from render.town.facilities import ATTRACTIONS, facilities
from render.town.layout import SITES

DASH = 7
EARTH = (222, 184, 132)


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


_building, _facilities = cache(building), cache(facilities)


@cache
def _building_plot(hotel: str) -> Piece:
    """Levelled earth, pegged out."""
    model, outline = Model(STYLES[hotel].angle), STYLES[hotel].plot
    model.flat(moved(outline, (2, 5)), lit(LANDS[hotel], -0.25))
    model.flat(outline, EARTH)
    _dashes(model, outline)
    model.flag((*max(outline), 0), 20, CORAL)
    return model.piece(outlined=False)


@cache
def _facilities_plot(hotel: str) -> Piece:
    model = Model(ATTRACTIONS[hotel].angle)
    _dashes(model, ATTRACTIONS[hotel].plot)
    return model.piece(outlined=False)


def _dashes(model: Model, outline: Outline) -> None:
    steps = paced([*outline, outline[0]])
    for start in range(0, len(steps) - DASH, 2 * DASH):
        model.flat(steps[start : start + DASH + 1], WHITE, 2)
