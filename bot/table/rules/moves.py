"""Moves at a table: who may make them, holding a roll for others' claims, and taking one back."""

from random import Random

from msgspec.structs import astuple, replace

from bot.table import chores, facts
from bot.table.commands import MakeMove
from bot.table.draft import Draft, seat_in_game
from bot.table.model import HeldRoll, Over, Playing, Undoable
from bot.table.refusal import Refused
from bot.table.result import Cause, result_of
from bot.table.seats import Person
from bot.table.timers import Pace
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


def make(draft: Draft, person: Person, request: MakeMove) -> None:
    """A person's own move."""
    play, player = seat_in_game(draft.table, person.id)
    require_allowed(play, move := request.by(player), request.occasion)
    if not isinstance(move, Resign):
        take_part(draft, player)
    if isinstance(move, Roll) and play.grace:
        if play.held_roll:
            raise Refused("roll-held")
        draft.change(held_roll=HeldRoll(player, play.game.turn.number, draft.version))
        return
    if isinstance(move, CAN_BE_UNDONE):
        draft.change(undoable=Undoable(move, draft.version, play.game, play.grace, play.countdown))
    if isinstance(move, EndTurn):
        declined = chores.facilities_in_reach(play.game, player)
        declined.update(play.attendance_of(player).declined_facilities)
        draft.change_attendance(player, declined_facilities=tuple(sorted(declined)))
    act(draft, move)


def claim_any_rent(draft: Draft, person: Person) -> None:
    play, player = seat_in_game(draft.table, person.id)
    for claim in play.game.claims:
        if isinstance(claim, RentClaim) and claim.player == player:
            make(draft, person, request_for(play.game, ClaimRent(player, claim.turn)))
            return
    raise Refused("no-rent-due")


def undo(draft: Draft, person: Person, version: int) -> None:
    play, colour = seat_in_game(draft.table, person.id)
    last = play.undoable
    if not last or last.version != version:
        raise Refused("too-late-to-undo")
    if last.move.player != colour:
        raise Refused("not-your-undo", player=last.move.player)
    if last.countdown and last.countdown.has_ended(draft.now):
        # The decision would time out at once, and the move be lost.
        raise Refused("no-time-to-undo")
    draft.change(game=last.game, grace=last.grace, countdown=last.countdown, undoable=None)
    if isinstance(last.move, EndTurn):
        draft.change_attendance(colour, declined_facilities=())
    draft.tell(facts.Undone(draft.who(colour), facts.priced(last.game, last.move), version))


def take_part(draft: Draft, colour: Colour) -> None:
    come_back(draft, colour)
    draft.change_attendance(colour, has_moved=True, acted_at=draft.version)


def come_back(draft: Draft, colour: Colour) -> None:
    if draft.play.is_away(colour):
        draft.tell(facts.CameBack(draft.who(colour)))
    draft.change_attendance(colour, timeouts=0, has_missed_turn=False)


def act(draft: Draft, action: Action, if_stopped: Cause = Cause.STALEMATE) -> None:
    """Apply the action. Each one gives people their grace, and the computers their pause, anew."""
    play = draft.play
    game, events = draft.apply(action)
    draft.tell(*events)
    if ending := game.ending:
        cause = _cause(ending, if_stopped)
        have_moved = [colour for colour, attendance in play.attendance.items() if attendance.has_moved]
        timed_out = [colour for colour, attendance in play.attendance.items() if attendance.timeouts]
        result = result_of(game, draft.table.seats, have_moved, cause, timed_out)
        is_unrated = draft.table.options.is_unrated_for_hints
        draft.enter(Over(game, replace(result, is_unrated_for_hints=is_unrated)))
        return
    draft.change(game=game, computer_pause=None)
    draft.restarts_grace = True
    if game.turn.number != play.game.turn.number or not game.bill:
        _end_missed_turns(draft, game)
    claim_at_once(draft)
    if draft.is_playing and _waits_only_for_what_was_declined(draft.play):
        act_for(draft, EndTurn(draft.play.game.turn.player))


def act_for(draft: Draft, move: Move) -> None:
    """A move that nobody clicked. If it is a person's, the past says that it was not their choice."""
    if move.player in draft.table.people:
        draft.tell(facts.MadeFor())
    act(draft, move)


def claim_at_once(draft: Draft) -> None:
    """Computers claim without their pause, or a quick thumb could always roll first.

    People's money is claimed for them too in a game that has changed to a slow pace.
    """
    table, game = draft.table, draft.play.game
    if not game.claims:
        return
    computers = table.computers
    claimants = {claim.player: computers[claim.player] for claim in game.claims if claim.player in computers}
    move = next_move(game, claimants, draft.computers_generator(Random(draft.version))) if claimants else None
    if not isinstance(move, ClaimAction) and _claims_for_people(table.options.pace, draft.play):
        open_moves = (move for colour in table.present for move in legal_actions(game, colour))
        move = next((move for move in open_moves if isinstance(move, ClaimSalary | ClaimRent)), None)
    if isinstance(move, ClaimAction):
        act_for(draft, move)


def _waits_only_for_what_was_declined(play: Playing) -> bool:
    game, player = play.game, play.game.turn.player
    declined = play.attendance_of(player).declined_facilities
    if not declined or game.turn.step is not Step.LAST_CALL or game.bill or awaits_answer(game):
        return False
    return chores.facilities_in_reach(game, player).issubset(declined)


def _claims_for_people(pace: Pace, play: Playing) -> bool:
    has_relaxed = pace is Pace.RELAXED and play.has_changed_pace
    return pace is Pace.POST or (has_relaxed and not play.game.rules.sharp_eyes)


def _end_missed_turns(draft: Draft, game: Game) -> None:
    """A missed turn lasts through the extra turn after a six, through its bill, and through its claims."""
    for colour, attendance in draft.play.attendance.items():
        drive = game.last_drive
        goes_on = game.turn.player == colour and drive is not None and drive.player == colour
        if attendance.has_missed_turn and not goes_on and not (game.bill and game.bill.debtor == colour):
            draft.change_attendance(colour, has_missed_turn=False, declined_after=game.turns_played)


def _cause(ending: Ending, if_stopped: Cause) -> Cause:
    if not ending.early:
        return Cause.LAST_STANDING
    return (
        Cause.FIRST_BANKRUPTCY
        if ending.by_bankruptcy
        else Cause.ROUND_LIMIT
        if ending.at_limit
        else if_stopped
    )
