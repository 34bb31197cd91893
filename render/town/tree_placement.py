"""Where the trees grow: wherever nothing will ever be built, signed or driven."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from random import Random

from PIL import Image, ImageChops, ImageDraw

from render.art.curves import Point
from render.art.model import Model, Piece
from render.art.palette import JADE
from render.art.sprite import Sprite
from render.town import layout, plants
from render.town.track import SPACES, strip

Plant = Callable[[Model], None]

PARK: tuple[Plant, ...] = (plants.oak, plants.oak, plants.fir)
FLORA: dict[str, tuple[Plant, ...]] = {
    "boomerang": (plants.oak, plants.palm, plants.oak),
    "fujiyama": (plants.cherry, plants.cherry, plants.fir),
    "grand": (plants.cypress, plants.oak),
    "president": (plants.fir, plants.oak, plants.fir),
    "royal": (plants.oak, plants.maple),
    "waikiki": (plants.palm,),
    "taj": (plants.cypress, plants.palm, plants.roses),
    "safari": (plants.acacia,),
}
SIZES = (1.15, 0.9)
ATTEMPTS = 1500
ROAD_CLEARANCE = 44
SEASIDE: tuple[tuple[Point, Plant], ...] = (
    ((1062, 566), plants.parasol),
    ((1066, 616), partial(plants.parasol, colour=JADE)),
    ((1050, 646), plants.parasol),
    ((1099, 716), plants.sailing_boat),
)


def place_trees(taken: Iterable[Sprite]) -> Iterator[tuple[Point, Piece]]:
    """Plants on the open ground, clear of the sprites. The same every time."""
    size = (layout.WIDTH, layout.HEIGHT)
    lands, floras = Image.new("L", size), [PARK, *(FLORA[hotel] for hotel in layout.SITES)]
    for number, site in enumerate(layout.SITES.values(), start=1):
        ImageDraw.Draw(lands).polygon(site.outline, number)
    blocked = _blocked(taken)
    scatter = Random(31)
    for _ in range(ATTEMPTS):
        x, y = scatter.randrange(8, layout.WIDTH - 8), scatter.randrange(layout.HORIZON + 8, layout.CARDS_TOP)
        piece = _grown(
            scatter.choice(floras[lands.crop((x, y, x + 1, y + 1)).tobytes()[0]]), scatter.choice(SIZES)
        )
        crown = piece.body.at((x, y))
        if not ImageChops.multiply(blocked.crop(crown.box), crown.image.getchannel("A")).getbbox():
            # Only the foot is kept clear, so that neighbours overlap as in a wood.
            ImageDraw.Draw(blocked).ellipse((x - 12, y - 20, x + 12, y), 255)
            yield (x, y), piece
    for place, plant in SEASIDE:
        yield place, _grown(plant, 1)


def _blocked(taken: Iterable[Sprite]) -> Image.Image:
    blocked = Image.new("L", (layout.WIDTH, layout.HEIGHT))
    draw = ImageDraw.Draw(blocked)
    draw.polygon(strip(1, SPACES + 1, ROAD_CLEARANCE), 255)
    for hedge in layout.HEDGES:
        draw.line(hedge, 255, 2)
    for (x, y), _ in SEASIDE:
        draw.ellipse((x - 16, y - 26, x + 16, y + 4), 255)
    draw.polygon([*layout.SHORE, (0, layout.HEIGHT), (layout.WIDTH, layout.HEIGHT)], 255)
    (x, top), (_, bottom) = layout.CAR_PARK_BAYS[0], layout.CAR_PARK_BAYS[-1]
    draw.rectangle((0, top - 36, x + 52, bottom + 36), 255)
    for sprite in taken:
        blocked.paste(255, sprite.box, sprite.shape())
    return blocked


@cache
def _grown(plant: Plant, size: float) -> Piece:
    model = Model(0, size)
    plant(model)
    return model.piece(outlined=False)
