"""Players' names, alone or in a sentence, fitted to the room that they have."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

from data.catalogue import Catalogue
from engine.game import Colour
from render.art.curves import Point
from render.art.palette import Rgb
from render.art.writing import LEFT, write
from render.board import pieces
from render.text.words import Words, fit, fit_name, fit_together

# Private-use characters hold the players' places in a message, wherever a language puts them.
PLACEHOLDERS = {colour: chr(0xE000 + index) for index, colour in enumerate(Colour)}
COLOUR_OF = {character: colour for colour, character in PLACEHOLDERS.items()}
# In a sentence, a name keeps this many times its size in width, and takes at most this many pixels.
SHORTEST_NAME, LONGEST_NAME = 4, 280


class PlayerNames(NamedTuple):
    """The players' names, and the language that they are spoken of in."""

    given: Mapping[Colour, str]
    say: Catalogue

    def words(self, colour: Colour, size: int, room: float) -> Words:
        name = fit_name(self.given.get(colour, ""), size, room, self.say)
        return name or fit(self.say.colour(colour), size, room, self.say)

    def write_sentence(
        self, image: Image.Image, at: Point, text: str, size: int, ink: Rgb, room: float, align: float = LEFT
    ) -> None:
        """Each of `PLACEHOLDERS` becomes a badge and a name. Names are shortened before the words shrink."""
        parts = [part for part in re.split(f"([{''.join(COLOUR_OF)}])", text) if part]
        players = [COLOUR_OF[part] for part in parts if part in COLOUR_OF]
        radius = round(size * 0.65)
        indent = 2 * radius + 8
        room -= indent * len(players)
        texts = [part for part in parts if part not in COLOUR_OF]
        spare = room - SHORTEST_NAME * size * len(players)
        fitted = fit_together([(text, size) for text in texts], spare, self.say)
        width, own = sum(words.width for words in fitted), dict(zip(texts, fitted, strict=True))
        names = self._share_room(players, int(fitted[0].size) if fitted else size, room - width)
        width += sum(indent + names[colour].width for colour in players)
        x, y = at[0] - width * align, at[1]
        for part in parts:
            if colour := COLOUR_OF.get(part):
                pieces.badge(colour, radius, self.say).stamp(image, (x + radius, y))
                x += indent
            words = names[colour] if colour else own[part]
            write(image, (x, y), words, ink)
            x += words.width

    def _share_room(self, players: list[Colour], size: int, room: float) -> dict[Colour, Words]:
        """A short name leaves its spare room to a long one."""
        names: dict[Colour, Words] = {}
        by_width = sorted(players, key=lambda colour: self.words(colour, size, room).width)
        for done, colour in enumerate(by_width):
            names[colour] = self.words(colour, size, min(LONGEST_NAME, room / (len(players) - done)))
            room -= names[colour].width
        return names
