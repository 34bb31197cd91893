"""Finding a hotel by what someone has typed."""

import unicodedata

from data.catalogue import catalogue, languages
from engine.board import standard_board


def hotels_matching(typed: str) -> list[str]:
    """The keys of those with this in any of their names, in any language."""
    wanted = _letters(typed)
    if typed.strip() and not wanted:
        return []
    keys = (deed.key for deed in standard_board().deeds)
    return [
        key for key in keys if any(wanted in _letters(catalogue(each).hotel(key)) for each in languages())
    ]


def _letters(text: str) -> str:
    """Accents, apostrophes and spaces are typed in many ways, or left out."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
