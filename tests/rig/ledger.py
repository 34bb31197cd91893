"""The moves that players clicked, and what they were told of each."""

from collections import defaultdict
from enum import Enum
from typing import NamedTuple

from data.catalogue import catalogue
from engine.game import Colour
from tests.rig.world import Interaction


class Outcome(Enum):
    MADE = "made"
    REFUSED = "refused"
    UNKNOWN = "unknown"


def outcome(click: Interaction) -> Outcome:
    if click.private:
        return Outcome.UNKNOWN if _is_unsure(click) else Outcome.REFUSED
    # A bare acknowledgement means "made" only if nothing can have kept a refusal from following it.
    if click.changed_channel or (click.answered_at and not click.disturbed):
        return Outcome.MADE
    return Outcome.UNKNOWN


def _is_unsure(click: Interaction) -> bool:
    """A database that fails during a commit leaves the bot unable to tell, and it says so."""
    return catalogue("en")("error-unsure") in click.private


class MoveKey(NamedTuple):
    """The words hold the move's occasion, so no key can rightly be played twice in a game."""

    player: Colour
    words: str


class Ledger:
    """Of one game."""

    def __init__(self, moves_before: int = 0) -> None:
        self.moves_before = moves_before
        self.clicks: defaultdict[MoveKey, list[Interaction]] = defaultdict(list)

    def count(self, wanted: Outcome) -> int:
        return sum(outcome(click) is wanted for clicks in self.clicks.values() for click in clicks)
