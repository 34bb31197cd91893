"""The game so far in words, a few turns to a page, for `/hotels log`."""

from collections.abc import Sequence

from bot.table import facts
from bot.table.facts import Change, Fact
from bot.table.model import Table
from bot.views.controls import LogPage
from bot.views.message import Message, Row, button, worded
from bot.views.narration import Narrator
from data.catalogue import Catalogue
from engine.actions import Roll
from engine.events import Acted

TURNS_A_PAGE = 8
# A message holds 4,000 characters of text.
LONGEST_PAGE = 3_800


def log_page(table: Table, changes: Sequence[Change], page: int | None, say: Catalogue) -> Message:
    """Pages count from 1. None is the latest."""
    turns = by_turn(changes)
    pages = max(1, -(-(len(turns) - 1) // TURNS_A_PAGE))
    page = min(max(page or pages, 1), pages)
    narrator = Narrator(table, say)
    first = 0 if page == 1 else (page - 1) * TURNS_A_PAGE + 1
    told = {
        number: narrator.in_full(turns[number])
        for number in range(first, min(len(turns), page * TURNS_A_PAGE + 1))
    }
    while sum(len(sentence) + 1 for turn in told.values() for sentence in turn) > LONGEST_PAGE:
        # The middle goes, since a turn's roll comes first and its outcome last.
        longest = max(told.values(), key=lambda turn: sum(map(len, turn)))
        longest[len(longest) // 2 - 1 : len(longest) // 2 + 1] = ["…"]
    steps = (("first", 1), ("earlier", page - 1), ("later", page + 1), ("latest", pages))
    buttons = [
        button(say(f"do-{name}"), table.id, LogPage(to, name), disabled=to == page or not 1 <= to <= pages)
        for name, to in steps
    ]
    lines = (f"`{number}` {' '.join(sentences)}" for number, sentences in told.items())
    return worded(
        "\n".join((say("log-title", page=page, pages=pages), *lines)), *([Row(*buttons)] if pages > 1 else [])
    )


def by_turn(changes: Sequence[Change]) -> list[list[Change]]:
    """The setting up is turn 0, and each roll begins the next."""
    turns: list[list[Change]] = [[]]
    for version, happened in changes:
        part: list[Fact] = []
        turns[-1].append(Change(version, part))
        for fact in (fact for fact in happened if not isinstance(fact, facts.Untold)):
            if isinstance(fact, Acted) and isinstance(fact.action, Roll):
                # A time-out is told with the roll that it caused.
                is_for_them = part and isinstance(part[-1], facts.TimedOut | facts.WentAway | facts.CameBack)
                part = [part.pop()] if is_for_them else []
                turns.append([Change(version, part)])
            part.append(fact)
    return turns
