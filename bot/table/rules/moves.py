"""Moves at a table: who may make them, holding a roll for others' claims, and taking one back."""

from random import Random

from msgspec.structs import astuple, replace

from bot.table import chores, facts
from bot.table.commands import MakeMove
from bot.table.model import HeldRoll, Over, Playing, Undoable
from bot.table.pending import Pending, seat_in_game
from bot.table.refusal import Refused
from bot.table.result import Cause, result_of
from bot.table.rules import sharing
from bot.table.seats import Person
from bot.table.terms import has_automatic_claims
from engine import actions
from engine.actions import (
    Action,
    Bid,
    ClaimAction,
    ClaimRent,
    ClaimSalary,
    EndTurn,
    Move,
    Pass,
    Resign,
    Roll,
    RollNights,
    Sell,
)
from engine.game import Colour, Ending, Game, RentClaim, Stay, Step
from engine.legal import legal_actions
from engine.play import check
from engine.players import next_move
from engine.refusals import IllegalAction
from engine.rules.claims import awaits_answer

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


def make(pending: Pending, person: Person, request: MakeMove) -> None:
    """A person's own move."""
    play, player = seat_in_game(pending.table, person.id)
    require_allowed(play, move := request.by(player), request.occasion)
    if isinstance(move, Resign):
        sharing.require_own_car(pending.table, player)
    else:
        take_part(pending, player)
    if isinstance(move, Roll) and play.grace:
        if play.held_roll:
            raise Refused("roll-held")
        pending.change(held_roll=HeldRoll(player, play.game.turn.number, pending.version))
        return
    if isinstance(move, CAN_BE_UNDONE):
        pending.change(undoable=Undoable(move, pending.version, play.game, play.grace, play.countdown))
    if isinstance(move, EndTurn):
        declined = chores.facilities_in_reach(play.game, player)
        declined.update(play.attendance_of(player).declined_facilities)
        pending.change_attendance(player, declined_facilities=tuple(sorted(declined)))
    act(pending, move)


def claim_any_rent(pending: Pending, person: Person) -> None:
    play, player = seat_in_game(pending.table, person.id)
    for claim in play.game.claims:
        if isinstance(claim, RentClaim) and claim.player == player:
            make(pending, person, request_for(play.game, ClaimRent(player, claim.turn)))
            return
    raise Refused("no-rent-due")


def undo(pending: Pending, person: Person, version: int) -> None:
    play, colour = seat_in_game(pending.table, person.id)
    last = play.undoable
    if not last or last.version != version:
        raise Refused("too-late-to-undo")
    if last.move.player != colour:
        raise Refused("not-your-undo", player=last.move.player)
    if last.countdown and last.countdown.has_ended(pending.now):
        # The decision would time out at once, and the move be lost.
        raise Refused("no-time-to-undo")
    pending.change(game=last.game, grace=last.grace, countdown=last.countdown, undoable=None)
    if isinstance(last.move, EndTurn):
        pending.change_attendance(colour, declined_facilities=())
    pending.tell(facts.Undone(pending.who(colour), facts.priced(last.game, last.move), version))


def take_part(pending: Pending, colour: Colour) -> None:
    come_back(pending, colour)
    pending.change_attendance(colour, has_moved=True, acted_at=pending.version)


def come_back(pending: Pending, colour: Colour) -> None:
    if pending.play.is_away(colour):
        pending.tell(facts.CameBack(pending.who(colour)))
    pending.change_attendance(colour, timeouts=0, has_missed_turn=False)


def act(pending: Pending, action: Action, if_stopped: Cause = Cause.STALEMATE) -> None:
    """Apply the action. Each one gives people their grace, and the computers their pause, anew."""
    play = pending.play
    game, events = pending.apply(action)
    pending.tell(*events)
    if ending := game.ending:
        cause = _cause(ending, if_stopped)
        have_moved = [colour for colour, attendance in play.attendance.items() if attendance.has_moved]
        timed_out = [colour for colour, attendance in play.attendance.items() if attendance.timeouts]
        result = result_of(game, pending.table.seats, have_moved, cause, timed_out)
        is_unrated = pending.table.options.is_unrated_for_hints
        pending.enter(Over(game, replace(result, is_unrated_for_hints=is_unrated)))
        return
    pending.change(game=game, computer_pause=None)
    pending.restarts_grace = True
    if game.turn.number != play.game.turn.number or not game.bill:
        _end_missed_turns(pending, game)
    claim_at_once(pending)
    if pending.is_playing and _waits_only_for_what_was_declined(pending.play):
        act_for(pending, EndTurn(pending.play.game.turn.player))


def act_for(pending: Pending, move: Move) -> None:
    """A move that nobody clicked. If it is a person's, the past says that it was not their choice."""
    if move.player in pending.table.people:
        pending.tell(facts.MadeFor())
    act(pending, move)


def claim_at_once(pending: Pending) -> None:
    """Computers claim without their pause, or a quick thumb could always roll first.

    People's money is claimed for them too in a game that has changed to a slow pace.
    """
    table, game = pending.table, pending.play.game
    if not game.claims:
        return
    computers = table.computers
    claimants = {claim.player: computers[claim.player] for claim in game.claims if claim.player in computers}
    move = next_move(game, claimants, pending.computers_generator(Random(pending.version)))
    is_for_people_too = has_automatic_claims(table.options.pace, pending.play.claims_by_hand)
    if not isinstance(move, ClaimAction) and is_for_people_too:
        open_moves = (move for colour in table.present for move in legal_actions(game, colour))
        move = next((move for move in open_moves if isinstance(move, ClaimSalary | ClaimRent)), None)
    if isinstance(move, ClaimAction):
        act_for(pending, move)


def _waits_only_for_what_was_declined(play: Playing) -> bool:
    game, player = play.game, play.game.turn.player
    declined = play.attendance_of(player).declined_facilities
    if not declined or game.turn.step is not Step.LAST_CALL or game.bill or awaits_answer(game):
        return False
    return chores.facilities_in_reach(game, player).issubset(declined)


def _end_missed_turns(pending: Pending, game: Game) -> None:
    """A missed turn lasts through the extra turn after a six, through its bill, and through its claims."""
    for colour, attendance in pending.play.attendance.items():
        drive = game.last_drive
        goes_on = game.turn.player == colour and drive is not None and drive.player == colour
        if attendance.has_missed_turn and not goes_on and not (game.bill and game.bill.debtor == colour):
            pending.change_attendance(colour, has_missed_turn=False, declined_after=game.turns_played)


def _cause(ending: Ending, if_stopped: Cause) -> Cause:
    if not ending.early:
        return Cause.LAST_STANDING
    if ending.by_bankruptcy:
        return Cause.FIRST_BANKRUPTCY
    return Cause.ROUND_LIMIT if ending.at_limit else if_stopped
