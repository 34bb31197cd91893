"""A JPEG of stamps on a background, put together from tiles that were mostly encoded for earlier pictures.

JPEG starts afresh at each restart marker, so the bytes between two markers depend only on their own
pixels. Games look alike tile by tile, and so all tables and languages share one cache.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import add
from threading import Lock
from typing import NamedTuple

from PIL import Image

from render.art.background import TILE_HEIGHT, TILE_WIDTH, Background
from render.art.sprite import Sprite, Stencil
from render.art.tile_cache import Runs, TileCache
from render.encoding import JPEG_BLOCK, jpeg_in_runs

RUNS_A_TILE = TILE_HEIGHT // JPEG_BLOCK
STAMPS_KEPT = 10_240
RESTART = re.compile(rb"\xff[\xd0-\xd7]")
RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
START_OF_SCAN, END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"


class Stamp(NamedTuple):
    """A sprite and its place. It is named by the call that makes it, so that a key holds no pixels."""

    make: Callable[..., Sprite | Stencil]
    arguments: tuple[Hashable, ...]
    at: tuple[float, float] = (0, 0)


def stamped(background: Background, stamps: Iterable[Stamp]) -> Image.Image:
    picture = background.whole()
    for make, arguments, at in stamps:
        make(*arguments).stamp(picture, at)
    return picture


class TiledJpeg:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._columns, self._rows = background.columns, background.rows
        self._header = _header_and_scan(background.whole())[0]
        self._bare_keys = [
            _digest(b"".join(self._markers(tile)) + background.part([tile]).tobytes())
            for tile in range(len(background))
        ]
        self._remembered_digests = lru_cache(STAMPS_KEPT)(self._digests)
        self.cache, self._using_cache = TileCache(), Lock()

    def encode(self, stamps: Iterable[Stamp], language: str) -> bytes:
        keys = self._bare_keys.copy()
        placed = [(stamp, self._remembered_digests(stamp)) for stamp in stamps]
        for _, digests in placed:
            for tile, digest in digests.items():
                keys[tile] += digest
        with self._using_cache:
            tiles, pieces = self._tiles(keys, placed, language), [self._header]
        for first in range(0, len(tiles), self._columns):
            pieces += chain.from_iterable(zip(*tiles[first : first + self._columns], strict=True))
        return b"".join(pieces)

    def _digests(self, stamp: Stamp) -> dict[int, bytes]:
        """By tile. A hotel that grows, or a price that changes, leaves most of its tiles as they were."""
        drawn, x, y = stamp.make(*stamp.arguments), round(stamp.at[0]), round(stamp.at[1])
        left, top, right, bottom = drawn.box
        digests = {}
        for row in _spanned(top + y, bottom + y, TILE_HEIGHT, self._rows):
            for column in _spanned(left + x, right + x, TILE_WIDTH, self._columns):
                across, down = column * TILE_WIDTH - x, row * TILE_HEIGHT - y
                if pixels := drawn.pixels_in((across, down, across + TILE_WIDTH, down + TILE_HEIGHT)):
                    digests[row * self._columns + column] = _digest(pixels)
        return digests

    def _tiles(
        self, keys: Sequence[bytes], placed: Iterable[tuple[Stamp, dict[int, bytes]]], language: str
    ) -> list[Runs]:
        tiles = self.cache.find(keys)
        if missing := [number for number, tile in enumerate(tiles) if not tile]:
            runs = RESTART.split(_header_and_scan(self._side_by_side(missing, placed))[1])
            for place, number in enumerate(missing):
                tiles[number] = tuple(map(add, runs[place :: len(missing)], self._markers(number)))
                self.cache.keep(keys[number], tiles[number], language)
        return tiles

    def _side_by_side(
        self, tiles: Sequence[int], placed: Iterable[tuple[Stamp, dict[int, bytes]]]
    ) -> Image.Image:
        """One picture of them all is encoded far sooner than each alone, and neighbours are drawn as one."""
        block_of: dict[int, tuple[int, ...]] = {}
        for _, neighbours in groupby(enumerate(tiles), lambda at: (at[1] - at[0], at[1] // self._columns)):
            block = tuple(number for _, number in neighbours)
            block_of |= dict.fromkeys(block, block)
        strips = {block: self._background.part(block) for block in dict.fromkeys(block_of.values())}
        for (make, arguments, (x, y)), digests in placed:
            if not block_of.keys().isdisjoint(digests):
                drawn = make(*arguments)
                for block in {block_of[tile] for tile in digests if tile in block_of}:
                    left, top, _, _ = self._background.region(block)
                    drawn.stamp(strips[block], (round(x) - left, round(y) - top))
        picture, left = Image.new("RGB", (TILE_WIDTH * len(tiles), TILE_HEIGHT), None), 0
        for strip in strips.values():
            picture.paste(strip, (left, 0))
            left += strip.width
        return picture

    def _markers(self, tile: int) -> Iterator[bytes]:
        """The one that follows each of the tile's runs in the whole picture."""
        down, across = divmod(tile, self._columns)
        for row in range(down * RUNS_A_TILE, (down + 1) * RUNS_A_TILE):
            runs_before = row * self._columns + across
            is_last = runs_before + 1 == len(self._background) * RUNS_A_TILE
            yield END_OF_IMAGE if is_last else RESTARTS[runs_before % len(RESTARTS)]


def _digest(pixels: bytes) -> bytes:
    return hash(pixels).to_bytes(8, signed=True)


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
