"""What is told when there is much to tell and little room."""

from bot.table.facts import Change
from bot.table.seats import Person, Seat
from bot.views.controls import OnTable
from bot.views.digest import Digest
from bot.views.message import Row, Text, button
from bot.views.names import Names
from bot.views.phrases import Doings
from bot.views.table.fitting import fits
from data.catalogue import catalogue
from engine.board import standard_board
from engine.events import Built, DebtOpened, EntrancePlaced, HotelTransferred, Paid
from engine.game import Colour

RED, BLUE = Colour.RED, Colour.BLUE
SEATS = (Seat(RED, Person(1, "Ann")), Seat(BLUE, Person(2, "Ben")))


def rent(amount):
    return Paid(payer=RED, payee=BLUE, amount=amount, reason="rent", hotel="royal")


def digest(*events, reader=None):
    doings = Doings(standard_board(), SEATS, [Change(1, list(events))])
    return Digest(doings, Names(SEATS, catalogue()), catalogue(), reader)


def told(*events, most=3, reader=None):
    return [line.partition("** ")[2] for line in digest(*events, reader=reader).lines(most)]


def test_the_same_deed_is_told_once_with_its_total():
    assert told(rent(600), rent(300)) == ["paid **Ben** $900 for 2 stays at Royal."]
    assert told(EntrancePlaced(RED, "taj", 22), EntrancePlaced(RED, "taj", 23)) == ["gave Taj 2 entrances."]


def test_a_debt_is_told_only_if_it_was_not_paid_in_full():
    debt = DebtOpened(RED, BLUE, 600)
    assert told(debt, rent(600)) == ["paid **Ben** $600 at Royal."]
    assert told(debt, rent(50)) == ["could not pay $600 and paid **Ben** $50 at Royal."]


def test_a_debt_to_the_bank_that_was_paid_is_not_told():
    assert told(DebtOpened(RED, None, 3_600), Paid(RED, None, 3_600, "building", "royal")) == []


def test_the_shortest_story_keeps_the_readers_own_bill():
    news = (rent(600), EntrancePlaced(BLUE, "taj", 22))
    assert told(*news, most=1, reader=RED) == ["paid **Ben** $600 at Royal."]
    assert told(*news, most=1, reader=BLUE) == ["gave Taj an entrance on 22."]


def test_a_steep_rise_comes_before_a_small_bill_which_is_then_counted():
    news = (Built(BLUE, "president", 5), rent(150))
    assert told(*news, most=1, reader=RED) == ["raised President from $800 to $1,100 a night."]
    assert [digest(*news, reader=RED).left_out(most) for most in (1, 2)] == [1, 0]


def test_what_was_built_is_not_told_once_the_bank_has_cleared_it():
    sale = (Paid(None, BLUE, 1_500, "auction", "taj"), HotelTransferred("taj", BLUE, None))
    assert told(Built(BLUE, "taj", 1), EntrancePlaced(BLUE, "taj", 22), *sale) == ["lost Taj to the bank."]


def test_wrapped_lines_and_buttons_count_against_the_room_and_markup_does_not():
    assert fits([Text("<:car_red_0000:1456074443980800013> **Ann** passed.\n" * 10)])
    assert fits([Text("word " * 40)])
    assert not fits([Text("字" * 240)])
    assert fits([Row(*(button("Go", 1, OnTable.MORE) for _ in range(3)))] * 4)
    assert not fits([Row(*(button("Buy President", 1, OnTable.MORE) for _ in range(3)))] * 4)
