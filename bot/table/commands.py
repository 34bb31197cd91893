"""Everything that can be asked of a table: by a click, a slash command, or the clock.

A request's tag and fields are the words of its button's id, so those that have been posted never change.
"""

from datetime import datetime
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from bot.table.model import TournamentRound
from bot.table.places import Chat
from bot.table.seats import Person
from bot.table.timers import Pace
from engine.actions import Move
from engine.game import Colour
from engine.house_rules import HouseRules

Switch = Literal["on", "off"]

MOVES: dict[str, type[Move]] = {kind.__struct_config__.tag: kind for kind in get_args(Move)}


class Join(Struct, frozen=True, tag="join"):
    """Take a seat, or change the colour of one already taken."""

    colour: Colour


class Share(Struct, frozen=True, tag="share"):
    """Join a person in their car, when no seat is free."""

    colour: Colour


class GetOut(Struct, frozen=True, tag="get_out"):
    """Leave a shared car to its other person, during the game."""


class Leave(Struct, frozen=True, tag="leave"):
    pass


class Remove(Struct, frozen=True, tag="remove"):
    user_id: int


class AddComputer(Struct, frozen=True, tag="add_computer"):
    colour: Colour


class RemoveComputer(Struct, frozen=True, tag="remove_computer"):
    colour: Colour


class SetLevel(Struct, frozen=True, tag="level"):
    colour: Colour
    level: str


class SetPace(Struct, frozen=True, tag="pace"):
    pace: Pace


class SetHints(Struct, frozen=True, tag="hints"):
    switch: Switch


class SetLanguage(Struct, frozen=True, tag="language"):
    language: str


class SetRule(Struct, frozen=True, tag="house_rules"):
    """A house rule and its number, of which 0 is off; or `preset` and a preset's name."""

    name: str
    value: str


class SetRules(Struct, frozen=True):
    """Every house rule at once."""

    rules: HouseRules


class Confirm(Struct, frozen=True, tag="confirm"):
    """Take the seat that was kept in a rematch."""


class OpenSeats(Struct, frozen=True, tag="open_seats"):
    """Let anyone take the seats that were kept for friends."""


class Begin(Struct, frozen=True, tag="begin"):
    pass


class BeginAnyway(Struct, frozen=True, tag="begin_anyway"):
    """Without those who were invited and have not come."""


class Invite(Struct, frozen=True):
    friends: tuple[Person, ...]


class MakeMove(Struct, frozen=True, tag="move"):
    """A move with no player, since whoever asks makes it. `occasion` names the decision that it answers."""

    occasion: str
    kind: str
    fields: tuple[str, ...] = ()

    def by(self, player: Colour) -> Move:
        """Raises `LookupError` or `ValueError` if the words are no move."""
        kind = MOVES[self.kind]
        named = dict(zip(kind.__struct_fields__, (player, *self.fields), strict=True))
        return msgspec.convert(named, kind, strict=False)


class ClaimAnyRent(Struct, frozen=True, tag="claim_any_rent"):
    """Under sharp eyes the button is always there, so it cannot name a claim."""


class DeclineClaims(Struct, frozen=True, tag="decline_claims"):
    turn: int


class SetMaxBid(Struct, frozen=True):
    occasion: str
    amount: int


class SetAutoRoll(Struct, frozen=True, tag="auto_roll"):
    switch: Switch


class ProposePace(Struct, frozen=True, tag="propose_pace"):
    pace: Pace


class AgreeToPace(Struct, frozen=True, tag="agree_pace"):
    number: int


class KeepPace(Struct, frozen=True, tag="keep_pace"):
    number: int


class Undo(Struct, frozen=True, tag="undo"):
    version: int


class ComeBack(Struct, frozen=True, tag="back"):
    pass


class Pause(Struct, frozen=True, tag="pause"):
    pass


class Resume(Struct, frozen=True, tag="resume"):
    pass


class Finish(Struct, frozen=True, tag="finish"):
    """Have the computers play out a game that no person is left in."""


class Resign(Struct, frozen=True, tag="resign"):
    pass


class HandToComputer(Struct, frozen=True, tag="hand_to_computer"):
    pass


class OfferSeat(Struct, frozen=True):
    friend: Person


class TakeSeat(Struct, frozen=True, tag="take_seat"):
    colour: Colour


class DeclineSeat(Struct, frozen=True, tag="decline_seat"):
    """By the friend, or by the player who made the offer."""

    colour: Colour


class Predict(Struct, frozen=True, tag="predict"):
    winner: Colour


class AskToStop(Struct, frozen=True):
    pass


class AgreeToStop(Struct, frozen=True, tag="agree_stop"):
    number: int


class Overrule(Struct, frozen=True, tag="overrule"):
    """A moderator who has had a seat stops the game with no vote."""


class PlayOn(Struct, frozen=True, tag="play_on"):
    number: int


class ShowBoard(Struct, frozen=True):
    pass


class TakeChannel(Struct, frozen=True):
    """Make room for another game, if nobody is at this one."""


class Reopen(Struct, frozen=True):
    """Go on with a shelved game in this channel."""

    place: Chat


# What a control on a table's own message can ask.
TableControl = (
    Join
    | Share
    | Leave
    | Remove
    | AddComputer
    | RemoveComputer
    | SetLevel
    | SetPace
    | SetHints
    | SetLanguage
    | SetRule
    | Confirm
    | OpenSeats
    | Begin
    | MakeMove
    | ClaimAnyRent
    | DeclineClaims
    | AgreeToPace
    | KeepPace
    | Undo
    | ComeBack
    | Resume
    | Finish
    | TakeSeat
    | DeclineSeat
    | AgreeToStop
    | PlayOn
)
Request = (
    TableControl
    | Predict
    | SetRules
    | SetMaxBid
    | SetAutoRoll
    | ProposePace
    | Pause
    | Resign
    | GetOut
    | HandToComputer
    | OfferSeat
    | AskToStop
    | Overrule
    | BeginAnyway
    | Invite
    | ShowBoard
    | TakeChannel
    | Reopen
)


class Ask(Struct, frozen=True):
    """A person's request."""

    person: Person
    request: Request
    is_moderator: bool = False


class Tick(Struct, frozen=True):
    """Do whatever is due. No wait runs out on a position that is not on the screen."""

    is_on_screen: bool = True


class Shown(Struct, frozen=True):
    """The position is on the screen, in a message that counts down from `drawn_at`."""

    drawn_at: datetime


class NotShown(Struct, frozen=True):
    pass


class ChannelGone(Struct, frozen=True):
    pass


class HolidayChanged(Struct, frozen=True):
    """Every command allows for people's holidays. This one does nothing else."""


class CallTime(Struct, frozen=True):
    """End the game by net worth, since a tournament cannot wait for it."""


class StopForHost(Struct, frozen=True):
    """`hotels stop`."""


class SetTournament(Struct, frozen=True):
    """With no round, the tournament was called off and the game goes on as an ordinary one."""

    round: TournamentRound | None


class Forget(Struct, frozen=True):
    user_id: int


Command = (
    Ask
    | Tick
    | Shown
    | NotShown
    | ChannelGone
    | HolidayChanged
    | CallTime
    | StopForHost
    | SetTournament
    | Forget
)
