"""Encoded tiles, of which the least lately used are dropped."""

from collections import OrderedDict
from collections.abc import Sequence
from itertools import compress

# About 1.3 kB each. These serve 500 tables in play, whose signs and letters differ by language.
FOR_ONE_LANGUAGE, FOR_EACH_OTHER, MOST_KEPT = 18_432, 672, 24_448

Runs = tuple[bytes, ...]


class TileCache:
    """A key is the digest of a tile's place and background, and then that of each stamp's pixels in it."""

    def __init__(self) -> None:
        self._kept: OrderedDict[bytes, Runs] = OrderedDict()
        self._languages: set[str] = set()

    def __len__(self) -> int:
        return len(self._kept)

    def find(self, keys: Sequence[bytes]) -> list[Runs]:
        """A tile that is not kept has no runs."""
        tiles = [self._kept.get(key, ()) for key in keys]
        for key in compress(keys, tiles):
            self._kept.move_to_end(key)
        return tiles

    def keep(self, key: bytes, runs: Runs, language: str) -> None:
        """Each language that is in use makes more room, so a bot that speaks one stays small."""
        self._languages.add(language)
        self._kept[key] = runs
        if len(self._kept) > min(MOST_KEPT, FOR_ONE_LANGUAGE + FOR_EACH_OTHER * (len(self._languages) - 1)):
            self._kept.popitem(last=False)
