"""A payload is a message with its picture drawn, as discord.py sends it. A picture that fails is left out."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.display.model import PostedPicture
from bot.ui.sending.components import layout
from bot.ui.sending.drawing import drawn
from bot.views.message import Attachment, Image, Message, PlainText

Arguments = dict[str, Any]

# An edit pings nobody, but it drops the mentions that it does not allow, and those show as unknown users.
KEEP_MENTIONS = discord.AllowedMentions(everyone=False, roles=False, users=True, replied_user=False)


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves a buffer open, and a sent picture would wait for the garbage collector."""
        super().close()
        self.fp.close()


class Payload(NamedTuple):
    view: discord.ui.LayoutView
    attachment: Attachment | None
    pings: Sequence[int]
    # Its picture, if that can be known again. With no attachment, it is the one that the message has.
    picture: PostedPicture | None = None

    @property
    def keeps_its_picture(self) -> bool:
        return bool(self.picture and not self.attachment)

    def as_edit(self) -> Arguments:
        """For any of discord.py's ways to edit. The message may have been plain text."""
        # Discord keeps the attachments of an edit that names none.
        attachments = {} if self.keeps_its_picture else {"attachments": self.files()}
        return {"content": None, "view": self.view, "allowed_mentions": KEEP_MENTIONS, **attachments}

    def as_post(self) -> Arguments:
        return {"view": self.view, "files": self.files(), "allowed_mentions": _pinging(self.pings)}

    def files(self) -> list[discord.File]:
        """New ones each time, since sending uses a file up."""
        return [_Upload(BytesIO(file.content), file.name)] if (file := self.attachment) else []


async def payload_of(message: Message, posted: PostedPicture | None = None) -> Payload:
    """`posted` is the picture of the message that this will edit. It is kept if it looks the same."""
    for picture in message.pictures:
        if posted and posted.key == picture.key:
            view = layout([Image(posted.name, posted.description), *message.items])
            return Payload(view, None, message.pings, posted)
        if drawing := await drawn(picture):
            view = layout([Image(picture.name, drawing.description), *message.items])
            known = PostedPicture(picture.key, picture.name, drawing.description) if picture.key else None
            return Payload(view, Attachment(picture.name, drawing.content), message.pings, known)
    return Payload(layout(message.items), message.attachment, message.pings)


def as_plain_post(plain: PlainText) -> Arguments:
    return {"content": plain.text, "allowed_mentions": _pinging(plain.pings)}


def _pinging(user_ids: Sequence[int]) -> discord.AllowedMentions:
    return discord.AllowedMentions(everyone=False, roles=False, users=list(map(discord.Object, user_ids)))
