"""Executing a command: the one way that a table changes."""

from datetime import datetime
from typing import assert_never

from msgspec.structs import replace

from bot.table import commands, deadlines, facts, waiting
from bot.table.commands import Ask, Command, MakeMove
from bot.table.facts import Fact
from bot.table.model import Lobby, Playing, Shelved, Table
from bot.table.pending import Pending
from bot.table.refusal import Refused
from bot.table.rules import (
    autoplay,
    forgetting,
    house_rules,
    language,
    lobby,
    moves,
    pace,
    pausing,
    predicting,
    seating,
    sharing,
    shelving,
    standing_orders,
    stopping,
)
from bot.table.schedule import Schedules
from bot.table.seats import Person
from bot.table.settle import settle
from engine.dice import Dice


def execute(
    table: Table, command: Command, now: datetime, dice: Dice, schedules: Schedules | None = None
) -> tuple[Table, list[Fact]]:
    """The next table, to be stored as the next version, and what happened. Raises `Refused`."""
    pending = Pending(table, now, dice, schedules)
    # A holiday may have begun since it was stored.
    pending.table = table = waiting.allowing_for(table, pending.schedules, now)
    match command:
        case Ask():
            _answer(pending, command)
        case commands.Tick(is_on_screen):
            _tick(pending, is_on_screen)
        case commands.Shown(drawn_at):
            pending.table = deadlines.started(table, drawn_at, now)
        case commands.NotShown():
            pending.table = deadlines.stopped(table, now)
        case commands.HolidayChanged():
            pass
        case commands.ChannelGone():
            shelving.give_up_channel(pending)
        case commands.CallTime():
            stopping.call_time(pending)
        case commands.StopForHost():
            stopping.stop_for_host(pending)
        case commands.SetTournament(tournament):
            pending.change_table(tournament=tournament)
        case commands.Forget(user_id):
            forgetting.forget(pending, user_id)
        case _:
            assert_never(command)
    settle(pending)
    return pending.table, pending.facts


def may_be_slow(table: Table, command: Command) -> bool:
    """Whether computers may play whole turns in it, or an expert may think."""
    # Any command can lead to a move, and computers weigh their claims straight after each move.
    if "expert" in table.computers.values() and not table.is_closed:
        return True
    if isinstance(table.phase, Playing | Shelved) and not table.people:
        return True
    is_tick = isinstance(command, commands.Tick)
    return is_tick and isinstance(table.phase, Playing) and table.phase.computer_pause is not None


def _answer(pending: Pending, ask: Ask) -> None:
    before, person = pending.table, ask.person
    if before.is_closed:
        raise Refused("daily-over" if before.terms.daily else "game-over")
    if isinstance(before.phase, Shelved) and not isinstance(ask.request, commands.Reopen):
        raise Refused("shelved")
    _refresh_name(pending, person)
    _end_grace_if_over(pending)
    _carry_out(pending, ask)
    lobby.tell_those_waiting(pending, before, person)
    # Otherwise an onlooker could keep a deserted table in its channel for ever.
    is_player = before.has_player(person.id) or pending.table.has_player(person.id)
    if is_player and not isinstance(ask.request, commands.TakeChannel):
        pending.change_table(active_at=pending.now)
        if pending.is_playing:
            pending.change(attended_in=pending.play.game.turn.number)


def _carry_out(pending: Pending, ask: Ask) -> None:
    person = ask.person
    match request := ask.request:
        case commands.Join(colour):
            lobby.join(pending, person, colour)
        case commands.Share(colour):
            lobby.share(pending, person, colour)
        case commands.GetOut():
            sharing.get_out(pending, person.id)
        case commands.Leave():
            lobby.leave(pending, person.id)
        case commands.Remove(user_id):
            lobby.remove(pending, person, ask.is_moderator, user_id)
        case commands.AddComputer(colour):
            lobby.add_computer(pending, person, colour)
        case commands.RemoveComputer(colour):
            lobby.remove_computer(pending, person, colour)
        case commands.SetLevel(colour, level):
            lobby.set_level(pending, person, colour, level)
        case commands.SetPace(chosen):
            if chosen not in pending.table.terms.paces:
                raise Refused("stale")
            lobby.set_options(pending, person, pace=chosen)
        case commands.SetHints(switch):
            lobby.set_options(pending, person, hints=switch == "on")
        case commands.SetLanguage(spoken):
            language.change(pending, person, spoken)
        case commands.SetRule():
            chosen_so_far = lobby.require_say(pending, person)
            pending.change(**house_rules.after_choosing(chosen_so_far, pending.table.options.pace, request))
        case commands.SetRules(rules):
            chosen_so_far = lobby.require_say(pending, person)
            pending.change(**house_rules.after_choosing_all(chosen_so_far, pending.table.options.pace, rules))
        case commands.Confirm():
            lobby.confirm(pending, person)
        case commands.OpenSeats():
            lobby.open_seats(pending, person, ask.is_moderator)
        case commands.Predict(winner):
            predicting.predict(pending, person, winner)
        case commands.Begin():
            lobby.begin(pending, person)
        case commands.BeginAnyway():
            lobby.begin(pending, person, is_sure=True)
        case commands.Invite(friends):
            lobby.invite(pending, person, friends)
        case MakeMove():
            moves.make(pending, person, request)
        case commands.Resign():
            moves.make(pending, person, MakeMove("", "resign"))
        case commands.ClaimAnyRent():
            moves.claim_any_rent(pending, person)
        case commands.DeclineClaims(turn):
            standing_orders.decline_claims(pending, person, turn)
        case commands.SetMaxBid(occasion, amount):
            standing_orders.set_max_bid(pending, person, occasion, amount)
        case commands.SetAutoRoll(switch):
            standing_orders.set_auto_roll(pending, person, switch == "on")
        case commands.ProposePace(chosen):
            pace.propose(pending, person, chosen)
        case commands.AgreeToPace(number):
            pace.agree(pending, person, number)
        case commands.KeepPace(number):
            pace.keep(pending, person, number)
        case commands.Undo(version):
            moves.undo(pending, person, version)
        case commands.ComeBack():
            seating.take_back(pending, person)
        case commands.Pause():
            pausing.pause(pending, person)
        case commands.Resume():
            is_for_computers = pending.is_playing and not pending.table.people
            (stopping.finish if is_for_computers else pausing.resume)(pending, person)
        case commands.Finish():
            stopping.finish(pending, person)
        case commands.HandToComputer():
            if pending.table.terms.daily:
                raise Refused("daily-is-your-own")
            seating.hand_to_computer(pending, person.id)
        case commands.OfferSeat(friend):
            seating.offer(pending, person, friend)
        case commands.TakeSeat(colour):
            seating.accept(pending, person, colour)
        case commands.DeclineSeat(colour):
            seating.decline(pending, person, colour)
        case commands.AskToStop():
            stopping.ask(pending, person, ask.is_moderator)
        case commands.AgreeToStop(number):
            stopping.agree(pending, person, number, ask.is_moderator)
        case commands.Overrule():
            stopping.overrule(pending, person, ask.is_moderator)
        case commands.PlayOn(number):
            stopping.play_on(pending, person, number)
        case commands.ShowBoard():
            pass
        case commands.TakeChannel():
            shelving.take_channel(pending)
        case commands.Reopen(place):
            shelving.reopen(pending, person, place)
        case _:
            assert_never(request)


def _tick(pending: Pending, is_on_screen: bool) -> None:
    def is_due(moment: datetime | None) -> bool:
        return moment is not None and moment <= pending.now

    if pending.table.is_closed:
        return
    if is_due((limit := deadlines.limit_of(pending.table)).at):
        (stopping.abandon if limit.why == "idle" else stopping.call_time)(pending)
    elif is_due(deadlines.warning_time(pending.table)):
        pending.change_table(warned_at=pending.now)
        pending.tell(facts.ClosingSoon(limit.notice.days) if limit.why == "idle" else facts.TimeRunningOut())
    elif pending.table.plays_on_at_once:
        (autoplay.play_for_computers if pending.table.people else autoplay.play_out)(pending)
    elif is_on_screen and pending.is_playing:
        _end_grace_if_over(pending)
        play = pending.play
        if is_due(deadlines.computers_time(play)):
            autoplay.play_for_computers(pending)
        elif is_due(deadlines.time_out_time(play)):
            autoplay.time_out(pending)
        elif is_due(deadlines.reminder_time(play, pending.table.terms)):
            autoplay.remind(pending)


def _end_grace_if_over(pending: Pending) -> None:
    if isinstance(play := pending.table.phase, Playing) and play.grace and play.grace.has_ended(pending.now):
        pending.change(grace=None, deciding=())


def _refresh_name(pending: Pending, person: Person) -> None:
    table = pending.table
    if colour := table.colour_of(person.id):
        seat = table.seat(colour)
        is_the_partner = seat.partner and seat.partner.id == person.id
        pending.put_seat(replace(seat, partner=person) if is_the_partner else replace(seat, occupant=person))
    if isinstance(table.phase, Lobby) and table.phase.opener.id == person.id:
        pending.change(opener=person)
