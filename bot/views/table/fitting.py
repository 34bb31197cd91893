"""Whether a panel leaves room for the board on a phone. `benchmarks/phone_screen.py` checks the estimate."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from bot.views.message import Button, Item, Text

# In pixels, on a screen of 390 by 844.
PANEL_WIDTH, PANEL_HEIGHT = 265, 308
LINE_HEIGHT, BUTTON_HEIGHT, SELECT_HEIGHT, GAP = 22, 40, 50, 6
LETTER, WIDE_LETTER, SPACE, EMOJI, BUTTON_MARGINS = 8.6, 16, 4, 20, 34
SMALL_PRINT = 0.875
# What the reader sees in place of each kind of markup, roughly.
SEEN = {
    re.compile(r"<:\w+:\d+>"): "🔴",
    re.compile(r"<@\d+>"): "@Somebody",
    re.compile(r"<t:\d+:R>"): "in 59 seconds",
    re.compile(r"\*\*|^-# "): "",
}
WORD = re.compile(r"[\u3000-\uffff]|[^ \u3000-\uffff]+ ?| ")


def fits(items: Iterable[Item]) -> bool:
    return sum(map(_height, items)) <= PANEL_HEIGHT


def _height(item: Item) -> float:
    if isinstance(item, Text):
        return GAP + LINE_HEIGHT * sum(map(_lines_of_text, item.content.split("\n")))
    buttons = [child for child in getattr(item, "children", ()) if isinstance(child, Button)]
    widths = (BUTTON_MARGINS + SMALL_PRINT * _width(f"{b.emoji or ''}{b.label}") for b in buttons)
    # The last button of a line has no gap after it.
    return BUTTON_HEIGHT * _lines(widths, PANEL_WIDTH + BUTTON_MARGINS / 2) if buttons else SELECT_HEIGHT


# A panel is measured again each time that it is shortened.
@lru_cache(maxsize=1_024)
def _lines_of_text(paragraph: str) -> int:
    return _lines(_words(paragraph), PANEL_WIDTH)


def _words(line: str) -> Iterator[float]:
    """The width of each. Chinese can break after any character."""
    scale = SMALL_PRINT if line.startswith("-# ") else 1
    for markup, seen in SEEN.items():
        line = markup.sub(seen, line)
    return (scale * _width(word) for word in WORD.findall(line))


@lru_cache(maxsize=4_096)
def _width(text: str) -> float:
    wide = {"W": WIDE_LETTER, "F": WIDE_LETTER}
    return sum(
        SPACE if c.isspace() else EMOJI if c > "\uffff" else wide.get(unicodedata.east_asian_width(c), LETTER)
        for c in text
    )


def _lines(widths: Iterable[float], room: float) -> int:
    lines, used = 1, 0.0
    for width in widths:
        lines, used = (lines + 1, width) if used and used + width > room else (lines, used + width)
    return lines
