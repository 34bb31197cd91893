"""Carrying out a plan. When a step fails, less is possible or the message is plainer, and it plans again."""

import logging
import time
from collections.abc import Hashable
from contextlib import suppress
from functools import partial

import discord
from msgspec.structs import replace

from bot.display.model import Failure
from bot.display.plan import Click, Delete, Edit, Post, Route, Routes, Shrink, SlashCommand, Step, Tell, plan
from bot.display.progress import Report
from bot.service import metrics
from bot.service.scenes import Answer, Scene, TableScene
from bot.table.places import GroupChat, Private
from bot.ui.reply import Reply
from bot.ui.sending import errors, strays
from bot.ui.sending.channels import channels_of, is_buried
from bot.ui.sending.emojis import emojis_of
from bot.ui.sending.errors import BLOCKED, REQUEST_ERRORS, code_of, failure_of
from bot.ui.sending.payloads import Arguments, Payload
from bot.ui.sending.plainer import Messages, NoViewLeft
from bot.ui.sending.routes import ChannelRoutes

log = logging.getLogger(__name__)

# After a server error discord.py waits this long and sends again, and says nothing.
FIRST_BACK_OFF_SECONDS = 1.0
LIVE = "the live message"


def answer(reply: Reply) -> Answer:
    return Answer(reply.chat.channel_id, partial(send, reply.interaction.client, reply=reply))


async def send(
    client: discord.Client, scene: Scene, may_have_strays: bool, reply: Reply | None = None
) -> Report:
    scene = replace(scene, emojis=emojis_of(client)) if isinstance(scene, TableScene) else scene
    try:
        report = await _Sender(client, scene, may_have_strays, reply).run()
    except Exception as error:
        # A bug at one display must hold up no other.
        log.exception("%s could not be shown", scene.subject.id)
        report = Report(Failure.OUTAGE, error)
    if report.failure:
        metrics.FAILED_SHOWS.inc()
    if reply and not isinstance(scene.display.address, Private):
        await reply.after_showing(is_shown=bool(report.message_id))
    return report


class _Sender:
    """One try at one display."""

    def __init__(
        self, client: discord.Client, scene: Scene, may_have_strays: bool, reply: Reply | None
    ) -> None:
        self._client, self._scene, self._reply = client, scene, reply
        self._display = scene.display
        self._may_have_strays = may_have_strays
        channel_id = self._display.address.channel_id
        self._channel = channels_of(client)[channel_id]
        self._by = ChannelRoutes(client, channel_id, reply)
        if not isinstance(scene, TableScene):
            # A tournament's message is edited for longer than any token lasts.
            self._by.tokens = []
        self._messages = Messages(scene, self._display.is_nameless)
        self._report = Report()
        self._done: set[Hashable] = set()
        posted = self._display.posted
        self._routes = Routes(
            answer=(SlashCommand() if reply.is_command else Click(reply.clicked_id)) if reply else None,
            has_bot=not isinstance(self._display.address, GroupChat | Private),
            # Other games share a person's direct messages, and none is more the live one than another.
            is_buried=bool(
                posted and not self._display.owner and is_buried(client, channel_id, posted.message_id)
            ),
        )

    async def run(self) -> Report:
        failure, cause = await self._follow_the_plan()
        if failure:
            log.warning("%s could not be shown: %r", self._scene.subject.id, cause or "there is no route")
        if live_id := self._report.message_id:
            await self._clear_strays(live_id)
        ping_id = None if live_id else self._display.ping_id
        return self._report._replace(
            failure=failure,
            cause=cause if failure else None,
            ping_id=ping_id,
            is_nameless=self._messages.is_nameless,
        )

    async def _follow_the_plan(self) -> tuple[Failure | None, Exception | None]:
        cause: Exception | None = None
        while step := next((s for s in self._plan(self._routes) if self._is_to_do(s)), None):
            try:
                await self._carry_out(step)
                self._done.add(_purpose(step))
            except (*REQUEST_ERRORS, NoViewLeft) as error:
                cause = error
                if not self._find_another_way(step, error):
                    return failure_of(error), error
        if LIVE in self._done and len(self._report.told) == len(self._display.notices):
            return None, None
        return failure_of(cause) if cause else Failure.FORBIDDEN, cause

    def _plan(self, routes: Routes) -> list[Step]:
        outline, tokens = self._messages.content.outline, self._by.tokens
        routes = routes._replace(
            token_can_post=any(token.follow_ups_left > 0 for token in tokens),
            token_can_edit=[message_id for token in tokens for message_id in token.message_ids],
        )
        spares_the_bot = (
            plan(self._display, outline, routes._replace(has_bot=False)) if self._channel.is_shut else []
        )
        return spares_the_bot or plan(self._display, outline, routes)

    def _is_to_do(self, step: Step) -> bool:
        is_about_the_live_one = (
            isinstance(step, Shrink | Delete) and step.message_id == self._report.message_id
        )
        return _purpose(step) not in self._done and not is_about_the_live_one

    async def _carry_out(self, step: Step) -> None:
        posted = self._display.posted
        match step:
            case Edit(route, message_id):
                is_as_stored = posted and posted.message_id == message_id and not self._may_have_strays
                live = await self._messages.live.payload(posted.picture if posted and is_as_stored else None)
                await self._by.edit(route, message_id, live)
                self._shown(message_id, live)
            case Post():
                live = await self._messages.live.payload()
                self._shown(await self._post(step, live), live)
            case Shrink(route, message_id):
                await self._by.edit(route, message_id, await self._messages.history.payload())
            case Delete(route, message_id):
                await self._by.delete(route, message_id)
            case Tell(route, notice):
                if text := self._messages.content.notices[notice] if notice else self._messages.content.ping:
                    key = f"{self._scene.subject.id}:{notice.kind}:{notice.version}" if notice else self._key
                    await self._by.tell(route, text, key)
                self._report = self._report._replace(told=(*self._report.told, *filter(None, [notice])))

    async def _post(self, step: Post, live: Payload) -> int:
        if isinstance(self._display.address, Private) and self._reply:
            return await self._reply.post_privately(live)
        began, key = time.monotonic(), self._key
        try:
            if step.after_ping and (ping_id := await self._ping(step.route)):
                with suppress(discord.NotFound):
                    await self._by.edit(step.route, ping_id, live)
                    return ping_id
                # The ping has been heard, and has used the key.
                live, key = live._replace(pings=()), f"{key} again"
            return await self._by.post(step.route, partial(self._as_post, live), key)
        finally:
            # Only the bot's own post has a key, so any other that was sent twice may be there twice.
            self._may_have_strays |= (
                step.route is not Route.BOT and time.monotonic() - began >= FIRST_BACK_OFF_SECONDS
            )

    async def _ping(self, route: Route) -> int | None:
        if not self._display.ping_id and (ping := self._messages.content.ping):
            try:
                self._display = replace(self._display, ping_id=await self._by.ping(route, ping, self._key))
            except discord.HTTPException as error:
                # The live message then does the pinging.
                if error.code not in BLOCKED:
                    raise
        return self._display.ping_id

    def _as_post(self, live: Payload) -> Arguments:
        # Every direct message would notify its reader, and only a ping should.
        is_hushed = isinstance(self._scene, TableScene) and self._scene.is_hushed and not live.pings
        return live.as_post() | ({"silent": True} if self._display.owner or is_hushed else {})

    @property
    def _key(self) -> str:
        """It makes it harmless to post the same position again, after a crash or a lost answer."""
        morning = "".join(f":{ping.until}" for ping in self._scene.holding.released[:1])
        return f"{self._scene.subject.id}:{self._scene.subject.version}{morning}"

    def _shown(self, message_id: int, live: Payload) -> None:
        self._report = self._report._replace(message_id=message_id, picture=live.picture)
        if isinstance(self._scene, TableScene) and not self._display.owner:
            self._channel.shown(message_id)

    def _find_another_way(self, step: Step, error: Exception) -> bool:
        code, without_bot = code_of(error), self._routes._replace(has_bot=False)
        views = self._messages.history if isinstance(step, Shrink) else self._messages.live
        has_a_view = isinstance(step, Edit | Post | Shrink)
        if step.route is Route.BOT and code in errors.BOT_SHUT_OUT and self._can_do(step, without_bot):
            self._routes, self._channel.shut_out_at = without_bot, discord.utils.utcnow()
        elif has_a_view and code in BLOCKED and not self._messages.is_nameless:
            self._messages = Messages(self._scene, is_nameless=True)
        elif has_a_view and views.give_way(error):
            pass
        elif isinstance(step, Shrink) and code in BLOCKED:
            self._messages.content = self._messages.content.without_history()
        elif step.route is Route.ANSWER and not isinstance(error, NoViewLeft):
            log.warning("%s is shown through its channel instead: %r", self._scene.subject.id, error)
            is_to_move = self._routes.is_buried or isinstance(self._routes.answer, SlashCommand)
            self._routes = self._routes._replace(answer=None, is_buried=is_to_move)
            self._may_have_strays |= isinstance(step, Post)
        elif isinstance(step, Edit) and code in errors.PAST_EDITING:
            self._routes = self._routes._replace(is_past_editing=True)
        elif step.route is Route.TOKEN and code in errors.TOKEN_SPENT:
            self._by.tokens = []
        else:
            return self._do_without(step, error)
        return True

    def _can_do(self, step: Step, routes: Routes) -> bool:
        return _purpose(step) in map(_purpose, self._plan(routes))

    def _do_without(self, step: Step, error: Exception) -> bool:
        """An old message that stays has buttons which answer that they are old."""
        if isinstance(step, Tell) and step.notice and code_of(error) in BLOCKED:
            self._report = self._report._replace(told=(*self._report.told, step.notice))
        elif isinstance(step, Edit | Post) or (isinstance(step, Tell) and step.notice):
            return False
        if isinstance(step, Shrink | Delete) and failure_of(error) is Failure.OUTAGE:
            self._report = self._report._replace(leftovers=(*self._report.leftovers, step.message_id))
        self._done.add(_purpose(step))
        return True

    async def _clear_strays(self, live_id: int) -> None:
        if not self._routes.has_bot or self._channel.is_shut:
            return
        subject_id, display = self._scene.subject.id, self._scene.display
        if self._reply:
            await strays.clear(self._client, subject_id, display, self._reply.interaction.message, live_id)
        if self._may_have_strays:
            await strays.search(self._client, subject_id, display, live_id)


def _purpose(step: Step) -> Hashable:
    """What it is for, whichever way that is done."""
    match step:
        case Edit() | Post():
            return LIVE
        case Shrink() | Delete():
            return step.message_id
        case Tell():
            return step.notice
