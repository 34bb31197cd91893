"""`hotels doctor --channel`: what Discord answers when each kind of message is sent."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Collection
from contextlib import suppress
from types import SimpleNamespace
from typing import NamedTuple

import aiohttp
import discord
import msgspec

from bot.display.model import Display
from bot.display.progress import after_trying, new_display
from bot.host.finding import Finding, Verdict
from bot.host.sample_messages import SampleGame, Stage
from bot.service.scenes import TableScene
from bot.service.table_scenes import having_shown
from bot.table.places import ServerChannel
from bot.table.seats import Person
from bot.ui.sending.emojis import look_up_emojis
from bot.ui.sending.errors import REQUEST_ERRORS
from bot.ui.sending.payloads import payload_of
from bot.ui.sending.requests import in_time
from bot.ui.sending.sender import send
from bot.views.message import Message
from bot.views.pages.help import GROUPS, HostLinks, help_page
from data.catalogue import catalogue

VERBS = {"GET": "read", "POST": "post", "PATCH": "edit", "DELETE": "remove"}
RATE_LIMITED = 429


class Answer(NamedTuple):
    verb: str
    status: int
    seconds: float
    # What Discord said, if it refused.
    refusal: str

    def __str__(self) -> str:
        return f"{self.verb} {self.status} in {self.seconds * 1e3:.0f} ms{self.refusal}"


class Listener:
    """Hears every answer, including the refusals that the bot would work around without a word."""

    def __init__(self) -> None:
        self.answers: list[Answer] = []
        # The messages that have been posted and not yet removed.
        self.posted: list[int] = []
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._on_start)
        self.trace.on_request_end.append(self._on_end)

    async def _on_start(self, _: object, request: SimpleNamespace, __: object) -> None:
        request.began = time.monotonic()

    async def _on_end(self, _: object, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams) -> None:
        body, status = await end.response.read(), end.response.status
        refusal = "" if end.response.ok else f" {' '.join(body.decode(errors='replace').split()):.400}"
        verb = VERBS.get(end.method, end.method)
        self.answers.append(Answer(verb, status, time.monotonic() - request.began, refusal))
        if end.response.ok and end.method == "POST" and end.url.name == "messages":
            self.posted.append(int(msgspec.json.decode(body)["id"]))
        elif end.response.ok and end.method == "DELETE":
            self.posted = [kept for kept in self.posted if str(kept) != end.url.name]


class ChannelTrial:
    def __init__(self, client: discord.Client, listener: Listener, channel_id: int) -> None:
        self._client, self._listener = client, listener
        self._channel = client.get_partial_messageable(channel_id)
        self._display: Display | None = None

    async def run(self, links: HostLinks) -> AsyncIterator[Finding]:
        try:
            found = await in_time(self._client.fetch_channel(self._channel.id))
        except (*REQUEST_ERRORS, discord.InvalidData) as error:
            words = f"cannot see {self._channel.id}: check the id, and that the bot is there. {error}"
            yield Finding("channel", words, Verdict.PROBLEM)
            return
        if not isinstance(found, discord.abc.Messageable) or not (guild := getattr(found, "guild", None)):
            yield Finding("channel", f"{found.id} is not a server's text channel or thread", Verdict.PROBLEM)
            return
        assert self._client.user
        bot = Person(self._client.user.id, self._client.user.display_name)
        sample = SampleGame(ServerChannel(guild.id, found.id), bot, discord.utils.utcnow())
        try:
            yield (first := await self._report("plain text", self._send_text(links)))
            if first.verdict is Verdict.PROBLEM:
                return
            yield await self._report("emojis", in_time(look_up_emojis(self._client)))
            for stage in sample.stages():
                yield await self._report(stage.name, self._show(stage))
            for name, message in await asyncio.to_thread(lambda: list(sample.pages())):
                yield await self._report(name, self._send(message))
            yield await self._report("tidying up", self._remove(self._listener.posted))
        finally:
            # After Ctrl+C, or a step that failed half-way.
            with suppress(*REQUEST_ERRORS):
                await self._remove(self._listener.posted)
        if left := self._listener.posted:
            yield Finding("channel", f"{len(left)} messages are left: delete them yourself", Verdict.PROBLEM)

    async def _report(self, name: str, work: Awaitable[object]) -> Finding:
        answers = self._listener.answers = []
        failures = []
        try:
            await work
        except REQUEST_ERRORS as error:
            if not isinstance(error, discord.HTTPException):
                failures.append(f"no answer ({type(error).__name__})")
            elif error.status == RATE_LIMITED:
                failures.append("given up")
        is_well = not failures and all(a.status < 300 or a.status == RATE_LIMITED for a in answers)
        words = f"{name}: {', '.join([*map(str, answers), *failures])}"
        return Finding("channel", words, Verdict.OK if is_well else Verdict.PROBLEM)

    async def _show(self, stage: Stage) -> None:
        now, table = discord.utils.utcnow(), stage.table
        display = self._display or new_display(table.place, table.options.language, 0, now)
        since = 0 if table.is_closed else display.page_since
        scene = TableScene(table, display, [c for c in stage.changes if c.version >= since], now)
        report = await send(self._client, scene, may_have_strays=False)
        if report.cause:
            raise report.cause
        self._display = having_shown(after_trying(display, report, scene.page, table.version, now), scene)

    async def _send_text(self, links: HostLinks) -> None:
        text = help_page([name for group in GROUPS.values() for name in group], links, catalogue())
        sent = await in_time(self._channel.send(text))
        await in_time(sent.edit(content=text))
        await in_time(sent.delete())

    async def _send(self, message: Message) -> None:
        payload = await payload_of(message)
        sent = await in_time(self._channel.send(**payload.as_post()))
        await in_time(sent.edit(**payload.as_edit()))
        await in_time(sent.delete())

    async def _remove(self, message_ids: Collection[int]) -> None:
        for message_id in list(message_ids):
            with suppress(discord.HTTPException):
                await in_time(self._channel.get_partial_message(message_id).delete())
