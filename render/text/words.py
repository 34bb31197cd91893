"""A piece of lettering, fitted to its room. It holds all that decides its shape, so it can key a cache."""

from collections.abc import Sequence
from functools import lru_cache
from math import floor
from typing import NamedTuple

from data.catalogue import Catalogue
from render.text.typesetting import Line, set_line, set_name, width_of

_remembered_line = lru_cache(maxsize=1_024)(set_line)


class Words(NamedTuple):
    """Lengths are in pixels. `full_size` is what they would have had with room to spare."""

    text: str
    size: float
    full_size: float
    room: float
    script: str | None
    is_name: bool = False

    @property
    def width(self) -> float:
        return self.line().width if self.is_name else width_of(self.text, self.size)

    def line(self) -> Line:
        if not self.is_name:
            return _remembered_line(self.text, round(self.size), self.script)
        line = set_name(self.text, round(self.size), int(self.room), self.script)
        assert line
        return line


def fit(text: str, size: float, room: float, say: Catalogue) -> Words:
    """Our own words are never cut: they are set smaller."""
    width = width_of(text, size)
    fitted = max(1, floor(size * room / width)) if width > max(0, room) else size
    return Words(text, fitted, size, room, say.locale.script)


def fit_together(parts: Sequence[tuple[str, int]], room: float, say: Catalogue) -> list[Words]:
    """Texts with their sizes, which share a room and so shrink in proportion."""
    share = min(1, room / max(1, sum(width_of(text, size) for text, size in parts)))
    return [
        Words(text, max(1, floor(size * share)), size, width_of(text, size) * share, say.locale.script)
        for text, size in parts
    ]


def fit_with_caption(
    figure: tuple[str, int], caption: tuple[str, int], smallest: int, room: float, say: Catalogue
) -> tuple[Words, Words]:
    """The caption shrinks first, as far as `smallest`, and then the figure."""
    fitted = fit(*figure, room - width_of(caption[0], smallest + 0.01), say)
    return fitted, fit(*caption, room - fitted.width, say)


def fit_name(name: str, size: int, room: float, say: Catalogue) -> Words | None:
    """A player's name is cut rather than set smaller. It is None if too little of it can be drawn."""
    words = Words(name, size, size, room, say.locale.script, is_name=True)
    return words if set_name(name, size, int(room), words.script) else None
