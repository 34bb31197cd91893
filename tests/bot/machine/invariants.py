"""What must hold of one table."""

from collections.abc import Callable, Sequence
from datetime import datetime

from bot.store.stored import Stored
from bot.table import commands, facts
from bot.table.commands import Ask, Command, MakeMove
from bot.table.model import Over, Playing, Table
from bot.table.rules.moves import request_for
from bot.table.schedule import HOLIDAY_DAYS, LONGEST_NIGHT
from bot.table.seats import FORGOTTEN, Person
from bot.table.timers import ABANDONED, ALLOWANCES, DAY, GRACE, HOUR, PAUSE_FOR_UNDO, SECOND, Pace
from bot.views import ids
from engine.actions import Bid, BuyFacilities, ClaimRent, Roll, RollNights
from engine.events import Acted
from engine.game import Step
from engine.legal import ways_to_play_on
from tests.bot.machine.chat import Control


def is_attended_to(stored: Stored, now: datetime) -> None:
    table = stored.table
    assert table.is_closed or table.deadline, "an open table has no deadline"
    assert not stored.due_at or stored.due_at > now - 2 * SECOND, "a deadline has passed unnoticed"
    if not table.is_closed:
        for display in stored.displays:
            waits_for_a_click = table.terms.is_private
            is_coming = display.state.due_at or display.is_failing or waits_for_a_click
            assert display.is_current or is_coming, "it will never be shown"


def goes_on_by_itself(stored: Stored, now: datetime) -> None:
    """Whoever can see the game is not kept waiting by a display that fails."""
    table, seeing = stored.table, [display.owner for display in stored.displays if display.is_current]
    at_stake = [*table.awaited, *(claim.player for claim in table.game.claims)] if table.game else []
    can_see = None in seeing or (
        seeing and all(any(map(table.seat(c).holds, seeing)) for c in table.present if c in at_stake)
    )
    if table.is_running and can_see:
        longest = (ALLOWANCES[table.options.pace].decision or ABANDONED) if table.awaited else GRACE
        starts = table.phase.clock.runs_from(now) if table.phase.clock else now
        assert table.deadline and table.deadline <= starts + longest, "the deadline is beyond the allowance"


def no_timer_outlasts_its_length(stored: Stored, now: datetime) -> None:
    table = stored.table
    if isinstance(play := table.phase, Playing):
        lengths = (
            (play.grace, (ALLOWANCES[table.options.pace].decision or ABANDONED) if play.deciding else GRACE),
            (play.computer_pause, PAUSE_FOR_UNDO),
            (play.countdown, ALLOWANCES[table.options.pace].decision),
        )
        for timer, length in lengths:
            if timer:
                left = timer.ends - timer.runs_from(now) if timer.ends else timer.left
                assert length and left <= length, f"a timer outlasts its length: {left} of {length}"


def a_clock_waits_no_longer_than_a_night_or_a_holiday(stored: Stored, now: datetime) -> None:
    table = stored.table
    if isinstance(play := table.phase, Playing) and play.clock and (wait := play.clock.wait):
        assert not table.terms.is_watched, "a live clock waits"
        # A change of the clocks can add an hour to a night.
        longest = HOLIDAY_DAYS * DAY if wait.why == "holiday" else (LONGEST_NIGHT + 1) * HOUR
        assert wait.until <= now + longest, f"a clock waits too long for a {wait.why}"


def a_vote_waits_for_someone(stored: Stored, now: datetime) -> None:
    table = stored.table
    if isinstance(table.phase, Playing) and table.phase.stop_vote:
        assert table.yet_to_agree, "a vote waits for nobody"
    if isinstance(table.phase, Playing) and table.phase.pace_vote:
        assert table.yet_to_agree_on_pace, "a vote on the pace waits for nobody"


def no_vote_stands_for_ever(stored: Stored, now: datetime) -> None:
    table = stored.table
    if isinstance(play := table.phase, Playing) and (play.stop_vote or play.pace_vote):
        longest = ALLOWANCES[Pace.POST].idle_game
        assert table.deadline and table.deadline <= now + longest, "a vote has no end in sight"


def nothing_declined_holds_up_a_game(stored: Stored, now: datetime) -> None:
    table = stored.table
    if (
        isinstance(play := table.phase, Playing)
        and play.game.turn.step is Step.LAST_CALL
        and not play.game.claims
    ):
        player = play.game.turn.player
        offered = {
            move.hotel for move in ways_to_play_on(play.game, player) if isinstance(move, BuyFacilities)
        }
        if offered and table.awaited == [player] and not play.game.bill:
            assert offered - {*play.attendance_of(player).declined_facilities}, (
                "it waits for what was declined"
            )


def whoever_is_awaited_has_been_told(stored: Stored, now: datetime) -> None:
    """In their direct messages, or else in the channel."""
    table = stored.table
    if stored.home.is_current and not table.terms.is_private and stored.home.posted:
        told = {colour for d in stored.displays if d.is_current and d.posted for colour in d.posted.awaited}
        assert set(table.awaited) <= told, "no display has told someone that the game waits for them"


def nobody_has_two_seats(stored: Stored, now: datetime) -> None:
    table = stored.table
    seated = [person.id for seat in table.seats for person in seat.people if person != FORGOTTEN]
    assert len(seated) == len(set(seated)), "someone has two seats"
    assert not any(table.seat(colour).partner for colour in table.computers), "a computer's car is shared"
    if isinstance(table.phase, Over) and table.has_a_shared_car:
        assert not table.phase.result.rated, "a game with a shared car is rated"


def direct_messages_are_for_players(stored: Stored, now: datetime) -> None:
    owners = [display.owner for display in stored.displays[1:] if not display.is_closing]
    assert len(owners) == len(set(owners)), "someone has two displays"
    assert all(map(stored.table.has_player, owners)), "someone who has left is still sent the game"
    assert not owners or stored.table.options.pace is not Pace.LIVE, "a live game is sent by direct message"


AFTER_EACH_STEP: tuple[Callable[[Stored, datetime], None], ...] = (
    is_attended_to,
    goes_on_by_itself,
    no_timer_outlasts_its_length,
    a_clock_waits_no_longer_than_a_night_or_a_holiday,
    a_vote_waits_for_someone,
    no_vote_stands_for_ever,
    nothing_declined_holds_up_a_game,
    whoever_is_awaited_has_been_told,
    direct_messages_are_for_players,
    nobody_has_two_seats,
)


def offers_a_way_on(table: Table, controls: Sequence[Control], owner: int | None = None) -> None:
    """Everyone who is waited for has all their moves on the message, and a halted game can be resumed."""
    if not isinstance(play := table.phase, Playing):
        assert controls or table.is_closed or table.game, "a lobby has no controls"
        return
    offered = {":".join(control.words) for control in controls}
    if not table.is_running:
        ways_on = {ids.words_of(commands.Resume()), ids.words_of(commands.Finish())}
        assert offered & ways_on, "a halted game cannot be resumed"
    for colour in (each for each in table.awaited if not owner or table.seat(each).holds(owner)):
        for move in ways_to_play_on(play.game, colour):
            # Only a few of the bids have buttons.
            if isinstance(move, ClaimRent) and play.game.rules.sharp_eyes:
                assert {
                    ids.words_of(commands.ClaimAnyRent()),
                    ids.words_of(request_for(play.game, move)),
                } & offered
            elif not isinstance(move, Bid):
                assert ids.words_of(request_for(play.game, move)) in offered, f"{move} is not offered"


class Rolls:
    """No die is rolled for someone who is present, unless they asked, have it rolled, or ran out of time."""

    def __init__(self) -> None:
        self._asked: set[tuple[int, object, int, object]] = set()

    def check(self, before: Table, command: Command, after: Table, happened: Sequence[facts.Fact]) -> None:
        if not before.game:
            return
        turn = before.game.turn.number
        if isinstance(command, Ask) and isinstance(command.request, MakeMove):
            self._asked.add((before.id, _car_of(before, command.person.id), turn, command.request.kind))
        present = {*before.present, *(after.present if isinstance(after.phase, Playing) else ())}
        present -= {f.player.colour for f in happened if isinstance(f, facts.TimedOut | facts.WentAway)}
        if isinstance(play := before.phase, Playing):
            present -= {c for c in present if before.rolls_for(c) or play.attendance_of(c).has_missed_turn}
        if isinstance(command, Ask) and command.request == commands.SetAutoRoll("on"):
            present -= {before.colour_of(command.person.id)}
        for fact in happened:
            if isinstance(fact, Acted) and isinstance(roll := fact.action, Roll | RollNights):
                holder = after.seat(roll.player).occupant
                if roll.player in present and isinstance(holder, Person):
                    click = (before.id, _car_of(after, holder.id), turn, roll.__struct_config__.tag)
                    assert click in self._asked, "a roll was made with no click"
                    self._asked.remove(click)


def _car_of(table: Table, user_id: int) -> object:
    """It is the same for both people of a shared car, and changes when the car is handed over."""
    colour = table.colour_of(user_id)
    return colour and (colour, len(table.seat(colour).former))
