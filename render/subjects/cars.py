"""Which emoji shows a car as the board letters it."""

from data.catalogue import Catalogue, catalogue
from engine.game import Colour


def car_emoji(colour: Colour, say: Catalogue) -> str:
    """Languages that give a colour the same letter share one. A name can hold only ASCII."""
    letter = say(f"initial-{colour}")
    return (
        f"car_{colour}" if letter == catalogue()(f"initial-{colour}") else f"car_{colour}_{ord(letter[0]):x}"
    )
