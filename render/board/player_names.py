"""Players' names, alone or in a sentence, fitted to the room that they have."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

from data.catalogue import Catalogue
from engine.game import Colour
from render.art.curves import Point
from render.art.palette import Rgb
from render.art.writing import LEFT, size_to_fit, write, write_text
from render.board import pieces
from render.text.typesetting import Line, set_name, width_of

# Private-use characters hold the players' places in a message, wherever a language puts them.
PLACEHOLDERS = {colour: chr(0xE000 + index) for index, colour in enumerate(Colour)}
COLOUR_OF = {character: colour for colour, character in PLACEHOLDERS.items()}
# In pixels: a name keeps this much of a sentence, and takes no more than that.
SHORTEST_NAME, LONGEST_NAME = 90, 280


class PlayerNames(NamedTuple):
    """The players' names, and the language that they are spoken of in."""

    given: Mapping[Colour, str]
    say: Catalogue

    def line(self, colour: Colour, size: int, room: float) -> Line:
        line = set_name(self.given.get(colour, ""), size, int(room))
        line = line or set_name(self.say.colour(colour), size, int(room))
        assert line
        return line

    def write_sentence(
        self, image: Image.Image, at: Point, text: str, size: int, ink: Rgb, room: float, align: float = LEFT
    ) -> None:
        """Each of `PLACEHOLDERS` becomes a badge and a name. Names are shortened before the words shrink."""
        parts = [part for part in re.split(f"([{''.join(COLOUR_OF)}])", text) if part]
        players = [COLOUR_OF[part] for part in parts if part in COLOUR_OF]
        radius = round(size * 0.65)
        indent = 2 * radius + 8
        room -= indent * len(players)
        words = "".join(part for part in parts if part not in COLOUR_OF)
        word_size = size_to_fit(words, size, room - SHORTEST_NAME * len(players))
        names = self._share_room(players, size, room - width_of(words, word_size))
        width = width_of(words, word_size) + sum(indent + names[colour].width for colour in players)
        x, y = at[0] - width * align, at[1]
        for part in parts:
            if colour := COLOUR_OF.get(part):
                pieces.badge(colour, radius, self.say).stamp(image, (x + radius, y))
                write(image, (x + indent, y), names[colour], size, ink)
                x += indent + names[colour].width
            else:
                write_text(image, (x, y), part, word_size, ink)
                x += width_of(part, word_size)

    def _share_room(self, players: list[Colour], size: int, room: float) -> dict[Colour, Line]:
        """A short name leaves its spare room to a long one."""
        lines: dict[Colour, Line] = {}
        for colour in sorted(players, key=lambda colour: self.line(colour, size, room).width):
            lines[colour] = self.line(colour, size, min(LONGEST_NAME, room / (len(players) - len(lines))))
            room -= lines[colour].width
        return lines
