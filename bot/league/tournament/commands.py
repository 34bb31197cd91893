"""Everything that can be asked of a tournament: by a person, by its tables, or by the clock."""

from datetime import datetime

from msgspec import Struct

from bot.league.tournament.model import WhyCalledOff
from bot.table.result import Result
from bot.table.seats import Person


class Enter(Struct, frozen=True):
    """Sign up, or come back after missing a game."""

    person: Person


class Admit(Struct, frozen=True):
    """A latecomer, who plays from the next round."""

    person: Person


class Move(Struct, frozen=True):
    start: datetime


class StopRepeating(Struct, frozen=True):
    pass


class Withdraw(Struct, frozen=True):
    user_id: int


class Remove(Struct, frozen=True):
    """It changes nothing for someone who is not listed, whom only a bar keeps out."""

    user_id: int


class Begin(Struct, frozen=True):
    pass


class CallOff(Struct, frozen=True):
    why: WhyCalledOff


class Located(Struct, frozen=True):
    """A table has been opened in this channel, or has moved there."""

    table_id: int
    channel_id: int


class Ended(Struct, frozen=True):
    """With no result, the game could not be played."""

    table_id: int
    result: Result | None


class Tick(Struct, frozen=True):
    pass


class Forget(Struct, frozen=True):
    user_id: int


Command = (
    Enter
    | Admit
    | Move
    | StopRepeating
    | Withdraw
    | Remove
    | Begin
    | CallOff
    | Located
    | Ended
    | Tick
    | Forget
)
