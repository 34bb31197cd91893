"""One of each kind of message that the bot sends, made by the real views from a game between computers."""

from collections.abc import Iterator
from datetime import datetime
from random import Random
from secrets import randbits
from typing import NamedTuple

from msgspec.structs import replace

from bot.league.tournament.model import Entrant, Match, Plan, Round, Score, SignUp, Tournament, Won
from bot.store.preferences import ServerSettings
from bot.table.facts import Change
from bot.table.model import Attendance, Lobby, Options, Over, Playing, Table
from bot.table.places import ServerChannel
from bot.table.result import Cause, result_of
from bot.table.seats import Computer, Person, Seat
from bot.table.timers import Pace
from bot.views.message import Message
from bot.views.pages import guide, questions
from bot.views.pages.files import record_message, replay_message
from bot.views.pages.log import log_page
from bot.views.pages.settings import settings_panel
from bot.views.pictures import deed_picture
from bot.views.tournament.board import board
from data.catalogue import catalogue
from engine.dice import RandomDice
from engine.game import Colour, Game
from engine.house_rules import CLASSIC
from engine.record import encode_event
from engine.rules.opening import new_game
from engine.simulation import play_on
from render.replay.drawing import draw_replay

SEED = "doctor"
# A whole game's replay would take long to draw, and would show nothing more about Discord.
POSITIONS_IN_THE_REPLAY = 12


class Stage(NamedTuple):
    name: str
    table: Table
    changes: list[Change]


class SampleGame:
    """The bot itself sits in the seat that is pinged, so no person is."""

    def __init__(self, place: ServerChannel, bot: Person, now: datetime) -> None:
        dice, colours = RandomDice(Random(SEED)), list(Colour)[:2]
        opening = new_game(colours, dice)
        steps = [opening, *play_on(opening[0], dict.fromkeys(colours, "normal"), dice, Random(SEED))]
        self._games = [game for game, _ in steps]
        self._changes = [Change(version, list(events)) for version, (_, events) in enumerate(steps, 1)]
        self._colour = opening[0].first
        self._seats = tuple(Seat(c, bot if c == self._colour else Computer("normal")) for c in colours)
        self._lobby = Table(randbits(63), place, Options(), (), Lobby(bot), now, now)
        self._bot_id = bot.id
        plan, entrants = Plan(Pace.LIVE, 1, CLASSIC, catalogue().language), (Entrant(bot),) * len(Colour)
        self._tournament = Tournament(randbits(63), place, plan, SignUp(now), now, entrants)

    def stages(self) -> Iterator[Stage]:
        """In order, as one table is shown: each edits the message before it, or shrinks it and follows it."""
        later = next(
            step
            for step, game in enumerate(self._games)
            if game.turn.number > 2 and game.turn.player == self._colour
        )
        yield Stage("lobby", self._lobby, [])
        yield Stage("lobby, edited", replace(self._lobby, seats=self._seats), [])
        yield self._stage("turn", 0)
        yield self._stage("turn, edited", 0)
        yield self._stage("turn by post, with a ping", later, Pace.POST)
        yield self._stage("turn by post, edited", later, Pace.POST)
        yield self._finale

    def pages(self) -> Iterator[tuple[str, Message]]:
        """Those that are not a table's."""
        say, end = catalogue(), self._games[-1]
        deed, record = end.board.deeds[0], (e for change in self._changes for e in change.events)
        yield "rules", guide.rules_page("board", say)
        yield "deed", Message([], [deed_picture(deed, end.hotel(deed.key), say)])
        yield "log", log_page(self._finale.table, self._changes, None, say)
        yield "settings", settings_panel(ServerSettings(), say)
        yield "question", questions.resign_question(self._lobby, self._bot_id, say)
        yield "tournament", board(self._tournament, ())
        scores = tuple(Score(number, len(Colour) - number, not number) for number in range(len(Colour)))
        final = Round((Match(order := tuple(range(len(Colour))), None, scores),), True)
        yield "trophy", board(replace(self._tournament, phase=Won(order), rounds=(final,)), ())
        yield "record", record_message(map(encode_event, record), say)
        yield "replay", replay_message(draw_replay(lambda: iter(self._games[:POSITIONS_IN_THE_REPLAY])), say)

    @property
    def _finale(self) -> Stage:
        return self._stage("finale", len(self._games) - 1)

    def _stage(self, name: str, step: int, pace: Pace = Pace.LIVE) -> Stage:
        phase = self._phase(self._games[step])
        table = replace(self._lobby, seats=self._seats, options=Options(pace), phase=phase, version=step + 1)
        return Stage(name, table, self._changes[: step + 1])

    def _phase(self, game: Game) -> Playing | Over:
        if game.ending:
            return Over(game, result_of(game, self._seats, [self._colour], Cause.LAST_STANDING))
        return Playing(game, {self._colour: Attendance(has_moved=True)})
