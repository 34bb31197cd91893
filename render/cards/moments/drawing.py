"""A moment's card, encoded."""

from collections.abc import Mapping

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
    players = PlayerNames(names or {}, catalogue(language))
    match moment:
        case HotelBill():
            picture = draw_bill(moment, players)
        case Opening():
            picture = draw_opening(moment, players)
        case Sale():
            picture = draw_sale(moment, players)
        case Bankruptcy():
            picture = draw_bankruptcy(moment, players)
    return jpeg_within(picture, MOST_BYTES)
