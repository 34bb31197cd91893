"""Ending a lobby or a game early."""

from msgspec.structs import replace

from bot.table import facts
from bot.table.commands import Overrule
from bot.table.model import Cancelled, Lobby, Shelved, StopVote
from bot.table.pending import Pending
from bot.table.refusal import Refused, Unconfirmed
from bot.table.result import Cause
from bot.table.rules import autoplay, moves
from bot.table.seats import Person
from engine.actions import Stop
from engine.game import Colour


def ask(pending: Pending, person: Person, is_moderator: bool) -> None:
    table = pending.table
    if isinstance(table.phase, Lobby):
        if not is_moderator and person.id != table.phase.opener.id:
            raise Refused("cannot-close-lobby", guild=table.place.guild_id)
        pending.tell(facts.LobbyClosed(pending.who_is(person)))
        pending.enter(Cancelled())
    elif not table.people:
        finish(pending, person)
    elif is_moderator and person.id not in table.holder_ids:
        overrule(pending, person, is_moderator)
    elif is_moderator and not _has_yet_to_vote(pending, person):
        raise Unconfirmed("stop-as-moderator", Overrule())
    elif vote := pending.play.stop_vote:
        agree(pending, person, vote.number)
    else:
        colour = _voter(pending, person)
        pending.change(stop_vote=StopVote(table.version, (colour,), len(pending.play.game.out)))
        pending.tell(facts.StopProposed(pending.who(colour)))


def overrule(pending: Pending, person: Person, is_moderator: bool) -> None:
    if not is_moderator:
        raise Refused("cannot-overrule")
    pending.tell(facts.StoppedByModerator(pending.who_is(person)))
    moves.act(pending, Stop(), Cause.MODERATOR)


def agree(pending: Pending, person: Person, number: int, is_moderator: bool = False) -> None:
    if isinstance(pending.table.phase, Lobby):
        # A release let a lobby vote, and the buttons that it posted may still be there.
        ask(pending, person, is_moderator)
        return
    colour, vote = _voter(pending, person), _open_vote(pending, number)
    if colour in vote.agreed:
        raise Refused("already-agreed")
    pending.change(stop_vote=replace(vote, agreed=(*vote.agreed, colour)))
    pending.tell(facts.StopAgreed(pending.who(colour)))


def play_on(pending: Pending, person: Person, number: int) -> None:
    colour = _voter(pending, person)
    if isinstance(pending.table.phase, Lobby):
        return
    _open_vote(pending, number)
    pending.change(stop_vote=None)
    pending.tell(facts.PlayedOn(pending.who(colour)))


def finish(pending: Pending, person: Person) -> None:
    """Anyone may ask, since no person is left for it to cost anything."""
    if not pending.is_playing or pending.table.people:
        raise Refused("stale")
    pending.tell(facts.FinishAsked(pending.who_is(person)))
    autoplay.play_out(pending)


def abandon(pending: Pending) -> None:
    match pending.table.phase:
        case Lobby():
            pending.tell(facts.LobbyExpired())
            pending.enter(Cancelled())
            return
        case Shelved() as shelved:
            pending.enter(shelved.resumed())
    pending.tell(facts.Abandoned())
    if pending.table.people:
        moves.act(pending, Stop(), Cause.ABANDONED)
    else:
        autoplay.play_out(pending)


def stop_for_host(pending: Pending) -> None:
    if pending.table.is_closed:
        raise Refused("game-over")
    pending.tell(facts.StoppedByHost())
    if isinstance(shelved := pending.table.phase, Shelved):
        pending.enter(shelved.resumed())
    if pending.is_playing:
        moves.act(pending, Stop(), Cause.HOST)
    else:
        pending.enter(Cancelled())


def call_time(pending: Pending) -> None:
    if isinstance(shelved := pending.table.phase, Shelved):
        pending.enter(shelved.resumed())
    game = pending.play.game
    pending.tell(facts.TimeCalled())
    # Net worth says nothing until everyone has had a turn.
    moves.act(pending, Stop(), Cause.TIME_CALLED if game.turns_played > len(game.seats) else Cause.STOPPED)


def _has_yet_to_vote(pending: Pending, person: Person) -> bool:
    colour, vote = pending.table.colour_of(person.id), pending.play.stop_vote
    return colour in pending.table.people and not (vote and colour in vote.agreed)


def _voter(pending: Pending, person: Person) -> Colour:
    colour = pending.table.colour_of(person.id)
    if not colour or colour not in pending.table.people:
        raise Refused("cannot-stop", guild=pending.table.place.guild_id)
    return colour


def _open_vote(pending: Pending, number: int) -> StopVote:
    vote = pending.play.stop_vote
    if not vote or vote.number != number:
        raise Refused("stale")
    return vote
