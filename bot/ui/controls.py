"""What a button, select or form can ask for, beside a table's own requests.

Each one's tag and fields are the words of its id, so those that have been posted never change.
"""

from msgspec import Struct

from bot.table import commands
from bot.table.commands import Switch, TableControl


class Odds(Struct, frozen=True, tag="odds"):
    pass


class Hint(Struct, frozen=True, tag="hint"):
    pass


class AskForBid(Struct, frozen=True, tag="ask_bid"):
    occasion: str


class SubmitBid(Struct, frozen=True, tag="bid"):
    occasion: str


class AskForMaxBid(Struct, frozen=True, tag="ask_max_bid"):
    occasion: str


class SubmitMaxBid(Struct, frozen=True, tag="max_bid"):
    occasion: str


class More(Struct, frozen=True, tag="more"):
    pass


class ShowDeed(Struct, frozen=True, tag="deed"):
    hotel: str


class OpenLog(Struct, frozen=True, tag="open_log"):
    pass


class LogPage(Struct, frozen=True, tag="log"):
    page: int
    # Two buttons can lead to one page, and their ids must differ.
    button: str


class Rematch(Struct, frozen=True, tag="rematch"):
    pass


class Replay(Struct, frozen=True, tag="replay"):
    pass


class Export(Struct, frozen=True, tag="export"):
    pass


class KeepPlaying(Struct, frozen=True, tag="keep_playing"):
    pass


class ChooseFriend(Struct, frozen=True, tag="offer_seat"):
    pass


class ResumeHere(Struct, frozen=True, tag="resume_here"):
    pass


class RulesPage(Struct, frozen=True, tag="rules"):
    topic: str


class HistoryPage(Struct, frozen=True, tag="history"):
    up_to: int


class OpenFinale(Struct, frozen=True, tag="finale"):
    table_id: int


class ForgetMe(Struct, frozen=True, tag="forget_me"):
    pass


class KeepMe(Struct, frozen=True, tag="keep_me"):
    pass


class SetPreset(Struct, frozen=True, tag="preset"):
    name: str


class SetThreads(Struct, frozen=True, tag="threads"):
    switch: Switch


class ChooseChannels(Struct, frozen=True, tag="channels"):
    pass


AboutATable = (
    TableControl
    | commands.Resign
    | commands.HandToComputer
    | Odds
    | Hint
    | AskForBid
    | SubmitBid
    | AskForMaxBid
    | SubmitMaxBid
    | commands.SetAutoRoll
    | commands.ProposePace
    | commands.Predict
    | More
    | ShowDeed
    | OpenLog
    | LogPage
    | Rematch
    | Replay
    | Export
    | KeepPlaying
    | ChooseFriend
    | ResumeHere
)
Setting = SetPreset | commands.SetRule | commands.SetPace | commands.SetLanguage | SetThreads | ChooseChannels
AboutNoTable = RulesPage | HistoryPage | OpenFinale | ForgetMe | KeepMe | Setting
Control = AboutATable | AboutNoTable
