import pytest

from engine.game import Offer
from tests.club import buttons, private, text
from tests.positions import BLUE, GREEN, position, seat


@pytest.fixture
async def auction(club):
    debtor = seat(16, cash=0, taj=(2, 26), safari=0)
    await club.set_up(position(red=debtor, blue=seat(waikiki=(6, 17)), green=seat()))
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ben, "Claim rent")
    await club.press(club.ann, "Roll for nights", 3)
    await club.press(club.ann, "Auction Taj · from $1,500")
    return club


async def test_a_hotel_is_sold_by_buttons_alone(auction):
    assert list(buttons(auction.live)) == [
        "Bid $1,500",
        "Bid $2,000",
        "Bid $2,500",
        "Other bid…",
        "Bid up to…",
        "Pass",
    ]
    await auction.press(auction.ben, "Bid $2,500")
    await auction.press(auction.cat, "Bid $3,000")
    await auction.press(auction.ben, "Pass")
    assert "**Cat** won Taj from 🔴 **Ann** for $3,000" in text(auction.live)


async def test_a_bid_counts_if_it_still_beats_the_one_that_got_in_first(auction):
    seen = buttons(auction.live)
    await auction.press(auction.ben, "Bid $2,000")
    assert (
        private(await auction.late_click(auction.cat, seen["Bid $2,000"])) == "The lowest bid is now $2,050."
    )
    await auction.late_click(auction.cat, seen["Bid $2,500"])
    assert (await auction.game()).bill.highest == Offer(GREEN, 2_500)


async def test_a_bid_for_one_lot_never_lands_on_the_next(auction):
    seen = buttons(auction.live)
    await auction.press(auction.ben, "Pass")
    await auction.press(auction.cat, "Pass")
    await auction.press(auction.ann, "Auction Safari · from $2,000")
    for label in ("Bid $2,500", "Pass"):
        assert "moved on" in private(await auction.late_click(auction.cat, seen[label]))


@pytest.mark.parametrize("typed", ["3000", "$3,000", " 3 000 ", "＄３，０００"])  # noqa: RUF001
async def test_a_custom_bid_is_typed_into_a_form(auction, typed):
    await auction.ben.submit_modal(await auction.press(auction.ben, "Other bid…"), {"amount": typed})
    assert "**Ben** leads with **$3,000**" in text(auction.live)


@pytest.mark.parametrize(
    ("typed", "answer"), [("lots", "not a sum"), ("3010", "steps of $50"), ("99,000", "you have $12,000")]
)
async def test_a_bad_custom_bid_is_explained(auction, typed, answer):
    form = await auction.press(auction.ben, "Other bid…")
    assert answer in private(await auction.ben.submit_modal(form, {"amount": typed}))


async def test_the_seller_gets_no_form(auction):
    assert "your own hotel" in private(await auction.press(auction.ann, "Other bid…"))


async def test_an_auction_and_its_open_form_outlive_a_restart(auction):
    form = await auction.press(auction.ben, "Other bid…")
    await auction.restart()
    await auction.ben.submit_modal(form, {"amount": "3000"})
    await auction.restart()
    await auction.press(auction.cat, "Pass")
    assert (await auction.game()).hotel("taj").owner == BLUE
