"""Moves at a table: who may make them, holding a roll for others' claims, and taking one back."""

from random import Random

from msgspec.structs import astuple

from bot.table import facts
from bot.table.commands import MakeMove
from bot.table.draft import Draft, seat_in_game
from bot.table.model import HeldRoll, Over, Playing, Undoable
from bot.table.refusal import Refused
from bot.table.result import Cause, result_of
from bot.table.seats import Person
from bot.table.timers import GRACE, Timer
from engine import actions
from engine.actions import Action, Bid, ClaimAction, Move, Pass, Resign, Roll, RollNights, Sell
from engine.game import Colour, Game, Stay
from engine.play import apply, check
from engine.players import next_move
from engine.refusals import IllegalAction

# Purchases, entrances and refusals. None of them rolls a die.
CAN_BE_UNDONE = (
    actions.BuyLand,
    actions.BuyFacilities,
    actions.BuyEntrance,
    actions.TakeFreeBuilding,
    actions.TakeFreeEntrance,
    actions.EndTurn,
)


def occasion(game: Game, move: Move) -> str:
    """Names the decision that a move answers. A button holds it, and so can never answer another.

    It changes no sooner than it must: a claim or a bid outlives other players' clicks.
    """
    match move:
        case ClaimAction() | Resign():
            return ""
        case RollNights():
            return str(game.bill.claim.turn) if isinstance(game.bill, Stay) else ""
        case Sell() | Bid() | Pass():
            return f"{game.turns_played}.{game.auctions_opened}"
        case _:
            return str(game.turn.number)


def request_for(game: Game, move: Move) -> MakeMove:
    _player, *fields = astuple(move)
    return MakeMove(occasion(game, move), str(move.__struct_config__.tag), tuple(map(str, fields)))


def require_allowed(play: Playing, move: Move, meant_for: str) -> None:
    if occasion(play.game, move) != meant_for:
        raise Refused("stale")
    if play.paused_by and not isinstance(move, Resign):
        raise Refused("paused")
    try:
        check(play.game, move)
    except IllegalAction as error:
        raise Refused(error.why, **error.details) from error


def make(draft: Draft, person: Person, request: MakeMove) -> None:
    """A person's own move."""
    play, player = seat_in_game(draft.table, person.id)
    require_allowed(play, move := request.by(player), request.occasion)
    if not isinstance(move, Resign):
        come_back(draft, player)
        draft.change_attendance(player, has_moved=True)
    if isinstance(move, Roll) and play.grace:
        if play.held_roll:
            raise Refused("roll-held")
        draft.change(held_roll=HeldRoll(player, play.game.turn.number, draft.version))
        return
    if isinstance(move, CAN_BE_UNDONE):
        draft.change(undoable=Undoable(move, draft.version, play.game, play.grace, play.countdown))
    act(draft, move)


def undo(draft: Draft, person: Person, version: int) -> None:
    play, colour = seat_in_game(draft.table, person.id)
    last = play.undoable
    if not last or last.version != version:
        raise Refused("too-late-to-undo")
    if last.move.player != colour:
        raise Refused("not-your-undo", player=last.move.player)
    draft.change(game=last.game, grace=last.grace, countdown=last.countdown, undoable=None)
    draft.tell(facts.Undone(draft.who(colour), facts.priced(last.game, last.move), version))


def come_back(draft: Draft, colour: Colour) -> None:
    if draft.play.is_away(colour):
        draft.tell(facts.CameBack(draft.who(colour)))
    draft.change_attendance(colour, timeouts=0)


def act(draft: Draft, action: Action, if_stopped: Cause = Cause.STALEMATE) -> None:
    """Apply the action. Each one gives people their grace, and the computers their pause, anew."""
    play = draft.play
    game, events = apply(play.game, action, draft.dice)
    draft.tell(*events)
    if ending := game.ending:
        cause = Cause.ROUND_LIMIT if ending.at_limit else if_stopped if ending.early else Cause.LAST_STANDING
        have_moved = [colour for colour, attendance in play.attendance.items() if attendance.has_moved]
        draft.enter(Over(game, result_of(game, draft.table.seats, have_moved, cause)))
        return
    draft.change(game=game, grace=Timer(GRACE), computer_pause=None)
    claim_for_computers(draft)


def claim_for_computers(draft: Draft) -> None:
    """Computers claim without their pause, or a quick thumb could always roll first."""
    game, computers = draft.play.game, draft.table.computers
    claimants = {claim.player: computers[claim.player] for claim in game.claims if claim.player in computers}
    move = next_move(game, claimants, Random(draft.version)) if claimants else None
    if isinstance(move, ClaimAction):
        act(draft, move)
