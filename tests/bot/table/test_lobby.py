"""Taking seats and beginning."""

import pytest

from bot.table import commands, facts
from bot.table.model import Cancelled, Lobby
from bot.table.seats import Who
from bot.table.timers import Pace
from tests.bot.table.sitting import Sitting
from tests.positions import BLUE, GREEN, RED, YELLOW
from tests.tables import ANN, BEN, CAT, DEV


def test_joining_again_changes_colour_and_keeps_the_order_of_seats():
    sitting = Sitting()
    sitting.ask(ANN, commands.Join(GREEN))
    assert list(sitting.table.people.items()) == [(GREEN, ANN), (YELLOW, BEN)]


@pytest.mark.parametrize(
    ("person", "asked", "why"),
    [
        (CAT, commands.Join(RED), "colour-taken"),
        (ANN, commands.Join(RED), "already-seated"),
        (CAT, commands.Leave(), "not-seated"),
        (CAT, commands.Begin(), "not-seated"),
        (CAT, commands.AddComputer(BLUE), "not-seated"),
        (CAT, commands.SetPace(Pace.POST), "not-seated"),
        (ANN, commands.SetPace(Pace.UNTIMED), "stale"),
        (ANN, commands.SetLanguage("xx"), "stale"),
        (ANN, commands.RemoveComputer(YELLOW), "stale"),
        (BEN, commands.Remove(ANN.id), "cannot-remove"),
        (ANN, commands.Remove(CAT.id), "already-gone"),
        (BEN, commands.Invite((CAT,)), "channel-in-use"),
        (ANN, commands.Pause(), "not-begun"),
    ],
)
def test_what_a_lobby_refuses(person, asked, why):
    assert Sitting().refusal(person, asked).why == why


def test_one_player_needs_a_rival_and_a_computer_will_do():
    sitting = Sitting(1)
    assert sitting.refusal(ANN, commands.Begin()).why == "too-few-players"
    sitting.ask(ANN, commands.AddComputer(BLUE))
    sitting.ask(ANN, commands.SetLevel(BLUE, "hard"))
    assert (sitting.begin().table.game.seats, sitting.table.computers) == ((RED, BLUE), {BLUE: "hard"})
    assert sitting.refusal(BEN, commands.Join(GREEN)).why == "already-begun"


def test_the_last_seat_is_kept_for_a_person():
    sitting = Sitting(0)
    for colour in (RED, YELLOW, BLUE):
        sitting.ask(ANN, commands.AddComputer(colour))
    assert sitting.refusal(ANN, commands.AddComputer(GREEN)).why == "last-seat"


@pytest.mark.parametrize(("person", "is_moderator"), [(ANN, False), (DEV, True)])
def test_the_opener_or_a_moderator_removes_someone(person, is_moderator):
    sitting = Sitting()
    sitting.ask(person, commands.Remove(BEN.id), is_moderator)
    assert sitting.table.people == {RED: ANN}


def test_a_seat_kept_for_a_friend_is_theirs_alone():
    sitting = Sitting(1)
    sitting.ask(ANN, commands.Invite((BEN,)))
    assert sitting.refusal(CAT, commands.Join(YELLOW)).why == "seat-kept"
    assert sitting.refusal(CAT, commands.Confirm()).why == "no-seat-kept"
    sitting.ask(BEN, commands.Confirm())
    assert sitting.table.people == {RED: ANN, YELLOW: BEN}


def test_the_opener_can_open_a_kept_seat_to_anyone():
    sitting = Sitting(1)
    sitting.ask(ANN, commands.Invite((BEN,)))
    assert sitting.refusal(CAT, commands.OpenSeats()).why == "cannot-open-seats"
    sitting.ask(ANN, commands.OpenSeats())
    sitting.ask(CAT, commands.Join(YELLOW))
    assert sitting.table.people == {RED: ANN, YELLOW: CAT}


def test_a_guest_is_asked_before_beginning_without_an_invited_friend():
    sitting = Sitting()
    sitting.ask(ANN, commands.Invite((CAT,)))
    sitting.ask(BEN, sitting.refusal(BEN, commands.Begin()).confirmation)
    assert sitting.table.game.seats == (RED, YELLOW)
    assert sitting.told(facts.LeftOut) == [facts.LeftOut(Who(CAT))]


@pytest.mark.parametrize(("pace", "times"), [(Pace.LIVE, 0), (Pace.POST, 1)])
def test_only_a_lobby_that_nobody_watches_says_that_it_is_ready_or_full(pace, times):
    sitting = Sitting(4, pace)
    assert (len(sitting.told(facts.LobbyReady)), len(sitting.told(facts.LobbyFull))) == (times, times)


def test_an_idle_lobby_closes_whatever_onlookers_do():
    sitting = Sitting()
    sitting.wait(minutes=29)
    sitting.ask(CAT, commands.ShowBoard())
    assert isinstance(sitting.table.phase, Lobby)
    sitting.wait(minutes=1)
    assert sitting.table.phase == Cancelled()
