"""A message with its picture drawn, as discord.py sends it. A picture that fails is left out."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.store.delivery import PostedPicture
from bot.ui.sending.components import layout
from bot.ui.sending.drawing import drawn
from bot.views.message import Attachment, Image, Message

# An edit pings nobody, but it drops the mentions that it does not allow, and those show as unknown users.
KEEP_MENTIONS = discord.AllowedMentions(everyone=False, roles=False, users=True, replied_user=False)


class _Kept(discord.Attachment):
    """discord.py lists an attachment that is to stay by its `to_dict`, and Discord needs only this much."""

    def __init__(self, picture: PostedPicture) -> None:
        self.id, self.filename = picture.attachment_id, picture.name

    def to_dict(self) -> Any:
        return {"id": str(self.id), "filename": self.filename}


class _Content(BytesIO):
    def getbuffer(self) -> memoryview:
        """aiohttp asks only to learn the size. A view that could be written to would copy the picture."""
        return memoryview(self.getvalue())


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer referring to itself, so sent pictures would wait for the collector."""
        super().close()
        vars(self.fp).clear()


class Outgoing(NamedTuple):
    view: ui.LayoutView
    attachment: Attachment | None
    pings: Sequence[int]
    # The key and description of the picture that it uploads, if that has a key.
    drawn: tuple[str, str] | None = None
    # The picture that it keeps instead. It can then only be an edit of the message that has that picture.
    kept: PostedPicture | None = None

    def as_edit(self) -> dict[str, Any]:
        """The arguments of any of discord.py's ways to edit. The message may have been plain text."""
        attachments = [_Kept(self.kept)] if self.kept else self.files()
        return {
            "content": None,
            "view": self.view,
            "attachments": attachments,
            "allowed_mentions": KEEP_MENTIONS,
        }

    def as_post(self) -> dict[str, Any]:
        return {"view": self.view, "files": self.files(), "allowed_mentions": self.mentions()}

    def mentions(self) -> discord.AllowedMentions:
        return pinging(self.pings)

    def picture_in(self, answer: object) -> PostedPicture | None:
        """Its picture, as Discord's answer shows it to be stored."""
        if not (self.drawn and self.attachment and isinstance(answer, discord.Message)):
            return self.kept
        galleries = (part for part in answer.components if isinstance(part, discord.MediaGalleryComponent))
        ids = [item.media.attachment_id for gallery in galleries for item in gallery.items]
        key, description = self.drawn
        found = next(filter(None, (*ids, *(attachment.id for attachment in answer.attachments))), None)
        return PostedPicture(key, self.attachment.name, description, found) if found else None

    def files(self) -> list[discord.File]:
        """New ones each time, since sending uses a file up."""
        return [_Upload(_Content(file.content), file.name)] if (file := self.attachment) else []


def pinging(user_ids: Sequence[int]) -> discord.AllowedMentions:
    return discord.AllowedMentions(everyone=False, roles=False, users=list(map(discord.Object, user_ids)))


async def outgoing(message: Message | Outgoing, posted: PostedPicture | None = None) -> Outgoing:
    """`posted` is the picture of the message that this will edit. It is kept if it looks the same."""
    if isinstance(message, Outgoing):
        return message
    result, gallery = Outgoing(layout([]), message.attachment, message.pings), []
    for picture in message.pictures:
        if posted and posted.key == picture.key:
            gallery, result = [Image(posted.name, posted.description)], result._replace(kept=posted)
            break
        if drawing := await drawn(picture):
            gallery = [Image(picture.name, drawing.description)]
            result = result._replace(
                attachment=Attachment(picture.name, drawing.content),
                drawn=(picture.key, drawing.description) if picture.key else None,
            )
            break
    return result._replace(view=layout([*gallery, *message.items]))
