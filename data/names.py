"""The one cleaning of a person's name, for messages, buttons, titles and pictures, and comparing names."""

import unicodedata

import regex

# Unicode calls these letters or symbols, but they are drawn as a gap.
BLANK = regex.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]")
# These choose the shape of what is before them: the joiners, the selectors and Mongolian's vowel separator.
SHAPING = r"\u200c\u200d\u180e\p{Variation_Selector}"
# The flags of England, Scotland and Wales are spelt in characters that are otherwise unseen.
FLAG = r"\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f"
UNSEEN = regex.compile(
    rf"({FLAG})|[[\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{Default_Ignorable_Code_Point}}]--[{SHAPING}]]", regex.VERSION1
)
ON_NOTHING = regex.compile(rf"(?<=^| )[\p{{Mark}}{SHAPING}]+")


def clean_name(name: str) -> str:
    """One line that cannot turn its neighbours round. If it is empty, the caller names them another way."""
    return " ".join(visible(name).split())


def visible(text: str) -> str:
    """Each gap is a plain space, and nothing unseen is left but what shapes a letter or an emoji."""
    seen: str = ON_NOTHING.sub("", UNSEEN.sub(r"\1", BLANK.sub(" ", text)))
    return seen


def letters_of(name: str) -> str:
    """Without case, accents, spaces or punctuation, which people type in many ways."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
