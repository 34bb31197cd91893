"""A moment's card, encoded."""

from collections.abc import Mapping

from PIL import Image

from data.catalogue import DEFAULT_LANGUAGE, catalogue
from engine.game import Colour
from render.board.player_names import PlayerNames
from render.cards.moments.bankruptcy import draw_bankruptcy
from render.cards.moments.bill import draw_bill
from render.cards.moments.opening import draw_opening
from render.cards.moments.sale import draw_sale
from render.encoding import jpeg_within
from render.subjects.moments import Bankruptcy, HotelBill, Moment, Opening, Sale

MOST_BYTES = 60_000


def draw_moment(
    moment: Moment, *, names: Mapping[Colour, str] | None = None, language: str = DEFAULT_LANGUAGE
) -> bytes:
    """A wide, low JPEG of at most `MOST_BYTES`."""
    return jpeg_within(compose_moment(moment, PlayerNames(names or {}, catalogue(language))), MOST_BYTES)


def compose_moment(moment: Moment, names: PlayerNames) -> Image.Image:
    match moment:
        case HotelBill():
            return draw_bill(moment, names)
        case Opening():
            return draw_opening(moment, names)
        case Sale():
            return draw_sale(moment, names)
        case Bankruptcy():
            return draw_bankruptcy(moment, names)
