"""Keeping one live message at the bottom of the channel."""

import logging
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2s

import discord

from bot.service import metrics
from bot.service.showing import Failure, Scene, ShowFailed, Shown, Unpinged
from bot.store.delivery import Posted
from bot.table.model import Table
from bot.ui.delivery import orphans
from bot.ui.delivery.outgoing import Outgoing, outgoing
from bot.ui.delivery.reply import Reply
from bot.ui.delivery.requests import REQUEST_ERRORS, in_time
from bot.ui.views.table.fallback import HISTORY_VIEWS, LIVE_VIEWS, View

log = logging.getLogger(__name__)

CHANNEL_GONE, MESSAGE_GONE, TOO_MANY_EDITS, THREAD_ARCHIVED = 10003, 10008, 30046, 50083
INVALID_MESSAGE = 50035
RATE_LIMITED = 429
# After a server error discord.py waits this long and sends again, and says nothing.
FIRST_BACK_OFF_SECONDS = 1.0


@dataclass
class Update:
    """One showing of a table, and what it leaves to be tidied up."""

    scene: Scene
    live: Outgoing
    # What the last live message shrinks to, if this is a new page.
    history: Outgoing | None
    unpinged: Unpinged
    may_have_orphans: bool
    leftovers: list[int] = field(default_factory=list)

    @property
    def table(self) -> Table:
        return self.scene.table

    @property
    def posted(self) -> Posted | None:
        return self.scene.delivery.posted

    async def to_post(self) -> Outgoing:
        unpinged = await self.unpinged(self.live.pings)
        return self.live._replace(pings=[user for user in self.live.pings if user not in unpinged])


class ChannelScreen:
    """Shows a table through its channel: for the clock, and whenever an interaction cannot."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def show(self, scene: Scene, unpinged: Unpinged) -> Shown:
        history = None
        if scene.delivery.posted and not scene.keeps_its_message:
            history = await anext(_working_views(scene, HISTORY_VIEWS))
        async for live in _working_views(scene, LIVE_VIEWS):
            update = Update(scene, live, history, unpinged, may_have_orphans=scene.delivery.is_posting)
            try:
                return await self._tidy_up(update, await self._put(update))
            except REQUEST_ERRORS as error:
                if getattr(error, "code", None) != INVALID_MESSAGE:
                    raise ShowFailed(_failure(error)) from error
                log.exception("Discord refused a view of table %s, so a plainer one is tried", scene.table.id)
                metrics.FAILED_VIEWS.inc()
        raise ShowFailed(Failure.OUTAGE)

    async def _tidy_up(self, update: Update, message_id: int) -> Shown:
        for leftover in update.scene.delivery.leftovers:
            await self._retire(update, leftover, None)
        if update.may_have_orphans:
            with suppress(*REQUEST_ERRORS):
                await in_time(orphans.clear(self._client, update.scene, message_id))
        return Shown(message_id, tuple(update.leftovers))

    async def _put(self, update: Update) -> int:
        table, live = update.table, update.live
        if update.posted and not update.history:
            try:
                await in_time(
                    self._message(table, update.posted.message_id).edit(
                        view=live.view, attachments=live.files()
                    )
                )
                return update.posted.message_id
            except discord.HTTPException as error:
                # Sending, unlike editing, wakes an archived thread.
                if error.code not in (MESSAGE_GONE, TOO_MANY_EDITS, THREAD_ARCHIVED):
                    raise
        return await self._replace(update, await self._send(update))

    async def _send(self, update: Update) -> int:
        table, live = update.table, await update.to_post()
        # The nonce makes it harmless to send the same position again, after a crash or a lost answer.
        nonce = blake2s(
            f"{table.id}:{table.version - update.scene.delivery.failures}".encode(), digest_size=12
        ).hexdigest()
        channel = self._client.get_partial_messageable(table.place.channel_id)
        sending = channel.send(
            view=live.view, files=live.files(), allowed_mentions=live.mentions(), nonce=nonce
        )
        return (await in_time(sending)).id

    async def _replace(self, update: Update, message_id: int) -> int:
        if (posted := update.posted) and posted.message_id != message_id:
            await self._retire(update, posted.message_id, update.history)
        return message_id

    async def _retire(self, update: Update, message_id: int, history: Outgoing | None) -> None:
        """Until this succeeds, the old message's buttons answer that they are old."""
        old = self._message(update.table, message_id)
        try:
            await in_time(
                old.edit(view=history.view, attachments=history.files()) if history else old.delete()
            )
        except REQUEST_ERRORS as error:
            if _failure(error) is Failure.OUTAGE:
                update.leftovers.append(message_id)

    def _message(self, table: Table, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(table.place.channel_id).get_partial_message(message_id)


class ReplyScreen(ChannelScreen):
    def __init__(self, reply: Reply) -> None:
        super().__init__(reply.interaction.client)
        self._reply = reply

    async def _post(self, update: Update) -> int | None:
        """An interaction's post has no nonce, so one that fails or is retried may be there all the same."""
        message, began = await update.to_post(), time.monotonic()
        message_id = None
        try:
            message_id = await self._reply.post(message)
        except REQUEST_ERRORS as error:
            log.warning("Table %s is posted through its channel instead: %r", update.table.id, error)
        update.may_have_orphans |= not message_id or time.monotonic() - began >= FIRST_BACK_OFF_SECONDS
        return message_id


class ClickScreen(ReplyScreen):
    """A click on the live message is shown in at most two requests, both the interaction's own."""

    async def _put(self, update: Update) -> int:
        table, clicked = update.table, self._reply.interaction.message
        if not (update.posted and clicked and clicked.id == update.posted.message_id):
            message_id = await super()._put(update)
            with suppress(*REQUEST_ERRORS):
                await in_time(
                    orphans.clear_one(self._client, table.id, update.scene.delivery, clicked, message_id)
                )
            return message_id
        try:
            await self._reply.update(update.history or update.live)
        except REQUEST_ERRORS as error:
            log.warning("Table %s is shown through its channel instead: %r", table.id, error)
            return await super()._put(update)
        return (await self._post(update) or await self._send(update)) if update.history else clicked.id


class CommandScreen(ReplyScreen):
    """A command's answer is the new live message, at the bottom."""

    async def _put(self, update: Update) -> int:
        if not (message_id := await self._post(update)):
            message_id = await self._send(update)
            with suppress(*REQUEST_ERRORS):
                await self._reply.privately(self._reply.say("posted-below"))
        return await self._replace(update, message_id)


async def _working_views(scene: Scene, views: Sequence[View]) -> AsyncIterator[Outgoing]:
    """Whatever goes wrong in a view, the table must still get its buttons."""
    for view in views:
        try:
            message = await outgoing(view(scene))
        except Exception:
            log.exception("A view of table %s failed, so a plainer one is tried", scene.table.id)
            metrics.FAILED_VIEWS.inc()
        else:
            yield message


def _failure(error: Exception) -> Failure:
    if not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == RATE_LIMITED:
        return Failure.OUTAGE
    return Failure.CHANNEL_GONE if error.code == CHANNEL_GONE else Failure.REFUSAL
