"""Finding a hotel by what someone has typed."""

from data.catalogue import catalogue, languages
from data.names import letters_of
from engine.board import standard_board


def hotels_matching(typed: str) -> list[str]:
    """The keys of those with this in any of their names, in any language."""
    wanted = letters_of(typed)
    if typed.strip() and not wanted:
        return []
    keys = (deed.key for deed in standard_board().deeds)
    return [
        key for key in keys if any(wanted in letters_of(catalogue(each).hotel(key)) for each in languages())
    ]
