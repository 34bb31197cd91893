"""A message as HTML. It is a form, which each of its controls submits."""

from io import BytesIO

import discord
from PIL import Image

from bot.demo import forms
from bot.demo.markdown import link, markdown
from bot.demo.server import Server
from bot.demo.tags import Html, joined, tag


def message_html(message: discord.Message, server: Server) -> Html:
    say, names = server.say, server.names() | {person.id: person.display_name for person in message.mentions}

    def attached(address: str, description: str | None) -> Html:
        [file] = (file for file in message.attachments if address.endswith(f"/{file.filename}"))
        path = f"files/{file.id}/{file.filename}"
        if not (file.content_type or "").startswith("image/"):
            return tag("a.file", file.filename, tag("small", say("demo-download")), href=path, download="")
        # A picture takes its room before it has loaded, so that nothing moves under a finger.
        width, height = Image.open(BytesIO(server.files[file.id])).size
        return tag("figure", tag("img", src=path, alt=description, width=width, height=height))

    def shown(part: discord.Component) -> Html:
        match part:
            case discord.Container():
                accent = part.accent_colour and f"border-left-color: {part.accent_colour}"
                return tag("div.container", *map(shown, part.children), style=accent)
            case discord.ActionRow():
                return tag("div.component-row", *map(shown, part.children))
            case discord.TextDisplay():
                return tag("div", markdown(part.content, names))
            case discord.SeparatorComponent():
                return tag("hr")
            case discord.MediaGalleryComponent():
                return joined(*(attached(item.media.url, item.description) for item in part.items))
            case discord.FileComponent():
                return attached(part.media.url, None)
            case discord.Button():
                kind, label = f"button.{part.style.name}", (forms.emoji(part.emoji), part.label or "")
                if part.url:
                    return link(f"a.{kind}", part.url, *label)
                return tag(
                    f"button.{kind}", *label, name="click", value=part.custom_id, disabled=part.disabled
                )
            case discord.SelectMenu():
                return forms.select(message.id, part, server)
        raise NotImplementedError(f"The demo cannot show a {part.type.name}")

    body = [*map(shown, message.components)]
    if message.content:
        body.insert(0, tag("div", markdown(message.content, names)))
    if message.flags.ephemeral:
        dismiss = tag("button.plain", say("demo-dismiss"), name="dismiss", value=message.id)
        body.append(tag("p.small", say("demo-private"), " · ", dismiss))
    author = message.author.display_name
    return tag(
        "form.channel-message" + ".private" * message.flags.ephemeral,
        tag("span.avatar", "🏨" if message.author.bot else author[-1], aria_hidden="true"),
        tag("b", author),
        forms.hidden("message", message.id),
        *body,
        data_message_id=message.id,
    )
