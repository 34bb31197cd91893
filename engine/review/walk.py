"""A review that can be walked through: the position after each turn, and every choice with its options."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from engine import actions
from engine.actions import Move, Roll
from engine.events import Event
from engine.game import Claim, Game
from engine.record import RecordError
from engine.review.choices import Choice
from engine.review.summary import CostlyChoice, Review, analyse

# Anything less is the rounding of two ways to work out one chance.
LEAST_COST = 1e-6

Kind = Literal["land", "building", "entrance", "sale", "bid", "pick", "claim"]

KINDS: dict[type, Kind] = {
    actions.BuyLand: "land",
    actions.Build: "building",
    actions.TakeFreeBuilding: "building",
    actions.BuyFacilities: "building",
    actions.BuyEntrance: "entrance",
    actions.TakeFreeEntrance: "entrance",
    actions.Sell: "sale",
    actions.Bid: "bid",
    actions.Pick: "pick",
    actions.ClaimSalary: "claim",
    actions.ClaimRent: "claim",
}


class Decision(NamedTuple):
    game: Game
    # The events before this place in the record replay to `game`.
    place_in_record: int
    choice: Choice

    @property
    def turn(self) -> int:
        return self.game.turns_played

    @property
    def made(self) -> Move | None:
        """As one of its options."""
        return None if isinstance(self.choice.made, Claim) else self.choice.made

    @property
    def kind(self) -> Kind:
        """What was at stake: the better move's kind, unless that was to take nothing."""
        moves = (self.choice.better, self.made, *self.choice.options)
        return next(KINDS[type(move)] for move in moves if type(move) in KINDS)


class Walk(NamedTuple):
    # Its costliest choices include small ones.
    review: Review
    # One for each of the review's chances.
    positions: Sequence[Game]
    # In the order of the game.
    decisions: Sequence[Decision]

    def number_of(self, costly: CostlyChoice) -> int:
        """Its place among the decisions."""
        made = [(decision.place_in_record, decision.choice.made) for decision in self.decisions]
        return made.index((costly.index, costly.made))


def walk(events: Sequence[Event], made_for: Collection[int] = frozenset()) -> Walk:
    """It takes what `review` takes."""
    review, steps, judged, last = analyse(events, made_for, LEAST_COST)
    positions = [step.game for step in steps if type(step.action) is Roll]
    decisions = [Decision(step.game, step.index_in_record, choice) for step, choice in judged]
    return Walk(review, [*positions, last], decisions)


def walk_if_whole(events: Sequence[Event], made_for: Collection[int]) -> Walk | None:
    """None for a damaged record."""
    try:
        return walk(events, made_for)
    except RecordError:
        return None
