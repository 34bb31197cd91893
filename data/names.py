"""The one cleaning of a person's name, for messages, buttons, titles and pictures alike."""

import unicodedata

EMOJI_JOINER = "\u200d"


def clean_name(name: str) -> str:
    visible = "".join(c for c in name if c == EMOJI_JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join(visible.split())
