"""What a button, select or form can ask for, beside a table's own requests.

Each one's tag and fields are the words of its id, so those that have been posted never change.
One that has no fields is a member of an enum, whose value is its tag.
"""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

from bot.service.direct_messages import Choice
from bot.service.past import Span
from bot.table import commands, ladder
from bot.table.commands import Switch, TableControl
from bot.views import night_controls

Page = Annotated[int, Meta(ge=1, le=10**6)]


class OnTable(Enum):
    ODDS = "odds"
    HINT = "hint"
    MORE = "more"
    OPEN_LOG = "open_log"
    REMATCH = "rematch"
    REPLAY = "replay"
    OPEN_REVIEW = "review"
    EXPORT = "export"
    ASK_TO_RESIGN = "ask_resign"
    KEEP_PLAYING = "keep_playing"
    CHOOSE_FRIEND = "offer_seat"
    RESUME_HERE = "resume_here"
    SHARE_DAILY = "share_daily"
    ASK_FOR_RULES = "ask_rules"
    SUBMIT_RULES = "submit_rules"


class Anywhere(Enum):
    PLAY_DAILY = "play_daily"
    FORGET_ME = "forget_me"
    KEEP_ME = "keep_me"
    LEARN = "learn"
    PLAY_FOR_REAL = "play_for_real"
    START_A_GAME = "start_a_game"
    # The answer no, to any question that is asked before something final.
    NEVER_MIND = "never_mind"


class OnPuzzle(Enum):
    NEXT_MISTAKE = "next_mistake"
    NEXT_PUZZLE = "next_puzzle"


class OnSchedule(Enum):
    ASK_FOR_NIGHT = "ask_night"
    SUBMIT_NIGHT = "night"
    CLEAR_NIGHT = "clear_night"
    END_HOLIDAY = "end_holiday"


class AskForSettings(Enum):
    RULES = "ask_rules"
    OTHERS = "ask_settings"


class SubmitSettings(Enum):
    RULES = "submit_rules"
    OTHERS = "submit_settings"
    CHANNELS = "channels"


class AskForBid(Struct, frozen=True, tag="ask_bid"):
    occasion: str


class SubmitBid(Struct, frozen=True, tag="bid"):
    occasion: str


class AskForMaxBid(Struct, frozen=True, tag="ask_max_bid"):
    occasion: str


class SubmitMaxBid(Struct, frozen=True, tag="max_bid"):
    occasion: str


class PlayFrom(Struct, frozen=True, tag="play_from"):
    choice: Choice


class ShowDeed(Struct, frozen=True, tag="deed"):
    hotel: str


class LogPage(Struct, frozen=True, tag="log"):
    page: int
    # Two buttons can lead to one page, and their ids must differ.
    button: str


class PlayLevel(Struct, frozen=True, tag="play_level"):
    rung: Annotated[int, Meta(ge=1, le=ladder.TOP)]


class ReviewPage(Struct, frozen=True, tag="review_page"):
    page: int


class TryAgain(Struct, frozen=True, tag="try_again"):
    """It opens a private game at the choice on that page."""

    page: int


class WalkTo(Struct, frozen=True, tag="walk"):
    turn: int
    button: str


class Retry(Struct, frozen=True, tag="retry"):
    decision: int


class RetryWith(Struct, frozen=True, tag="retry_with"):
    decision: int
    move: str


class PlayOnWith(Struct, frozen=True, tag="play_on_with"):
    decision: int
    move: str


class AnswerMistake(Struct, frozen=True, tag="answer_mistake"):
    decision: int
    move: str


class AnswerPuzzle(Struct, frozen=True, tag="answer_puzzle"):
    puzzle: int
    move: str


class PlayOnPuzzle(Struct, frozen=True, tag="play_on_puzzle"):
    puzzle: int


class AskTheChannel(Struct, frozen=True, tag="ask_channel"):
    puzzle: int


class AnswerInChannel(Struct, frozen=True, tag="answer_in_channel"):
    puzzle: int
    # That of the message, which stays whoever answers.
    language: str
    move: str


class RemindMe(Struct, frozen=True, tag="remind_me"):
    """As `SetDailyReminder`, from a message that is to stay as it is."""

    switch: Switch


class SetOwnLanguage(Struct, frozen=True, tag="own_language"):
    # Anything that is no language stands for that of their Discord.
    language: str


class SetDailyReminder(Struct, frozen=True, tag="daily_reminder"):
    switch: Switch


class RulesPage(Struct, frozen=True, tag="rules"):
    topic: str


class HistoryPage(Struct, frozen=True, tag="history"):
    up_to: int


class OpenFinale(Struct, frozen=True, tag="finale"):
    table_id: int


class SetPings(Struct, frozen=True, tag="pings"):
    switch: Switch


class SetDirectMessages(Struct, frozen=True, tag="direct_messages"):
    switch: Switch


class GuidedMove(Struct, frozen=True, tag="guided"):
    step: str
    # It counts the moves on offer from 0.
    choice: int


class StartHoliday(Struct, frozen=True, tag="holiday"):
    days: Annotated[int, Meta(ge=1)]


class SetPreset(Struct, frozen=True, tag="preset"):
    name: str


class SetThreads(Struct, frozen=True, tag="threads"):
    switch: Switch


class LeaderboardPage(Struct, frozen=True, tag="leaderboard"):
    span: Span
    page: Page
    button: str


class PostLeaderboard(Struct, frozen=True, tag="post_leaderboard"):
    span: Span
    page: Page


class TournamentControl(Struct, frozen=True):
    tournament_id: Annotated[int, Meta(ge=0, le=2**63 - 1)]


class EnterTournament(TournamentControl, frozen=True, tag="enter"):
    pass


class AskToWithdraw(TournamentControl, frozen=True, tag="ask_withdraw"):
    pass


class Withdraw(TournamentControl, frozen=True, tag="withdraw"):
    pass


class MyStanding(TournamentControl, frozen=True, tag="my_standing"):
    pass


class StandingsPage(TournamentControl, frozen=True, tag="standings"):
    page: Page


class Organise(TournamentControl, frozen=True, tag="organise"):
    pass


class BeginTournament(TournamentControl, frozen=True, tag="begin_tournament"):
    pass


class RemoveEntrant(TournamentControl, frozen=True, tag="remove_entrant"):
    """The choice of a person, which asks first."""


class ConfirmRemoval(TournamentControl, frozen=True, tag="confirm_removal"):
    user_id: Annotated[int, Meta(ge=1, le=2**63 - 1)]


class CallOff(TournamentControl, frozen=True, tag="call_off"):
    """It asks first."""


class ConfirmCallOff(TournamentControl, frozen=True, tag="confirm_call_off"):
    pass


ForOrganisers = Organise | BeginTournament | RemoveEntrant | ConfirmRemoval | CallOff | ConfirmCallOff
AboutATournament = EnterTournament | AskToWithdraw | Withdraw | MyStanding | StandingsPage | ForOrganisers
AboutAReview = ReviewPage | TryAgain | WalkTo | Retry | RetryWith | PlayOnWith | AnswerMistake
AboutAPuzzle = OnPuzzle | AnswerPuzzle | PlayOnPuzzle | AskTheChannel | AnswerInChannel
AboutATable = (
    TableControl
    | commands.Resign
    | commands.GetOut
    | commands.HandToComputer
    | commands.BeginAnyway
    | commands.Overrule
    | OnTable
    | AskForBid
    | SubmitBid
    | AskForMaxBid
    | SubmitMaxBid
    | commands.SetAutoRoll
    | commands.ProposePace
    | commands.Predict
    | PlayFrom
    | ShowDeed
    | LogPage
    | PlayLevel
    | AboutAReview
)
# Only panels that were posted before there were forms have these.
SingleSetting = commands.SetRule | commands.SetPace | commands.SetLanguage | SetThreads
Setting = SetPreset | SubmitSettings | SingleSetting
PersonalSwitch = SetPings | SetDirectMessages | SetDailyReminder
PersonalChoice = PersonalSwitch | SetOwnLanguage | OnSchedule | StartHoliday
AboutNoTable = (
    RulesPage
    | HistoryPage
    | Anywhere
    | RemindMe
    | OpenFinale
    | GuidedMove
    | Setting
    | AskForSettings
    | PersonalChoice
    | LeaderboardPage
    | PostLeaderboard
    | AboutAPuzzle
    | AboutATournament
    | night_controls.AboutADraft
    | night_controls.Rearranging
    | night_controls.ForManagers
)
Control = AboutATable | AboutNoTable
