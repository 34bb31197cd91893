"""The order in which characters of both directions stand on a line."""

import re
from typing import NamedTuple

from bidi import get_base_level, get_display

# Unicode has an invisible "tag" copy of ASCII, which the bidirectional algorithm carries along with the
# character before it and otherwise ignores.
TO_TAGS = {code: 0xE0000 + code for code in b"<>0123456789"}
FROM_TAGS = {tag: code for code, tag in TO_TAGS.items()}
LABEL = re.compile(r"<(\d+)>|>(\d+)<")


class Placed(NamedTuple):
    at: int
    right_to_left: bool


def visual_order(text: str) -> list[Placed]:
    """Each character's index and direction, from left to right. The text must hold no tag characters.

    python-bidi returns only the reordered text, so each character goes in with its index as a label.
    A label that comes out backwards belongs to a character that reads from right to left.
    """
    if text.isascii():
        return [Placed(at, False) for at in range(len(text))]
    labelled = "".join(character + f"<{at}>".translate(TO_TAGS) for at, character in enumerate(text))
    # Invisible characters at the end of a line lose their direction, so a mark closes the line.
    labelled += "\N{RIGHT-TO-LEFT MARK}" if get_base_level(text) else "\N{LEFT-TO-RIGHT MARK}"
    labels = "".join(chr(FROM_TAGS[code]) for code in map(ord, get_display(labelled)) if code in FROM_TAGS)
    return [
        Placed(int(forwards or backwards[::-1]), bool(backwards))
        for forwards, backwards in LABEL.findall(labels)
    ]
