from io import BytesIO

import pytest
from PIL import Image

from data.catalogue import catalogue, languages
from engine.actions import Build, TakeFreeBuilding
from engine.events import Acted, Built, DebtOpened, NightsRolled, Paid, PlayerLeft
from engine.game import Colour
from render.cards.moments import describe_moment, draw_moment
from render.encoding import jpeg_within
from render.subjects.moments import Bankruptcy, HotelBill, Opening, Pain, Sale, moments_in
from tests.positions import BLUE, GREEN, RED
from tests.render import scenes
from tests.render.moment_scenes import MOMENTS

GAME = scenes.opening()


def stay(nights, paid=None):
    return [
        NightsRolled(RED, "president", nights, 1_100),
        Paid(RED, BLUE, paid or nights * 1_100, "rent", "president"),
    ]


def test_a_bill_hurts_by_its_size_and_most_when_it_cannot_be_paid():
    stays = [stay(1), stay(3), stay(6), stay(3, paid=50)]
    pains = [[bill.pain for bill in moments_in(GAME, events)] for events in stays]
    assert pains == [[], [Pain.STEEP], [Pain.HEAVY], [Pain.RUINOUS]]


def test_a_bankruptcy_outweighs_the_bill_and_the_sale_that_led_to_it():
    debt = DebtOpened(RED, BLUE, 6_600)
    events = [stay(6)[0], debt, Paid(GREEN, RED, 4_000, "auction", "taj"), PlayerLeft(RED, "bankrupt")]
    bill, sale, ruin = moments = moments_in(GAME, events)
    assert [(type(moment), moment.index) for moment in moments] == [
        (HotelBill, 0),
        (Sale, 2),
        (Bankruptcy, 3),
    ]
    assert ruin.weight > bill.weight > sale.weight
    assert describe_moment(ruin, catalogue()).startswith("Red is bankrupt over a debt of $6,600 to Blue")
    assert moments == moments_in(scenes.full(), events)
    assert moments_in(GAME, [PlayerLeft(RED, "resigned")]) == []


def test_a_hotel_opens_only_with_its_first_building():
    [opening] = moments_in(GAME, [Acted(Build(RED, "president", 2)), Built(RED, "president", 2)])
    assert (type(opening), opening.stage) == (Opening, 2)
    assert moments_in(GAME, [Acted(TakeFreeBuilding(RED, "president")), Built(RED, "president", 2)]) == []


def test_a_stretch_may_begin_or_end_anywhere():
    assert moments_in(GAME, stay(6)[:1]) == []
    [ruin] = moments_in(GAME, [PlayerLeft(RED, "bankrupt")])
    [sale] = moments_in(GAME, [Paid(None, RED, 3_500, "auction", "president")])
    assert "to the bank for $3,500" in describe_moment(sale, catalogue())
    assert draw_moment(ruin) != draw_moment(sale)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", MOMENTS)
def test_a_card_is_a_small_wide_jpeg_with_alt_text(name, language):
    content = draw_moment(MOMENTS[name], names=dict.fromkeys(Colour, "龘鬱靈鑫" * 8), language=language)
    image = Image.open(BytesIO(content))
    assert (image.format, image.size) == ("JPEG", (960, 320))
    assert len(content) <= 60_000
    assert "$" in describe_moment(MOMENTS[name], catalogue(language))


def test_a_picture_is_made_coarser_to_fit_its_limit():
    picture = Image.open(BytesIO(draw_moment(MOMENTS["sale"])))
    assert len(jpeg_within(picture, 30_000)) <= 30_000 < len(jpeg_within(picture, 60_000))
    with pytest.raises(ValueError, match="does not fit"):
        jpeg_within(picture, 100)
