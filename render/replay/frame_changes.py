"""The replay's picture as the viewer has it: smaller, in one palette, and sent only where it changes."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import cycle

from PIL import Image, ImageChops

from data.catalogue import Catalogue
from engine.board import Board
from engine.game import Colour, Hotel
from render.art.palette import GOLD, HAZE, INK, MARK, NAVY, PLAYERS, SEA, SKY, SPACES, WATER, WHITE, lit, mix
from render.art.sprite import Region
from render.board import footer, pieces
from render.board.frame import draw_town
from render.replay.writers import UNCHANGED
from render.town.layout import CAR_PARK_BAYS, CARDS_TOP, HEIGHT, WIDTH

# Regions are rounded out to blocks of this many pixels, which shrink to a whole number.
BLOCK = 16
# How far the shrinking filter carries a change.
BLEED = 4
PURE = (*PLAYERS.values(), *SPACES.values(), WHITE, INK, GOLD, MARK)
# The sky and the sea fade over few pixels, so a quantiser would spare them too few shades and leave bands.
FADES = ((SKY, HAZE, 16), (lit(WATER, 0.25), SEA, 9), (SEA, NAVY, 12))
EXACT = (
    *PURE,
    *(mix(start, end, step / (steps - 1)) for start, end, steps in FADES for step in range(steps)),
)
DIFFERS = [0, *[255] * 255]


@lru_cache(maxsize=4)
def palette_for(board: Board, say: Catalogue) -> bytes:
    """One palette for every frame, so that nothing flickers: from the empty town and the finished one."""
    built = tuple(
        Hotel(deed.key, owner, len(deed.stages), board.star_squares[deed.key])
        for deed, owner in zip(board.deeds, cycle(Colour))
    )
    full = draw_town(board, built, say)
    for seat, colour in enumerate(Colour):
        footer.card(colour, seat % 2 == 0, True).stamp(full, (seat * WIDTH / 4, CARDS_TOP))
        pieces.car(colour, False, False, say).stamp(full, CAR_PARK_BAYS[seat])
    sample = Image.new("RGB", (WIDTH, HEIGHT // 2))
    sample.paste(full.reduce(2))
    sample.paste(draw_town(board, tuple(Hotel(hotel.key) for hotel in built), say).reduce(2), (WIDTH // 2, 0))
    found = (
        sample.quantize(UNCHANGED - len(EXACT), Image.Quantize.MAXCOVERAGE, kmeans=2000).getpalette() or []
    )
    return bytes([*(level for paint in EXACT for level in paint), *found])[: 3 * UNCHANGED]


class FrameChanges:
    def __init__(self, eighths: int, palette: bytes) -> None:
        """`eighths` is the scale."""
        self._eighths = eighths
        self.size = (WIDTH * eighths // 8, HEIGHT * eighths // 8)
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(palette)
        self._seen = Image.new("L", self.size, UNCHANGED)

    def take(
        self, picture: Image.Image, regions: Iterable[Region]
    ) -> tuple[Image.Image, tuple[int, int]] | None:
        """What has changed in these regions, and its corner. None if nothing has."""
        changes = [change for region in regions if (change := self._change(picture, region))]
        if not changes:
            return None
        lefts, tops, rights, bottoms = zip(*(box for box, _, _ in changes), strict=True)
        left, top = min(lefts), min(tops)
        frame = Image.new("L", (max(rights) - left, max(bottoms) - top), UNCHANGED)
        for box, indices, mask in changes:
            frame.paste(indices, (box[0] - left, box[1] - top), mask)
        return frame, (left, top)

    def _change(self, picture: Image.Image, region: Region) -> tuple[Region, Image.Image, Image.Image] | None:
        source = _in_blocks(region)
        left, top, right, bottom = (edge * self._eighths // 8 for edge in source)
        small = picture.resize((right - left, bottom - top), Image.Resampling.HAMMING, source)
        quantised = small.quantize(palette=self._palette, dither=Image.Dither.NONE)
        indices = Image.frombytes("L", small.size, quantised.tobytes())
        mask = ImageChops.difference(indices, self._seen.crop((left, top, right, bottom))).point(DIFFERS)
        if not (box := mask.getbbox()):
            return None
        self._seen.paste(indices, (left, top))
        return (left + box[0], top + box[1], left + box[2], top + box[3]), indices.crop(box), mask.crop(box)


def _in_blocks(region: Region) -> Region:
    left, top = (max(0, (edge - BLEED) // BLOCK * BLOCK) for edge in region[:2])
    right, bottom = ((edge + BLEED + BLOCK - 1) // BLOCK * BLOCK for edge in region[2:])
    return left, top, min(WIDTH, right), min(HEIGHT, bottom)
