"""The shipped fonts, and which of them draws a grapheme."""

from enum import Enum
from functools import cache
from itertools import chain
from pathlib import Path

import regex
import uharfbuzz as harfbuzz

import data

UNITS_PER_EM = 2048

# These steer the shaping and need no glyph: the two joiners and the emoji selector.
STEERING = "\u200c\u200d\ufe0f"
EMOJI = regex.compile(r"[\p{Emoji_Presentation}\ufe0f\u20e3]")
GREEK = regex.compile(r"\p{Greek}")


class Typeface(Enum):
    """In the order of fallback. The large ones come last, so that few texts open them."""

    MAIN = "Nunito-ExtraBold.ttf"
    EUROPEAN = "NotoSans-ExtraBold.ttf"
    ARABIC = "NotoSansArabic-ExtraBold.ttf"
    HEBREW = "NotoSansHebrew-ExtraBold.ttf"
    THAI = "NotoSansThai-ExtraBold.ttf"
    DEVANAGARI = "NotoSansDevanagari-ExtraBold.ttf"
    SYMBOLS = "NotoSansSymbols2-Regular.ttf"
    EMOJI = "NotoEmoji-Bold.ttf"
    EAST_ASIAN = "NotoSansCJKtc-Bold.otf"
    # Only the characters of `EAST_ASIAN` that the mainland writes differently. Their widths are the same.
    SIMPLIFIED = "NotoSansCJKsc-Bold.otf"


@cache
def font(typeface: Typeface) -> harfbuzz.Font:
    """One font serves every size and thread. Its file is mapped, so only the pages in use take memory."""
    path = Path(data.__file__).with_name("fonts") / typeface.value
    opened = harfbuzz.Font(harfbuzz.Face(harfbuzz.Blob.from_file_path(path)))
    opened.scale = (UNITS_PER_EM, UNITS_PER_EM)
    return opened


def typeface_for(grapheme: str) -> Typeface | None:
    """The first typeface that has the whole grapheme, since marks only attach within one font."""
    return next(
        (typeface for typeface in chain(_preferred(grapheme), Typeface) if _has(typeface, grapheme)), None
    )


def regional(typeface: Typeface, grapheme: str, script: str | None) -> Typeface:
    """The typeface with the forms of a locale's script, which is named by its ISO 15924 code."""
    is_simplified = script == "Hans" and typeface is Typeface.EAST_ASIAN
    return Typeface.SIMPLIFIED if is_simplified and _has(Typeface.SIMPLIFIED, grapheme) else typeface


def _has(typeface: Typeface, grapheme: str) -> bool:
    points = (ord(character) for character in grapheme if character not in STEERING)
    return all(map(font(typeface).get_nominal_glyph, points))


def _preferred(grapheme: str) -> tuple[Typeface, ...]:
    if EMOJI.search(grapheme):
        return (Typeface.EMOJI,)
    # Nunito has the few Greek letters of mathematics, which would stand out in a Greek word.
    return (Typeface.EUROPEAN,) if GREEK.match(grapheme) else ()
