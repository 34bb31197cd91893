"""Any text, reduced to graphemes that the shipped fonts can draw."""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple
from unicodedata import normalize

import regex

from data.names import ON_NOTHING, clean_name, visible
from render.text.fonts import STEERING, Typeface, regional, typeface_for

GRAPHEME = regex.compile(r"\X")
# The emoji have one colour, and the fonts have no regional flags and no variants but the emoji's.
UNDRAWN = regex.compile(
    rf"[[\p{{Default_Ignorable_Code_Point}}\p{{Emoji_Modifier}}]--[{STEERING}]]", regex.VERSION1
)
MARK = regex.compile(r"\p{Mark}")
REPEATED_MARK = regex.compile(r"(\p{Mark})\1+")
MARKS_PAST_THE_THIRD = regex.compile(r"(?<=\p{Mark}{3})\p{Mark}+")
# Composing leaves a real spelling one loose accent at most. More is Zalgo.
PILED_ACCENTS = regex.compile(r"[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff]{2}")
# Unicode gives the white-on-black circled and squared alphabets no plain form.
REVERSED_LETTERS = {
    first + offset: letter for first in (0x1F150, 0x1F170) for offset, letter in enumerate(ascii_uppercase)
}


class Grapheme(NamedTuple):
    text: str
    typeface: Typeface


SPACE = Grapheme(" ", Typeface.MAIN)
ELLIPSIS = Grapheme("…", Typeface.MAIN)


def drawable(text: str) -> list[Grapheme]:
    """The text without what no font has."""
    return [grapheme for written in _split(visible(text)) for grapheme in _nearest_drawable(written)]


def drawable_name(name: str) -> list[Grapheme]:
    """The name in plain letters and single spaces, or nothing if most of its letters would be lost."""
    kept: list[Grapheme] = []
    letters_kept = letters_lost = 0
    for written in _split(clean_name(name)):
        nearest = _nearest_drawable(_plain(written))
        letters_kept += sum(grapheme.text[0].isalpha() for grapheme in nearest)
        letters_lost += written[0].isalpha() and not nearest
        for grapheme in nearest:
            if grapheme != SPACE or (kept and kept[-1] != SPACE):
                kept.append(grapheme)
    return without_last_space(kept) if letters_kept >= letters_lost else []


def in_script(graphemes: list[Grapheme], script: str | None) -> list[Grapheme]:
    return [Grapheme(text, regional(typeface, text, script)) for text, typeface in graphemes]


def undrawn(text: str) -> list[str]:
    """The graphemes that no font has, which would be left out or drawn in a simpler form."""
    return [written for written in _split(visible(text)) if not typeface_for(written)]


def without_last_space(graphemes: list[Grapheme]) -> list[Grapheme]:
    return graphemes[:-1] if graphemes[-1:] == [SPACE] else graphemes


def _split(text: str) -> list[str]:
    # A simpler spelling can leave an accent with no letter.
    graphemes: list[str] = GRAPHEME.findall(normalize("NFC", ON_NOTHING.sub("", UNDRAWN.sub("", text))))
    return graphemes


def _plain(written: str) -> str:
    """Fancy letters as ordinary ones. Normalising everything would also break up Korean and Thai letters."""
    plain = normalize("NFKC", written).translate(REVERSED_LETTERS)
    return plain if plain[0].isascii() and plain[0].isalnum() and written != "™" else written


@lru_cache(maxsize=1024)
def _nearest_drawable(written: str) -> tuple[Grapheme, ...]:
    for spelling in _ever_simpler(written):
        parts = _split(spelling)
        found = tuple(Grapheme(part, typeface) for part in parts if (typeface := typeface_for(part)))
        if len(found) == len(parts):
            return found
    return ()


def _ever_simpler(written: str) -> Iterator[str]:
    if not PILED_ACCENTS.search(written):
        tidy = MARKS_PAST_THE_THIRD.sub("", REPEATED_MARK.sub(r"\1", written))
        yield tidy
        yield normalize("NFKC", tidy)
    bare = normalize("NFC", MARK.sub("", normalize("NFKD", written)))
    yield bare
    # A joined emoji with a part too new for the font still has its first part.
    yield bare[:1]
