"""Executing a command: the one way that a table changes."""

from datetime import datetime
from typing import assert_never

from msgspec.structs import replace

from bot.table import commands, deadlines, facts
from bot.table.commands import Ask, Command, MakeMove
from bot.table.draft import Draft
from bot.table.facts import Fact
from bot.table.model import Lobby, Playing, Shelved, Table
from bot.table.refusal import Refused
from bot.table.rules import (
    autoplay,
    forgetting,
    house_rules,
    lobby,
    moves,
    pace,
    pausing,
    predicting,
    seating,
    shelving,
    standing_orders,
    stopping,
)
from bot.table.seats import Person
from bot.table.settle import settle
from data.catalogue import languages
from engine.dice import Dice


def execute(table: Table, command: Command, now: datetime, dice: Dice) -> tuple[Table, list[Fact]]:
    """The next table, to be stored as the next version, and what happened. Raises `Refused`."""
    draft = Draft(table, now, dice)
    match command:
        case Ask():
            _answer(draft, command)
        case commands.Tick(is_on_screen):
            _tick(draft, is_on_screen)
        case commands.Shown(drawn_at):
            draft.table = deadlines.started(table, drawn_at, now)
        case commands.NotShown():
            draft.table = deadlines.stopped(table, now)
        case commands.ChannelGone():
            shelving.give_up_channel(draft)
        case commands.CallTime():
            stopping.call_time(draft)
        case commands.SetTournament(tournament):
            draft.change_table(tournament=tournament)
        case commands.Forget(user_id):
            forgetting.forget(draft, user_id)
        case _:
            assert_never(command)
    settle(draft)
    return draft.table, draft.facts


def may_be_slow(table: Table, command: Command) -> bool:
    """Whether computers may play whole turns in it, or an expert may think."""
    # Any command can lead to a move, and computers weigh their claims straight after each move.
    if "expert" in table.computers.values() and not table.is_closed:
        return True
    if isinstance(table.phase, Playing | Shelved) and not table.people:
        return True
    is_tick = isinstance(command, commands.Tick)
    return is_tick and isinstance(table.phase, Playing) and table.phase.computer_pause is not None


def _answer(draft: Draft, ask: Ask) -> None:
    before, person = draft.table, ask.person
    if before.is_closed:
        raise Refused("daily-over" if before.daily else "game-over")
    if isinstance(before.phase, Shelved) and not isinstance(ask.request, commands.Reopen):
        raise Refused("shelved")
    _refresh_name(draft, person)
    _end_grace_if_over(draft)
    _carry_out(draft, ask)
    lobby.tell_those_waiting(draft, before, person)
    # Otherwise an onlooker could keep a deserted table in its channel for ever.
    is_player = before.has_player(person.id) or draft.table.has_player(person.id)
    if is_player and not isinstance(ask.request, commands.TakeChannel):
        draft.change_table(active_at=draft.now)
        if draft.is_playing:
            draft.change(attended_in=draft.play.game.turn.number)


def _carry_out(draft: Draft, ask: Ask) -> None:
    person = ask.person
    match request := ask.request:
        case commands.Join(colour):
            lobby.join(draft, person, colour)
        case commands.Leave():
            lobby.leave(draft, person.id)
        case commands.Remove(user_id):
            lobby.remove(draft, person, ask.is_moderator, user_id)
        case commands.AddComputer(colour):
            lobby.add_computer(draft, person, colour)
        case commands.RemoveComputer(colour):
            lobby.remove_computer(draft, person, colour)
        case commands.SetLevel(colour, level):
            lobby.set_level(draft, person, colour, level)
        case commands.SetPace(chosen):
            if chosen not in lobby.paces_at(draft.table.place):
                raise Refused("stale")
            lobby.set_options(draft, person, pace=chosen)
        case commands.SetHints(switch):
            lobby.set_options(draft, person, hints=switch == "on")
        case commands.SetLanguage(language):
            if language not in languages():
                raise Refused("stale")
            lobby.set_options(draft, person, language=language)
        case commands.SetRule():
            chosen_so_far = lobby.require_say(draft, person)
            draft.change(**house_rules.after_choosing(chosen_so_far, draft.table.options.pace, request))
        case commands.Confirm():
            lobby.confirm(draft, person)
        case commands.OpenSeats():
            lobby.open_seats(draft, person, ask.is_moderator)
        case commands.Predict(winner):
            predicting.predict(draft, person, winner)
        case commands.Begin():
            lobby.begin(draft, person)
        case commands.BeginAnyway():
            lobby.begin(draft, person, is_sure=True)
        case commands.Invite(friends):
            lobby.invite(draft, person, friends)
        case MakeMove():
            moves.make(draft, person, request)
        case commands.Resign():
            moves.make(draft, person, MakeMove("", "resign"))
        case commands.ClaimAnyRent():
            moves.claim_any_rent(draft, person)
        case commands.DeclineClaims(turn):
            standing_orders.decline_claims(draft, person, turn)
        case commands.SetMaxBid(occasion, amount):
            standing_orders.set_max_bid(draft, person, occasion, amount)
        case commands.SetAutoRoll(switch):
            standing_orders.set_auto_roll(draft, person, switch == "on")
        case commands.ProposePace(chosen):
            pace.propose(draft, person, chosen)
        case commands.AgreeToPace(number):
            pace.agree(draft, person, number)
        case commands.KeepPace(number):
            pace.keep(draft, person, number)
        case commands.Undo(version):
            moves.undo(draft, person, version)
        case commands.ComeBack():
            seating.take_back(draft, person)
        case commands.Pause():
            pausing.pause(draft, person)
        case commands.Resume():
            is_for_computers = draft.is_playing and not draft.table.people
            (stopping.finish if is_for_computers else pausing.resume)(draft, person)
        case commands.Finish():
            stopping.finish(draft, person)
        case commands.HandToComputer():
            if draft.table.daily:
                raise Refused("daily-is-your-own")
            seating.hand_to_computer(draft, person.id)
        case commands.OfferSeat(friend):
            seating.offer(draft, person, friend)
        case commands.TakeSeat(colour):
            seating.accept(draft, person, colour)
        case commands.DeclineSeat(colour):
            seating.decline(draft, person, colour)
        case commands.AskToStop():
            stopping.ask(draft, person, ask.is_moderator)
        case commands.AgreeToStop(number):
            stopping.agree(draft, person, number, ask.is_moderator)
        case commands.Overrule():
            stopping.overrule(draft, person, ask.is_moderator)
        case commands.PlayOn(number):
            stopping.play_on(draft, person, number)
        case commands.ShowBoard():
            pass
        case commands.TakeChannel():
            shelving.take_channel(draft)
        case commands.Reopen(place):
            shelving.reopen(draft, person, place)
        case _:
            assert_never(request)


def _tick(draft: Draft, is_on_screen: bool) -> None:
    def is_due(moment: datetime | None) -> bool:
        return moment is not None and moment <= draft.now

    if draft.table.is_closed:
        return
    if is_due((limit := deadlines.limit_of(draft.table)).at):
        (stopping.abandon if limit.why == "idle" else stopping.call_time)(draft)
    elif is_due(deadlines.warning_time(draft.table)):
        draft.change_table(warned_at=draft.now)
        draft.tell(facts.ClosingSoon(limit.notice.days) if limit.why == "idle" else facts.TimeRunningOut())
    elif draft.table.plays_on_at_once:
        (autoplay.play_for_computers if draft.table.people else autoplay.play_out)(draft)
    elif is_on_screen and draft.is_playing:
        _end_grace_if_over(draft)
        play = draft.play
        if is_due(deadlines.computers_time(play)):
            autoplay.play_for_computers(draft)
        elif is_due(deadlines.time_out_time(play)):
            autoplay.time_out(draft)
        elif is_due(deadlines.reminder_time(play, draft.table.options.pace)):
            autoplay.remind(draft)


def _end_grace_if_over(draft: Draft) -> None:
    if isinstance(play := draft.table.phase, Playing) and play.grace and play.grace.has_ended(draft.now):
        draft.change(grace=None, deciding=())


def _refresh_name(draft: Draft, person: Person) -> None:
    table = draft.table
    if colour := table.colour_of(person.id):
        draft.put_seat(replace(table.seat(colour), occupant=person))
    if isinstance(table.phase, Lobby) and table.phase.opener.id == person.id:
        draft.change(opener=person)
