"""What a button, select or form can ask for, beside a table's own requests.

Each one's tag and fields are the words of its id, so those that have been posted never change.
"""

from typing import Annotated

from msgspec import Meta, Struct

from bot.service.direct_messages import Choice
from bot.service.past import Span
from bot.table import commands, ladder
from bot.table.commands import Switch, TableControl
from bot.views import night_controls

Page = Annotated[int, Meta(ge=1, le=10**6)]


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


class PlayFrom(Struct, frozen=True, tag="play_from"):
    choice: Choice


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


class PlayLevel(Struct, frozen=True, tag="play_level"):
    rung: Annotated[int, Meta(ge=1, le=ladder.TOP)]


class Replay(Struct, frozen=True, tag="replay"):
    pass


class OpenReview(Struct, frozen=True, tag="review"):
    pass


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


class NextMistake(Struct, frozen=True, tag="next_mistake"):
    pass


class NextPuzzle(Struct, frozen=True, tag="next_puzzle"):
    pass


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


class Export(Struct, frozen=True, tag="export"):
    pass


class AskToResign(Struct, frozen=True, tag="ask_resign"):
    pass


class KeepPlaying(Struct, frozen=True, tag="keep_playing"):
    pass


class ChooseFriend(Struct, frozen=True, tag="offer_seat"):
    pass


class ResumeHere(Struct, frozen=True, tag="resume_here"):
    pass


class ShareDaily(Struct, frozen=True, tag="share_daily"):
    pass


class PlayDaily(Struct, frozen=True, tag="play_daily"):
    pass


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


class ForgetMe(Struct, frozen=True, tag="forget_me"):
    pass


class KeepMe(Struct, frozen=True, tag="keep_me"):
    pass


class SetPings(Struct, frozen=True, tag="pings"):
    switch: Switch


class SetDirectMessages(Struct, frozen=True, tag="direct_messages"):
    switch: Switch


class Learn(Struct, frozen=True, tag="learn"):
    pass


class GuidedMove(Struct, frozen=True, tag="guided"):
    step: str
    # It counts the moves on offer from 0.
    choice: int


class PlayForReal(Struct, frozen=True, tag="play_for_real"):
    pass


class StartAGame(Struct, frozen=True, tag="start_a_game"):
    pass


class AskForNight(Struct, frozen=True, tag="ask_night"):
    pass


class SubmitNight(Struct, frozen=True, tag="night"):
    pass


class ClearNight(Struct, frozen=True, tag="clear_night"):
    pass


class StartHoliday(Struct, frozen=True, tag="holiday"):
    days: Annotated[int, Meta(ge=1)]


class EndHoliday(Struct, frozen=True, tag="end_holiday"):
    pass


class SetPreset(Struct, frozen=True, tag="preset"):
    name: str


class AskForRules(Struct, frozen=True, tag="ask_rules"):
    pass


class SubmitRules(Struct, frozen=True, tag="submit_rules"):
    pass


class AskForSettings(Struct, frozen=True, tag="ask_settings"):
    pass


class SubmitSettings(Struct, frozen=True, tag="submit_settings"):
    pass


class SetThreads(Struct, frozen=True, tag="threads"):
    switch: Switch


class ChooseChannels(Struct, frozen=True, tag="channels"):
    pass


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


class NeverMind(Struct, frozen=True, tag="never_mind"):
    """The answer no, to any question that is asked before something final."""


ForOrganisers = Organise | BeginTournament | RemoveEntrant | ConfirmRemoval | CallOff | ConfirmCallOff
AboutATournament = EnterTournament | AskToWithdraw | Withdraw | MyStanding | StandingsPage | ForOrganisers
AboutAReview = OpenReview | ReviewPage | TryAgain | WalkTo | Retry | RetryWith | PlayOnWith | AnswerMistake
AboutAPuzzle = NextMistake | NextPuzzle | AnswerPuzzle | PlayOnPuzzle | AskTheChannel | AnswerInChannel
AboutATable = (
    TableControl
    | commands.Resign
    | commands.GetOut
    | commands.HandToComputer
    | commands.BeginAnyway
    | commands.Overrule
    | AskToResign
    | Odds
    | Hint
    | AskForBid
    | SubmitBid
    | AskForMaxBid
    | SubmitMaxBid
    | AskForRules
    | SubmitRules
    | commands.SetAutoRoll
    | commands.ProposePace
    | commands.Predict
    | More
    | PlayFrom
    | ShowDeed
    | OpenLog
    | LogPage
    | Rematch
    | PlayLevel
    | Replay
    | AboutAReview
    | Export
    | KeepPlaying
    | ChooseFriend
    | ResumeHere
    | ShareDaily
)
# Only panels that were posted before there were forms have these.
SingleSetting = commands.SetRule | commands.SetPace | commands.SetLanguage | SetThreads
Setting = SetPreset | ChooseChannels | SubmitRules | SubmitSettings | SingleSetting
PersonalSwitch = SetPings | SetDirectMessages | SetDailyReminder
PersonalChoice = (
    PersonalSwitch | SetOwnLanguage | AskForNight | SubmitNight | ClearNight | StartHoliday | EndHoliday
)
AboutNoTable = (
    RulesPage
    | HistoryPage
    | PlayDaily
    | RemindMe
    | OpenFinale
    | ForgetMe
    | KeepMe
    | Learn
    | GuidedMove
    | PlayForReal
    | StartAGame
    | NeverMind
    | Setting
    | AskForRules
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
