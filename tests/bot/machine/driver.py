"""The real service, store, routing and views, as the machine drives them. Only pictures are left out."""

import pickle
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from datetime import datetime, timedelta
from enum import Enum
from functools import partial
from itertools import count
from random import Random
from typing import Any, get_args
from unittest.mock import AsyncMock, patch

from discord import app_commands
from msgspec.structs import replace

from bot.display.model import Behind, Display
from bot.display.progress import Report
from bot.league.tournament import commands as tournament_commands
from bot.league.tournament import execute as tournament_rules
from bot.league.tournament.model import Tournament
from bot.service.clock import Clock
from bot.service.scenes import Scene, TableScene
from bot.service.service import Service
from bot.store import Store
from bot.store.shards import Shards
from bot.store.stored import Stored
from bot.table import commands
from bot.table.execute import execute
from bot.table.facts import Fact, HandedOver
from bot.table.model import Lobby, Options, Over, Playing, Table
from bot.table.pending import Pending
from bot.table.places import Private, ServerChannel
from bot.table.refusal import Refused
from bot.table.rules.house_rules import CHOICES, PRESET
from bot.table.schedule import Schedules
from bot.table.seats import Computer, Person, Seat
from bot.table.settle import settle
from bot.table.timers import Pace
from bot.ui import routing
from bot.ui.commands import hotels_commands
from bot.ui.sending import sender
from bot.ui.sending.servers import DiscordServers
from bot.views import controls, ids
from bot.views.message import Picture
from bot.views.pages.help import HostLinks
from bot.views.pages.questions import explained
from bot.views.table.pings import to_ping
from data.catalogue import Catalogue, catalogue, languages
from engine.dice import Dice, RandomDice
from engine.events import Event
from engine.game import Colour, Game
from engine.review.walk import walk_if_whole
from render.drawings import Drawing
from tests.bot.machine import invariants, promises, stored_tournaments, views
from tests.bot.machine.chat import GUILD, Channel, Chat, Fault, Member
from tests.bot.machine.clock import HandClock
from tests.bot.machine.limits import Json
from tests.bot.machine.past import Past
from tests.bot.machine.people import Seen
from tests.bot.machine.recount import Recount

NO_SERVICE: Any = None
# It is kept for a day, and then goes at midnight.
DELETED_WITHIN = timedelta(days=2)
# All that a run must carry out, and not only be refused.
EXPECTED = {
    *(f"command {kind.__name__}" for kind in get_args(commands.Command)),
    *(f"tournament {kind.__name__}" for kind in get_args(tournament_commands.Command)),
    *(f"request {kind.__name__}" for kind in get_args(commands.Request)),
    *(f"control {kind.__name__}" for kind in get_args(controls.Control) if not issubclass(kind, Enum)),
    *(
        f"control {each.value}"
        for kind in get_args(controls.Control)
        if issubclass(kind, Enum)
        for each in kind
    ),
    # Resigning is a request of its own.
    *(f"move {tag}" for tag in commands.MOVES if tag != "resign"),
    *(f"rule {name}" for name in (*CHOICES, PRESET)),
    *(f"slash {command.name}" for command in hotels_commands(NO_SERVICE, HostLinks()).commands),
    *promises.OCCASIONS,
    "a closed table deleted",
    "a ping held until the morning",
    "a display fails alone",
    "only direct messages work",
    "three displays at once",
}


class ServiceDriver:
    commands: app_commands.Group

    def __init__(self, chat: Chat, clock: HandClock, seed: int, done: Counter[str], stack: ExitStack) -> None:
        self._chat, self._clock, self._done = chat, clock, done
        self._dice, self._table_ids = RandomDice(Random(seed)), count(2**62)
        # It outlives restarts, as a file would.
        self.store = Store(":memory:")
        self._is_open = self._was_refused = False
        self._stored: dict[int, Stored] = {}
        self._pasts: dict[int, Past] = {}
        self._recount, self._rolls = Recount(self.store), invariants.Rolls()
        self._promises = promises.Promises(done)
        # When each closed lobby or finished try was first seen with nothing left to show.
        self._unwanted_since: dict[int, datetime] = {}
        self._standings: list[tuple[int, str]] = []
        # What has happened since the last check.
        self._changed: dict[int, list[Fact]] = {}
        self._scenes: list[Scene] = []
        self._tournaments: set[int] = set()
        self._forgotten: Member | None = None
        send = sender.send

        async def watched_send(client: Any, scene: Scene, *more: Any, **named: Any) -> Report:
            if isinstance(scene, TableScene):
                self._scenes.append(scene)
                await self._check_nights(scene)
            return await send(client, scene, *more, **named)

        for name, stand_in in {
            "bot.service.tables.execute": self._execute,
            "bot.service.tournaments.execute": self._execute_in_tournament,
            "bot.views.tournament.private.LINES": 2,
            "bot.ui.sending.sender.send": watched_send,
            "bot.ui.answering.explained": self._explain,
            "bot.ui.sending.payloads.drawn": _not_drawn,
            "bot.ui.handlers.looking.drawn": _not_drawn,
            "bot.ui.handlers.past_games.drawn_replay": AsyncMock(return_value=b"GIF"),
            "bot.service.review_process.ReviewProcess.walk_and_wait": lambda _, stretch: walk_if_whole(
                *stretch
            ),
            # A run ends too few games to turn a page of the real length.
            "bot.views.pages.league.GAMES_A_PAGE": 2,
            # A run must go the same way each time, however busy the computer is.
            "bot.service.tables.Tables.new_id": lambda _: next(self._table_ids),
            "bot.store.secrets.token_hex": lambda: str(seed),
            "bot.ui.answering.PATIENCE_SECONDS": 3_600,
        }.items():
            stack.enter_context(patch(name, stand_in))

    def now(self) -> datetime:
        return self._service.clock.now()

    def tables(self) -> list[Seen]:
        return [
            _seen(stored)
            for stored in self._stored.values()
            if isinstance(stored.table.phase, Lobby | Playing)
            and isinstance(stored.table.place, ServerChannel)
        ]

    async def table_in(self, channel_id: int) -> Seen | None:
        await self._clock.come_to_rest()
        stored = await self._service.tables.in_channel(channel_id)
        return _seen(stored) if stored else None

    async def start(self) -> None:
        if not self._is_open:
            await self.store.open()
            self._is_open = True
        client: Any = self._chat
        clock = Clock(lambda: self._clock.wall, self._clock.monotonic, self._clock.sleep)
        self._service = Service(
            self.store, Shards(), clock, self._dice, partial(sender.send, client), DiscordServers(client)
        )
        self.commands = hotels_commands(self._service, HostLinks())
        await self._service.prepare()
        await self._service.resume()
        await self._service.servers_are([GUILD])

    async def stop(self) -> None:
        await self._service.close()

    async def close(self) -> None:
        await self.stop()
        await self.store.close()

    async def click(self, interaction: Any) -> bool:
        self._was_refused = False
        await routing.handle(self._service, interaction)
        if interaction.is_answered and not self._was_refused:
            pressed = ids.read(interaction.data["custom_id"], interaction.data.get("values", ()))
            control = pressed.control if isinstance(pressed, ids.AtTable) else pressed
            self._done[
                f"control {control.value if isinstance(control, Enum) else type(control).__name__}"
            ] += 1
            if control is controls.Anywhere.FORGET_ME:
                self._forgotten = interaction.user
        return interaction.is_answered and not self._was_refused

    async def slash(self, command: Any, interaction: Any, options: Json) -> None:
        self._was_refused = False
        await command.callback(interaction, **options)
        if interaction.is_answered and not self._was_refused:
            self._done[f"slash {command.name}"] += 1

    async def channel_changed(self, channel: Channel) -> None:
        is_gone = channel.fault is Fault.CHANNEL_GONE
        await (self._service.channel_deleted(channel.id) if is_gone else self._service.try_again_on(GUILD))

    async def set_up(
        self, channel_id: int, people: Mapping[Colour, Member], pace: str, game: Game, record: Sequence[Event]
    ) -> None:
        now, table_id = self.now(), next(self._table_ids)
        seats = tuple(
            Seat(c, Person(people[c].id, people[c].display_name) if c in people else Computer("normal"))
            for c in game.seats
        )
        options = Options(Pace(pace), hints=True, language=languages()[table_id % len(languages())])
        table = Table(table_id, ServerChannel(GUILD, channel_id), options, seats, Playing(game), now, now)
        settle(draft := Pending(table, now, self._dice))
        stored = Stored(draft.table, (Display(table.place, options.language, Behind(now), page_since=1),))
        if await self.store.add(stored, record):
            # The record belongs to a version before the first message's.
            await self.store.save(stored)
            self._service.tables.scheduler.hurry(table_id)

    async def forget_its_round(self, channel_id: int) -> None:
        if stored := await self._service.tables.in_channel(channel_id):
            await self.store.save(stored._replace(subject=replace(stored.table, tournament=None)))

    async def stop_for_the_host(self, channel_id: int) -> None:
        if stored := await self._service.tables.in_channel(channel_id):
            await self._service.tables.ask(stored.table.id, commands.StopForHost())

    async def check(self, thoroughly: bool) -> None:
        changed, scenes, forgotten = self._changed, self._scenes, self._forgotten
        self._changed, self._scenes, self._forgotten = {}, [], None
        for scene in scenes:
            views.check_scene(scene)
        for table_id in list(dict.fromkeys((*changed, *(self._stored if thoroughly or forgotten else ())))):
            await self._check_table(table_id, changed.get(table_id, []), bool(forgotten), thoroughly)
        for stored in self._stored.values():
            for holds in invariants.AFTER_EACH_STEP:
                holds(stored, self.now())
        if changed or forgotten or thoroughly:
            await self._check_league(changed, forgotten, thoroughly)
        while self._tournaments:
            if tournament := await self.store.tournaments.load(self._tournaments.pop()):
                stored_tournaments.check(tournament, {key: each.table for key, each in self._stored.items()})
        if forgotten:
            await self._check_erased(forgotten)

    async def _check_nights(self, scene: TableScene) -> None:
        for user_id in to_ping(scene):
            schedule = (await self.store.preferences.of_person(user_id)).schedule
            assert not schedule.quiet_until(self._service.clock.now()), "someone is pinged in their night"
        if scene.holding.released:
            self._done["a ping held until the morning"] += 1

    async def _check_table(
        self, table_id: int, happened: list[Fact], is_erased: bool, thoroughly: bool
    ) -> None:
        # A table is not stored if another took its channel first.
        if not (stored := await self.store.load(table_id)):
            # Forgetting a person erases their private games.
            if (last := self._stored.pop(table_id, None)) and not is_erased:
                assert not last.table.game or _is_a_try(last.table), "a game has been deleted"
                self._done["a closed table deleted"] += 1
            return
        table, displays = stored
        self._promises.one_attempt_is_one(table)
        self._promises.a_removal_holds(table)
        if table.is_closed and (not table.game or _is_a_try(table)) and not stored.due_at:
            since = self._unwanted_since.setdefault(table_id, self.now())
            assert self.now() - since <= DELETED_WITHIN, "what nothing can open again is kept"
        was_closed = table_id in self._stored and self._stored[table_id].table.is_closed
        self._stored[table_id] = stored
        past = self._pasts.setdefault(table_id, Past(self.store))
        await past.check_news(table)
        if is_erased:
            await past.allow_for_erasure(table)
        if isinstance(table.phase, Over) and not was_closed:
            self._done[f"ending {table.phase.result.cause}"] += 1
        has_changed_hands = any(isinstance(fact, HandedOver) for fact in happened)
        if not was_closed and (thoroughly or table.is_closed or has_changed_hands):
            await past.check_all(table)
        if len({display.is_failing for display in displays}) > 1:
            self._done[
                "a display fails alone" if displays[0].is_current else "only direct messages work"
            ] += 1
        if sum(display.is_current for display in displays) > 2:
            self._done["three displays at once"] += 1
        for display in displays:
            if display.is_failing and table.terms.league:
                assert self._chat.channels[display.address.channel_id].has_failed, (
                    "a display failed for another"
                )
            if display.is_current and display.posted:
                controls = self._chat.messages[display.posted.message_id].controls
                invariants.offers_a_way_on(table, controls, display.owner)

    async def _check_league(
        self, changed: Mapping[int, object], forgotten: Member | None, thoroughly: bool
    ) -> None:
        tables = {table_id: stored.table for table_id, stored in self._stored.items()}
        has_ended = any(tables[table_id].is_closed for table_id in changed if table_id in tables)
        rows = await self._rows("SELECT user_id, standing FROM standings")
        if has_ended or thoroughly or rows != self._standings:
            await self._recount.count_new_results(tables)
        if forgotten:
            self._recount.forget(forgotten.id)
        if has_ended or forgotten or rows != self._standings:
            self._recount.check(rows, tables)
        self._standings = rows

    async def _check_erased(self, member: Member) -> None:
        for name, rows in (await self._everything()).items():
            kept = str(rows)
            assert str(member.id) not in kept and member.mark not in kept, f"{name} keeps someone forgotten"

    async def _everything(self) -> dict[str, list[Any]]:
        names = await self._rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name: await self._rows(f"SELECT * FROM {name}") for (name,) in names}

    async def _rows(self, sql: str) -> list[Any]:
        return await self.store._database.rows(sql)

    def _execute(
        self, table: Table, command: Any, now: datetime, dice: Dice, schedules: Schedules
    ) -> tuple[Table, list[Fact]]:
        after, happened = execute(table, command, now, dice, schedules)
        self._rolls.check(table, command, after, happened)
        self._promises.check(table, command, after)
        self._changed.setdefault(table.id, []).extend(happened)
        self._done.update(_names_of(command))
        return after, happened

    def _execute_in_tournament(self, before: Tournament, command: Any, now: datetime) -> Tournament:
        if (after := tournament_rules.execute(before, command, now)) != before:
            self._tournaments.add(before.id)
            self._done[f"tournament {type(command).__name__}"] += 1
        return after

    def _explain(self, refusal: Refused, say: Catalogue) -> str:
        self._was_refused = True
        for each in map(catalogue, languages()):
            views.checked(explained(refusal, each))
        return explained(refusal, say)


def _is_a_try(table: Table) -> bool:
    return isinstance(table.place, Private) and not table.terms.daily


def _seen(stored: Stored) -> Seen:
    table, posted = stored.table, stored.home.posted
    # The two people of a shared car take turns to act for it.
    players = {c: table.seat(c).people[-(table.version % 2)].id for c in table.people}
    return Seen(
        table.place.channel_id, posted.message_id if posted else None, table.game, players, stored.due_at
    )


def _names_of(command: commands.Command) -> list[str]:
    names = [f"command {type(command).__name__}"]
    if isinstance(command, commands.Ask):
        names.append(f"request {type(request := command.request).__name__}")
        if isinstance(request, commands.MakeMove):
            names.append(f"move {request.kind}")
        if isinstance(request, commands.SetRule):
            names.append(f"rule {request.name}")
    return names


async def _not_drawn(picture: Picture) -> Drawing:
    # `hotels run` sends it to another process.
    pickle.dumps(picture.draw)
    return Drawing(b"", picture.name)
