"""Writing HTML, so that text stays text."""

from html import escape

WITHOUT_END = frozenset({"hr", "img", "input"})


class Html(str):
    """Markup. Any other string is escaped when it is put in a tag."""


def joined(*parts: str) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(part) for part in parts))


def tag(kind: str, /, *children: str, **attributes: object) -> Html:
    """`kind` is a name and its classes, as in `div.row`. An attribute that is None or False is left out."""
    name, *classes = kind.split(".")
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in {"class": " ".join(classes) or None, **attributes}.items()
        if value is not None and value is not False
    )
    return Html(f"<{name}{written}>" + ("" if name in WITHOUT_END else f"{joined(*children)}</{name}>"))
