"""Keeping one live message at the bottom of the channel."""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus

import discord
from msgspec.structs import replace

from bot.service import metrics
from bot.service.showing import SHELVED_PAGE, Failure, Scene, ShowFailed, Shown, page_of
from bot.store.delivery import PostedPicture
from bot.table.places import GroupChat, Private
from bot.ui.reply import Reply
from bot.ui.sending import orphans
from bot.ui.sending.automod import is_blocked, nameless
from bot.ui.sending.channels import channels_of, is_buried
from bot.ui.sending.emojis import emojis_of
from bot.ui.sending.outgoing import Outgoing, outgoing
from bot.ui.sending.outlets import BotOutlet, NoToken, Outlet, Sent, TokenOutlet, delete_with, edit_with
from bot.ui.sending.requests import REQUEST_ERRORS, TOO_MANY_EDITS, code_of, in_time, is_upload_refused
from bot.ui.sending.update import Update, with_pings
from bot.views.message import Message
from bot.views.table.fallback import HISTORY_VIEWS, LIVE_VIEWS, NAMELESS_VIEWS, View, bare_history

log = logging.getLogger(__name__)

CHANNEL_GONE, MESSAGE_GONE, THREAD_ARCHIVED = 10003, 10008, 50083
NO_ACCESS, MISSING_PERMISSIONS, INVALID_MESSAGE = 50001, 50013, 50035
DIRECT_MESSAGES_CLOSED = (50007, 50278)
# After a server error discord.py waits this long and sends again, and says nothing.
FIRST_BACK_OFF_SECONDS = 1.0
# For this long after a refusal, a channel that has tokens is not asked again.
REFUSAL_STANDS = timedelta(minutes=5)
SHOW_ERRORS = (*REQUEST_ERRORS, NoToken)


class _Screen(ABC):
    """What every screen does, through whichever outlet it has."""

    _leaves_history = True

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def show(self, scene: Scene) -> Shown:
        scene = replace(scene, emojis=emojis_of(self._client))
        channel, views = channels_of(self._client)[scene.table.place.channel_id], LIVE_VIEWS
        if is_nameless := channel.blocked_table_id == scene.table.id:
            scene, views = nameless(scene), NAMELESS_VIEWS
        shrunk = history = kept = None
        if (posted := scene.delivery.posted) and self._leaves_history and not scene.keeps_its_message:
            shrunk, history = await anext(_working_views(scene, HISTORY_VIEWS))
        elif posted and not scene.delivery.is_posting:
            kept = posted.picture
        ping_id = scene.delivery.ping_id
        async for message, live in _working_views(scene, views, kept, with_pings):
            update = Update(scene, message, live, shrunk, history, scene.delivery.is_posting, ping_id=ping_id)
            try:
                return await self._tidy_up(update, await self._put_somehow(update))
            except SHOW_ERRORS as error:
                ping_id = update.ping_id
                if code_of(error) == INVALID_MESSAGE:
                    log.exception(
                        "Discord refused a view of table %s, so a plainer one is tried", scene.table.id
                    )
                    metrics.FAILED_VIEWS.inc()
                elif not is_blocked(error):
                    raise ShowFailed(failure_of(error), ping_id) from error
                elif not is_nameless:
                    channel.blocked_table_id = scene.table.id
                    return await self.show(replace(scene, delivery=replace(scene.delivery, ping_id=ping_id)))
        raise ShowFailed(Failure.OUTAGE, ping_id)

    @abstractmethod
    def _outlet(self, update: Update) -> Outlet: ...

    async def _put_somehow(self, update: Update) -> Sent:
        try:
            return await self._put(update)
        except discord.HTTPException as error:
            has_upload = update.live.attachment or (update.history and update.history.attachment)
            if update.live.kept and error.code == INVALID_MESSAGE:
                # Someone may have removed the picture from the message.
                await update.draw()
            elif has_upload and (is_upload_refused(error) or error.code == MISSING_PERMISSIONS):
                await update.leave_out_pictures()
            else:
                raise
        return await self._put_somehow(update)

    async def _put(self, update: Update) -> Sent:
        if update.posted and self._edits_in_place(update):
            try:
                return await self._outlet(update).edit(update.posted.message_id, update.live.as_edit())
            except NoToken:
                pass
            except discord.HTTPException as error:
                # Sending, unlike editing, wakes an archived thread.
                if error.code not in (MESSAGE_GONE, TOO_MANY_EDITS, THREAD_ARCHIVED):
                    raise
        return await self._replace(update, await self._send(update))

    def _edits_in_place(self, update: Update) -> bool:
        table, posted = update.table, update.posted
        if not posted or update.history or update.ping_id:
            return False
        # One with no buttons has no need to be where people are.
        is_finished = table.is_closed or page_of(table) == SHELVED_PAGE
        return is_finished or not is_buried(self._client, table.place.channel_id, posted.message_id)

    async def _send(self, update: Update) -> Sent:
        outlet = self._outlet(update)
        await update.draw()
        if not update.ping_id and (ping := update.plain_ping()):
            try:
                update.ping_id = (await outlet.send(ping, update.nonce)).id
            except discord.HTTPException as error:
                # The live message then does the pinging.
                if not is_blocked(error):
                    raise
        if not update.ping_id:
            return await outlet.send(update.live.as_post(), update.nonce)
        with suppress(NoToken, discord.NotFound):
            return await outlet.edit(update.ping_id, update.live.as_edit())
        # The ping has been heard, and has used the nonce.
        return await outlet.send(update.live._replace(pings=()).as_post(), f"{update.nonce}b")

    async def _replace(self, update: Update, sent: Sent) -> Sent:
        if (posted := update.posted) and posted.message_id != sent.id:
            await self._retire(update, posted.message_id, update.history)
        return sent

    async def _retire(self, update: Update, message_id: int, history: Outgoing | None) -> None:
        """Until this succeeds, the old message's buttons answer that they are old."""
        outlet = self._outlet(update)
        try:
            await (outlet.edit(message_id, history.as_edit()) if history else outlet.delete(message_id))
        except SHOW_ERRORS as error:
            if code_of(error) == NO_ACCESS and isinstance(outlet, BotOutlet):
                await TokenScreen(self._client)._retire(update, message_id, history)
            elif history and is_blocked(error):
                bare = await outgoing(bare_history(update.scene))
                await self._retire(update, message_id, bare if history is update.history else None)
            elif history and history.attachment and update.shrunk and failure_of(error) is Failure.REFUSAL:
                await self._retire(update, message_id, await outgoing(update.shrunk._replace(pictures=())))
            elif failure_of(error) is Failure.OUTAGE:
                update.leftovers.append(message_id)

    async def _tidy_up(self, update: Update, sent: Sent) -> Shown:
        channels_of(self._client)[update.table.place.channel_id].shown(sent.id)
        is_shelved = SHELVED_PAGE in (page_of(update.table), update.posted and update.posted.page)
        if is_shelved and not update.ping_id and (ping := update.plain_ping()):
            # Another game may have the channel, so its message stays put and the ping stands alone.
            with suppress(*SHOW_ERRORS):
                await self._outlet(update).send(ping, update.nonce)
        for leftover in update.scene.delivery.leftovers:
            await self._retire(update, leftover, None)
        if update.may_have_orphans and isinstance(self._outlet(update), BotOutlet):
            with suppress(*REQUEST_ERRORS):
                await in_time(orphans.clear(self._client, update.scene, sent.id))
        return Shown(sent.id, tuple(update.leftovers), update.live.picture_in(sent.answer))


class TokenScreen(_Screen):
    """Shows a table through the tokens of its channel's latest interactions, and never as the bot."""

    def _outlet(self, update: Update) -> TokenOutlet:
        return TokenOutlet(channels_of(self._client)[update.table.place.channel_id])

    async def _put(self, update: Update) -> Sent:
        outlet = self._outlet(update)
        if update.posted and not update.ping_id and not outlet.can_send:
            # With no follow-up left, the next turn takes the place of the last.
            return await outlet.edit(update.posted.message_id, update.live.as_edit())
        return await super()._put(update)


class ChannelScreen(_Screen):
    """Shows a table as the bot: for the clock, and whenever an interaction cannot.

    Where Discord refuses the bot, it hands over to the channel's tokens.
    """

    def _outlet(self, update: Update) -> Outlet:
        channel_id = update.table.place.channel_id
        channel = channels_of(self._client)[channel_id]
        is_refused = channel.refused_at and channel.refused_at > discord.utils.utcnow() - REFUSAL_STANDS
        if isinstance(update.table.place, GroupChat | Private) or (is_refused and channel.usable_tokens()):
            return TokenOutlet(channel)
        return BotOutlet(self._client, channel_id)

    async def _put(self, update: Update) -> Sent:
        channel, tokens = channels_of(self._client)[update.table.place.channel_id], TokenScreen(self._client)
        if isinstance(self._outlet(update), TokenOutlet):
            await self._lend_token()
            try:
                return await tokens._put(update)
            except (NoToken, discord.NotFound):
                channel.refused_at = None
        try:
            return await super()._put(update)
        except discord.HTTPException as error:
            if error.code not in (NO_ACCESS, MISSING_PERMISSIONS, *DIRECT_MESSAGES_CLOSED):
                raise
            await self._lend_token()
            with suppress(NoToken):
                sent = await tokens._put(update)
                channel.refused_at = discord.utils.utcnow()
                return sent
            raise

    async def _lend_token(self) -> None:
        """Add the token of the interaction that is being answered, if there is one."""


class PrivateScreen(TokenScreen):
    """A private game is one message, which each click on it edits. Anything else is given a new one."""

    _leaves_history = False

    def __init__(self, reply: Reply) -> None:
        super().__init__(reply.interaction.client)
        self._reply = reply

    async def _put(self, update: Update) -> Sent:
        clicked, posted = self._reply.interaction.message, update.posted
        if not (clicked and posted and clicked.id == posted.message_id):
            await update.draw()
        if clicked and posted and clicked.id in (posted.message_id, *posted.earlier):
            return Sent(clicked.id, await self._reply.update(update.live))
        return await self._reply.send_privately(update.live)


class ReplyScreen(ChannelScreen):
    def __init__(self, reply: Reply) -> None:
        super().__init__(reply.interaction.client)
        self._reply = reply

    async def show(self, scene: Scene) -> Shown:
        if scene.table.terms.is_private:
            return await PrivateScreen(self._reply).show(scene)
        self._reply.has_tried_to_show = True
        return await super().show(scene)

    async def _lend_token(self) -> None:
        with suppress(*REQUEST_ERRORS):
            await self._reply.acknowledge()
            if self._reply.is_thinking:
                await self._reply.privately(self._reply.say("posted-below"))
        self._reply.lend_token()

    async def _post(self, update: Update) -> Sent | None:
        """An interaction's post has no nonce, so one that fails or is retried may be there all the same."""
        await update.draw()
        began, sent = time.monotonic(), None
        try:
            if not update.ping_id and (ping := update.plain_ping()):
                plain = await self._reply.send(lambda: ping)
                update.ping_id = plain.id if plain else None
            elif not update.ping_id:
                sent = await self._reply.send(update.live.as_post)
            if update.ping_id:
                sent = await edit_with(self._reply.token, update.ping_id, update.live.as_edit())
        except REQUEST_ERRORS as error:
            if is_upload_refused(error):
                raise
            log.warning("Table %s is posted through its channel instead: %r", update.table.id, error)
        update.may_have_orphans |= not sent or time.monotonic() - began >= FIRST_BACK_OFF_SECONDS
        return sent


class ClickScreen(ReplyScreen):
    """A click on the live message is shown by the interaction's own requests."""

    async def _put(self, update: Update) -> Sent:
        table, clicked = update.table, self._reply.interaction.message
        if not (update.posted and clicked and clicked.id == update.posted.message_id):
            sent = await super()._put(update)
            if isinstance(self._outlet(update), BotOutlet):
                with suppress(*REQUEST_ERRORS):
                    await in_time(
                        orphans.clear_one(self._client, table.id, update.scene.delivery, clicked, sent.id)
                    )
            return sent
        try:
            if self._edits_in_place(update):
                return Sent(clicked.id, await self._reply.update(update.live))
            await (self._reply.update(update.history) if update.history else self._reply.acknowledge())
        except REQUEST_ERRORS as error:
            if is_upload_refused(error) or (update.live.kept and code_of(error) == INVALID_MESSAGE):
                raise
            log.warning("Table %s is shown through its channel instead: %r", table.id, error)
            return await super()._put(update)
        sent = await self._post(update) or await self._send(update)
        if not update.history:
            try:
                await delete_with(self._reply.token, clicked.id)
            except REQUEST_ERRORS:
                await self._retire(update, clicked.id, None)
        return sent


class CommandScreen(ReplyScreen):
    """A command's answer is the new live message, at the bottom."""

    def _edits_in_place(self, update: Update) -> bool:
        return False

    async def _put(self, update: Update) -> Sent:
        if sent := await self._post(update):
            return await self._replace(update, sent)
        sent = await super()._put(update)
        if not self._reply.has_answered:
            with suppress(*REQUEST_ERRORS):
                await self._reply.privately(self._reply.say("posted-below"))
        return sent


async def _working_views(
    scene: Scene,
    views: Sequence[View],
    posted: PostedPicture | None = None,
    finish: Callable[[Message, Scene], Message] = lambda message, _: message,
) -> AsyncIterator[tuple[Message, Outgoing]]:
    """Whatever goes wrong in a view, the table must still get its buttons."""
    for view in views:
        try:
            message = finish(view(scene), scene)
            ready = await outgoing(message, posted)
        except Exception:
            log.exception("A view of table %s failed, so a plainer one is tried", scene.table.id)
            metrics.FAILED_VIEWS.inc()
        else:
            yield message, ready


def failure_of(error: Exception) -> Failure:
    if isinstance(error, NoToken):
        return Failure.REFUSAL
    if not isinstance(error, discord.HTTPException):
        return Failure.OUTAGE
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR or error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return Failure.OUTAGE
    return Failure.CHANNEL_GONE if error.code == CHANNEL_GONE else Failure.REFUSAL
