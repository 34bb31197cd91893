"""The shipped font, and fitting players' names into it."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import ImageFont

NOT_IN_ANY_FONT = "\uffff"


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    face = (files("data") / "fonts" / "Nunito-ExtraBold.ttf").read_bytes()
    # The basic engine is in every build of Pillow, so the picture is the same everywhere.
    return ImageFont.truetype(BytesIO(face), size, layout_engine=ImageFont.Layout.BASIC)


def drawable(name: str) -> str:
    """The name without what the font lacks, or nothing if that would lose most of its letters."""
    name = unicodedata.normalize("NFKC", name)
    kept = "".join(character for character in name if character.isprintable() and _has_glyph(character))
    enough = 2 * sum(map(str.isalnum, kept)) > sum(map(str.isalnum, name))
    return " ".join(kept.split()) if enough else ""


def shortened(text: str, size: int, width: float) -> str:
    if font(size).getlength(text) <= width:
        return text
    while text and font(size).getlength(text + "…") > width:
        text = text[:-1].rstrip()
    return text + "…"


@lru_cache(maxsize=1024)
def _has_glyph(character: str) -> bool:
    return bytes(font(24).getmask(character)) != bytes(font(24).getmask(NOT_IN_ANY_FONT))
