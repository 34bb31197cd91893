"""Ending a lobby or a game early."""

from msgspec.structs import replace

from bot.table import facts
from bot.table.commands import Overrule
from bot.table.draft import Draft
from bot.table.model import Cancelled, Lobby, Shelved, StopVote
from bot.table.refusal import Refused, Unconfirmed
from bot.table.result import Cause
from bot.table.rules import autoplay, moves
from bot.table.seats import Person
from engine.actions import Stop
from engine.game import Colour


def ask(draft: Draft, person: Person, is_moderator: bool) -> None:
    table = draft.table
    if isinstance(table.phase, Lobby):
        if not is_moderator and person.id != table.phase.opener.id:
            raise Refused("cannot-close-lobby", guild=table.place.guild_id)
        draft.tell(facts.LobbyClosed(draft.who_is(person)))
        draft.enter(Cancelled())
    elif not table.people:
        finish(draft, person)
    elif is_moderator and person.id not in table.holder_ids:
        overrule(draft, person, is_moderator)
    elif is_moderator and not _has_yet_to_vote(draft, person):
        raise Unconfirmed("stop-as-moderator", Overrule())
    elif vote := draft.play.stop_vote:
        agree(draft, person, vote.number)
    else:
        colour = _voter(draft, person)
        draft.change(stop_vote=StopVote(table.version, (colour,), len(draft.play.game.out)))
        draft.tell(facts.StopProposed(draft.who(colour)))


def overrule(draft: Draft, person: Person, is_moderator: bool) -> None:
    if not is_moderator:
        raise Refused("cannot-overrule")
    draft.tell(facts.StoppedByModerator(draft.who_is(person)))
    moves.act(draft, Stop(), Cause.MODERATOR)


def agree(draft: Draft, person: Person, number: int, is_moderator: bool = False) -> None:
    if isinstance(draft.table.phase, Lobby):
        # A release let a lobby vote, and the buttons that it posted may still be there.
        ask(draft, person, is_moderator)
        return
    colour, vote = _voter(draft, person), _open_vote(draft, number)
    if colour in vote.agreed:
        raise Refused("already-agreed")
    draft.change(stop_vote=replace(vote, agreed=(*vote.agreed, colour)))
    draft.tell(facts.StopAgreed(draft.who(colour)))


def play_on(draft: Draft, person: Person, number: int) -> None:
    colour = _voter(draft, person)
    if isinstance(draft.table.phase, Lobby):
        return
    _open_vote(draft, number)
    draft.change(stop_vote=None)
    draft.tell(facts.PlayedOn(draft.who(colour)))


def finish(draft: Draft, person: Person) -> None:
    """Anyone may ask, since no person is left for it to cost anything."""
    if not draft.is_playing or draft.table.people:
        raise Refused("stale")
    draft.tell(facts.FinishAsked(draft.who_is(person)))
    autoplay.play_out(draft)


def abandon(draft: Draft) -> None:
    match draft.table.phase:
        case Lobby():
            draft.tell(facts.LobbyExpired())
            draft.enter(Cancelled())
            return
        case Shelved() as shelved:
            draft.enter(shelved.resumed())
    draft.tell(facts.Abandoned())
    if draft.table.people:
        moves.act(draft, Stop(), Cause.ABANDONED)
    else:
        autoplay.play_out(draft)


def call_time(draft: Draft) -> None:
    if isinstance(shelved := draft.table.phase, Shelved):
        draft.enter(shelved.resumed())
    game = draft.play.game
    draft.tell(facts.TimeCalled())
    # Net worth says nothing until everyone has had a turn.
    moves.act(draft, Stop(), Cause.TIME_CALLED if game.turns_played > len(game.seats) else Cause.STOPPED)


def _has_yet_to_vote(draft: Draft, person: Person) -> bool:
    colour, vote = draft.table.colour_of(person.id), draft.play.stop_vote
    return colour in draft.table.people and not (vote and colour in vote.agreed)


def _voter(draft: Draft, person: Person) -> Colour:
    colour = draft.table.colour_of(person.id)
    if not colour or colour not in draft.table.people:
        raise Refused("cannot-stop", guild=draft.table.place.guild_id)
    return colour


def _open_vote(draft: Draft, number: int) -> StopVote:
    vote = draft.play.stop_vote
    if not vote or vote.number != number:
        raise Refused("stale")
    return vote
