"""Agreeing on another pace in mid-game."""

from msgspec.structs import replace

from bot.table import facts
from bot.table.model import PaceVote
from bot.table.pending import Pending, seat_in_game
from bot.table.refusal import Refused
from bot.table.rules.lobby import paces_on_offer
from bot.table.seats import Person
from bot.table.timers import Pace
from engine.game import Colour


def propose(pending: Pending, person: Person, pace: Pace) -> None:
    play, colour = seat_in_game(pending.table, person.id)
    if pace not in paces_on_offer(pending.table):
        raise Refused("same-pace" if pace is pending.table.options.pace else "pace-too-slow")
    if play.pace_vote and play.pace_vote.pace is pace:
        agree(pending, person, play.pace_vote.number)
    else:
        _open(pending, colour, pace)


def agree(pending: Pending, person: Person, number: int) -> None:
    colour, vote = _vote_in(pending, person, number)
    if vote.pace not in paces_on_offer(pending.table):
        raise Refused("pace-too-slow")
    if vote.is_stale(pending.now):
        # The others are asked again, so that no clock starts on someone who has gone.
        _open(pending, colour, vote.pace)
    elif colour in vote.agreed:
        raise Refused("already-agreed-on-pace")
    else:
        pending.change(pace_vote=replace(vote, agreed=(*vote.agreed, colour)))


def keep(pending: Pending, person: Person, number: int) -> None:
    colour, _ = _vote_in(pending, person, number)
    pending.change(pace_vote=None)
    pending.tell(facts.PaceKept(pending.who(colour)))


def _open(pending: Pending, colour: Colour, pace: Pace) -> None:
    pending.change(pace_vote=PaceVote(pending.version, pace, (colour,), pending.now))
    pending.tell(facts.PaceProposed(pending.who(colour), pace))


def _vote_in(pending: Pending, person: Person, number: int) -> tuple[Colour, PaceVote]:
    play, colour = seat_in_game(pending.table, person.id)
    if not play.pace_vote or play.pace_vote.number != number:
        raise Refused("stale")
    return colour, play.pace_vote
