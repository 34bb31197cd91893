"""Agreeing on another pace in mid-game."""

from msgspec.structs import replace

from bot.table import facts
from bot.table.draft import Draft, seat_in_game
from bot.table.model import PaceVote
from bot.table.refusal import Refused
from bot.table.rules.lobby import paces_on_offer
from bot.table.seats import Person
from bot.table.timers import Pace
from engine.game import Colour


def propose(draft: Draft, person: Person, pace: Pace) -> None:
    play, colour = seat_in_game(draft.table, person.id)
    if pace not in paces_on_offer(draft.table):
        raise Refused("same-pace" if pace is draft.table.options.pace else "pace-too-slow")
    if play.pace_vote and play.pace_vote.pace is pace:
        agree(draft, person, play.pace_vote.number)
    else:
        _open(draft, colour, pace)


def agree(draft: Draft, person: Person, number: int) -> None:
    colour, vote = _vote_in(draft, person, number)
    if vote.pace not in paces_on_offer(draft.table):
        raise Refused("pace-too-slow")
    if vote.is_stale(draft.now):
        # The others are asked again, so that no clock starts on someone who has gone.
        _open(draft, colour, vote.pace)
    elif colour in vote.agreed:
        raise Refused("already-agreed-on-pace")
    else:
        draft.change(pace_vote=replace(vote, agreed=(*vote.agreed, colour)))


def keep(draft: Draft, person: Person, number: int) -> None:
    colour, _ = _vote_in(draft, person, number)
    draft.change(pace_vote=None)
    draft.tell(facts.PaceKept(draft.who(colour)))


def _open(draft: Draft, colour: Colour, pace: Pace) -> None:
    draft.change(pace_vote=PaceVote(draft.version, pace, (colour,), draft.now))
    draft.tell(facts.PaceProposed(draft.who(colour), pace))


def _vote_in(draft: Draft, person: Person, number: int) -> tuple[Colour, PaceVote]:
    play, colour = seat_in_game(draft.table, person.id)
    if not play.pace_vote or play.pace_vote.number != number:
        raise Refused("stale")
    return colour, play.pace_vote
