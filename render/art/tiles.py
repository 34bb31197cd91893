"""A JPEG of stamps on a background, put together from tiles that were mostly encoded for earlier pictures.

JPEG starts afresh at each restart marker, so the bytes between two markers depend only on their own
pixels. Games look alike tile by tile, and so all tables share one cache.
"""

import re
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, compress, count, groupby
from operator import add
from threading import Lock
from typing import NamedTuple

from PIL import Image

from render.art.sprite import Patch, Sprite, Stencil
from render.encoding import JPEG_BLOCK, jpeg_in_runs

TILE_WIDTH, TILE_HEIGHT = 7 * JPEG_BLOCK, 4 * JPEG_BLOCK
RUNS_A_TILE = TILE_HEIGHT // JPEG_BLOCK
# About 2 kB each. This many serve 500 tables in play.
TILES_KEPT = 24_576
STAMPS_KEPT = 16_384
RESTART = re.compile(rb"\xff[\xd0-\xd7]")
RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
START_OF_SCAN, END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"

Region = tuple[int, int, int, int]


class Stamp(NamedTuple):
    """A sprite and its place. It is named by the call that makes it, so that a key holds no pixels."""

    make: Callable[..., Sprite | Patch | Stencil]
    arguments: tuple[Hashable, ...]
    at: tuple[float, float] = (0, 0)


def stamped(background: Image.Image, region: Region, stamps: Iterable[Stamp]) -> Image.Image:
    picture = background.crop(region)
    for make, arguments, (x, y) in stamps:
        make(*arguments).stamp(picture, (round(x) - region[0], round(y) - region[1]))
    return picture


class TiledJpeg:
    def __init__(self, background: Image.Image) -> None:
        self._background = background
        self._columns, self._rows = background.width // TILE_WIDTH, background.height // TILE_HEIGHT
        self._regions = [
            (left, top, left + TILE_WIDTH, top + TILE_HEIGHT)
            for top in range(0, background.height, TILE_HEIGHT)
            for left in range(0, background.width, TILE_WIDTH)
        ]
        self._header = _header_and_scan(background)[0]
        # A key is a tile's number and those of its stamps, which are far quicker to hash than the stamps.
        self._kept: OrderedDict[tuple[int, ...], list[bytes]] = OrderedDict()
        self._lock, self._numbers = Lock(), count()
        self._number_and_tiles = lru_cache(STAMPS_KEPT)(self._place)

    def encode(self, stamps: Iterable[Stamp]) -> bytes:
        keys: list[tuple[int, ...]] = [(tile,) for tile in range(len(self._regions))]
        numbered = {}
        for stamp in stamps:
            number, touched = self._number_and_tiles(stamp)
            numbered[number] = stamp
            for tile in touched:
                keys[tile] += (number,)
        tiles, pieces = self._tiles(keys, numbered), [self._header]
        for first in range(0, len(tiles), self._columns):
            pieces += chain.from_iterable(zip(*tiles[first : first + self._columns], strict=True))
        return b"".join(pieces)

    def _place(self, stamp: Stamp) -> tuple[int, list[int]]:
        """A new number for the stamp, and the tiles that it touches."""
        x, y = round(stamp.at[0]), round(stamp.at[1])
        left, top, right, bottom = stamp.make(*stamp.arguments).box
        columns = _spanned(left + x, right + x, TILE_WIDTH, self._columns)
        rows = _spanned(top + y, bottom + y, TILE_HEIGHT, self._rows)
        return next(self._numbers), [row * self._columns + column for row in rows for column in columns]

    def _tiles(self, keys: Sequence[tuple[int, ...]], stamps: Mapping[int, Stamp]) -> list[list[bytes]]:
        with self._lock:
            tiles = [self._kept.get(key, []) for key in keys]
            for key in compress(keys, tiles):
                self._kept.move_to_end(key)
        if missing := [number for number, tile in enumerate(tiles) if not tile]:
            runs = RESTART.split(_header_and_scan(self._side_by_side(missing, keys, stamps))[1])
            with self._lock:
                for place, number in enumerate(missing):
                    marked = map(add, runs[place :: len(missing)], self._markers(number))
                    tiles[number] = self._kept[keys[number]] = list(marked)
                while len(self._kept) > TILES_KEPT:
                    self._kept.popitem(last=False)
        return tiles

    def _side_by_side(
        self, tiles: Sequence[int], keys: Sequence[tuple[int, ...]], stamps: Mapping[int, Stamp]
    ) -> Image.Image:
        """One picture of them all is encoded far sooner than each alone, and neighbours are drawn as one."""
        picture = Image.new("RGB", (TILE_WIDTH * len(tiles), TILE_HEIGHT), None)
        for _, neighbours in groupby(enumerate(tiles), lambda at: (at[1] - at[0], at[1] // self._columns)):
            places, numbers = zip(*neighbours, strict=True)
            touching = {stamp for number in numbers for stamp in keys[number][1:]}
            region = (*self._regions[numbers[0]][:2], *self._regions[numbers[-1]][2:])
            strip = stamped(self._background, region, (stamps[n] for n in stamps if n in touching))
            picture.paste(strip, (places[0] * TILE_WIDTH, 0))
        return picture

    def _markers(self, tile: int) -> Iterator[bytes]:
        """The one that follows each of the tile's runs in the whole picture."""
        down, across = divmod(tile, self._columns)
        for row in range(down * RUNS_A_TILE, (down + 1) * RUNS_A_TILE):
            runs_before = row * self._columns + across
            is_last = runs_before + 1 == len(self._regions) * RUNS_A_TILE
            yield END_OF_IMAGE if is_last else RESTARTS[runs_before % len(RESTARTS)]


def _spanned(start: int, stop: int, size: int, most: int) -> range:
    return range(max(0, start // size), min(most, (stop - 1) // size + 1))


def _header_and_scan(picture: Image.Image) -> tuple[bytes, bytes]:
    content = jpeg_in_runs(picture, TILE_WIDTH)
    start = _segment(content, START_OF_SCAN).stop
    return content[:start], content[start : -len(END_OF_IMAGE)]


def _segment(content: bytes, marker: bytes) -> range:
    start = 2
    while start < len(content):
        stop = start + 2 + int.from_bytes(content[start + 2 : start + 4])
        if content.startswith(marker, start):
            return range(start, stop)
        start = stop
    raise ValueError(f"the JPEG has no segment {marker.hex()}")
