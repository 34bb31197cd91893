"""Discord's markdown as HTML. It is not CommonMark, which would not embolden `**注意：**這樣`."""

import re
from collections.abc import Mapping

from bot.demo.tags import Html, joined, tag

BLOCK = re.compile(r"```(?:\w*\n)?(?P<code>.*?)```\n?|(?P<mark>(?:-#|#{1,3}|>|-) )?(?P<line>[^\n]*)\n?", re.S)
MARKS = {"-# ": "p.small", "# ": "h1", "## ": "h2", "### ": "h3", "> ": "blockquote", "- ": "p.item"}
INLINE = re.compile(
    r"""\\(?P<escaped>[^\w\s]|_)
    | `(?P<code>[^`]+)`
    | <a?:(?P<name>\w+):(?P<emoji>\d+)>
    | <@[!&]?(?P<person>\d+)>
    | <\#(?P<channel>\d+)>
    | </(?P<command>[\w -]+):\d+>
    | <t:(?P<time>\d+(?::\w)?)>
    | \[(?P<label>(?:\\.|[^]\\])+)\]\(<?(?P<link>https?://[^\s)>]+)>?\)
    | <?(?P<address>https?://[^\s<>]*[^\s<>.,)])>?
    | \*\*(?P<strong>(?:\\.|[^\\])+?)\*\*(?!\*)
    | __(?P<u>(?:\\.|[^\\])+?)__
    | ~~(?P<s>(?:\\.|[^\\])+?)~~
    | (?P<slant>\*|\b_)(?P<em>(?:\\.|[^\\])+?)(?P=slant)""",
    re.X,
)
CHANNEL_LINK = re.compile(r"https://discord\.com/channels/[^/]+/(\d+)(?:/(\d+))?")


def markdown(text: str, names: Mapping[int, str]) -> Html:
    """`names` are those of people and channels, by id."""
    return joined(
        *(
            tag("pre", block["code"])
            if block["code"]
            else tag(MARKS.get(block["mark"], "p"), _inline(block["line"], names))
            for block in BLOCK.finditer(text)
            if block[0]
        )
    )


def emoji_picture(emoji_id: int | str) -> Html:
    return tag("img.emoji", src=f"emojis/{emoji_id}", alt="")


def link(kind: str, address: str, *label: str) -> Html:
    """A link into Discord leads to that place in the demo."""
    if inside := CHANNEL_LINK.fullmatch(address):
        return tag(kind, *label, href="#", data_channel=inside[1], data_message=inside[2])
    return tag(kind, *label, href=address, target="_blank", rel="noreferrer")


def _inline(text: str, names: Mapping[int, str]) -> Html:
    parts: list[str] = []
    position = 0
    for found in INLINE.finditer(text):
        parts += text[position : found.start()], _marked(found, names)
        position = found.end()
    return joined(*parts, text[position:])


def _marked(found: re.Match[str], names: Mapping[int, str]) -> str:
    kind = found.lastgroup
    assert kind
    text = found[kind]
    match kind:
        case "escaped":
            return text
        case "code":
            return tag("code", text)
        case "emoji":
            return emoji_picture(text)
        case "person":
            return tag("span.mention", f"@{names.get(int(text), text)}")
        case "channel":
            return tag("a.mention", f"#{names.get(int(text), text)}", href="#", data_channel=text)
        case "command":
            return tag("a.mention", f"/{text}", href="#", data_command=text)
        case "time":
            seconds, _, style = text.partition(":")
            return tag("time", data_seconds=seconds, data_style=style)
        case "link":
            return link("a", text, _inline(found["label"], names))
        case "address":
            if inside := CHANNEL_LINK.fullmatch(text):
                return link("a.mention", text, f"#{names.get(int(inside[1]), '')}")
            return link("a", text, text)
        case _:
            return tag(kind, _inline(text, names))
