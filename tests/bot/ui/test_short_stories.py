"""What is told when there is much to tell and little room."""

from discord import ui

from bot.table.facts import Change
from bot.table.seats import Person, Seat
from bot.ui.views.digest import Matters, digest
from bot.ui.views.message import Row
from bot.ui.views.names import Names
from bot.ui.views.table.fitting import fits
from data.catalogue import catalogue
from engine.events import DebtOpened, EntrancePlaced, Paid
from engine.game import Colour

RED, BLUE = Colour.RED, Colour.BLUE
SEATS = (Seat(RED, Person(1, "Ann")), Seat(BLUE, Person(2, "Ben")))


def rent(amount):
    return Paid(payer=RED, payee=BLUE, amount=amount, reason="rent", hotel="royal")


def told(*events, **how):
    lines = digest(SEATS, [Change(1, list(events))], 3, Names(SEATS, catalogue()), catalogue(), **how)
    return [line.partition("** ")[2] for line in lines.values()]


def test_the_same_deed_is_told_once_with_its_total():
    assert told(rent(600), rent(300)) == ["paid **Ben** $900 for 2 stays at Royal."]
    assert told(EntrancePlaced(RED, "taj", 22), EntrancePlaced(RED, "taj", 23)) == ["gave Taj 2 entrances."]


def test_a_debt_is_told_only_if_it_was_not_paid_in_full():
    debt = DebtOpened(RED, BLUE, 600)
    assert told(debt, rent(600)) == ["paid **Ben** $600 at Royal."]
    assert told(debt, rent(50)) == ["could not pay $600 and paid **Ben** $50 at Royal."]


def test_the_shortest_story_keeps_the_readers_own_bill():
    assert told(rent(600), least=Matters.EXIT, reader=BLUE) == []
    assert told(rent(600), least=Matters.EXIT, reader=RED) == ["paid **Ben** $600 at Royal."]


def test_wrapped_lines_and_buttons_count_against_the_room_and_markup_does_not():
    assert fits([ui.TextDisplay("<:car_red_0000:1456074443980800013> **Ann** passed.\n" * 10)])
    assert fits([ui.TextDisplay("word " * 40)])
    assert not fits([ui.TextDisplay("字" * 240)])
    assert fits([Row(*(ui.Button(label="Go") for _ in range(3)))] * 4)
    assert not fits([Row(*(ui.Button(label="Buy President") for _ in range(3)))] * 4)
