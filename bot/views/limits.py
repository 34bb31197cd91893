"""Whether a language's words fit where Discord shows them."""

from collections.abc import Iterator
from itertools import product

from bot.views.message import MOST_PLAIN_CHARACTERS
from data.catalogue import Catalogue
from data.checking import SAMPLES, Fault, Folder
from engine.board import standard_board
from engine.game import Colour
from render.text.typesetting import width_of

LONGEST_NAME = 32
# By the start of the key. A button or an option is made from a `do-`, and an option from the next few.
LIMITS = {
    "do-": 80,
    "language-name": 80,
    "choose-": 150,
    "about-": 100,
    "command-": 100,
    "switch-": 100,
    "pace-": 100,
    "preset-": 100,
    "rule-": 100,
    "topic-": 100,
    "history-option": 100,
    "starters-language": 100,
    "discords-language": 100,
    "play-": 100,
    "thread-name": 100,
    "event-unnamed": 100,
    "start-field-about": 100,
    "night-zone-about": 100,
    "refused-rule-fixed-by-pace": 100,
    "form-": 45,
    "field-": 45,
    "bid-title": 45,
    "bid-field": 45,
    "start-form-title": 45,
    "start-field": 45,
    "night-": 45,
    "": MOST_PLAIN_CHARACTERS,
}
# If these wrap, a double tap on Roll can land on the next screen's Buy.
LAST_ROWS = (
    ("do-roll_nights", "do-odds"),
    *product(("do-roll",), ("do-odds", "do-undo")),
    *product(("do-end_turn", "do-pass"), ("do-odds", "do-undo", "do-hint")),
)
WITH_EMOJI = ("do-roll", "do-hint")
# In pixels. The board's bold lettering at this size is about as wide as a button's.
LABEL_SIZE, EMOJI, LAST_ROW_ROOM = 14, 22, 177


def overflows(english: Folder, say: Catalogue) -> Iterator[Fault]:
    for key, message in english.messages.items():
        limit = next(limit for start, limit in LIMITS.items() if key.startswith(start))
        if (length := max(map(len, longest_texts(key, message.variables, say)))) > limit:
            yield Fault("overflows", key, f"it can reach {length} characters, and Discord allows {limit}")
    for row in LAST_ROWS:
        width = sum(width_of(say(key), LABEL_SIZE) + EMOJI * (key in WITH_EMOJI) for key in (*row, "do-more"))
        if width > LAST_ROW_ROOM:
            yield Fault(
                "overflows", row[0], f"with {row[1]} and do-more, it does not fit one line of a phone"
            )
    if len({say(f"initial-{colour}") for colour in Colour}) < len(Colour):
        yield Fault("malformed", "initial-red", "two colours have the same letter")


def longest_texts(key: str, variables: frozenset[str], say: Catalogue) -> Iterator[str]:
    hotel = max((say.hotel(deed.key) for deed in standard_board().deeds), key=len)
    words = {"hotel": hotel, **dict.fromkeys(("host", "winner", "name"), "名" * LONGEST_NAME)}
    for number in SAMPLES:
        yield say(key, **{name: words.get(name, number) for name in variables})
