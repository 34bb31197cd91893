"""What the lobby and the finale say of the ladder, and of a rematch's running score."""

from collections.abc import Iterator

from bot.table import ladder
from bot.table.model import Over, Table
from bot.table.seats import Who
from bot.table.series import score_of
from bot.views.controls import PlayLevel
from bot.views.message import Button, Style, button
from bot.views.names import Names
from data.catalogue import Catalogue


def rung_name(rung: int, say: Catalogue) -> str:
    return say("ladder-top") if rung == ladder.TOP else say(f"level-{ladder.LEVELS[rung - 1]}")


def ladder_lines(table: Table, over: Over, say: Catalogue) -> Iterator[str]:
    winner = over.result.winner
    if (rung := ladder.rung_of(table)) and winner and winner not in table.computers:
        key = "ladder-climbed" if rung == ladder.TOP else "ladder-beaten"
        yield say(key, rung=rung, rungs=ladder.TOP, level=rung_name(rung, say))


def level_buttons(table: Table, over: Over, say: Catalogue) -> Iterator[Button]:
    if rung := ladder.rung_offered(table, over):
        is_harder = over.result.winner not in table.computers
        label = say("do-next-level" if is_harder else "do-easier-level", level=rung_name(rung, say))
        yield button(label, table.id, PlayLevel(rung), Style.SUCCESS if is_harder else Style.SECONDARY)


def score_lines(table: Table, names: Names, say: Catalogue) -> Iterator[str]:
    score = score_of(table)
    if table.earlier_wins and any(wins.count for wins in score):
        (one, wins), (other, other_wins) = ((names.without_colour(Who(w.person)), w.count) for w in score)
        yield say("running-score", player=one, wins=wins, other_wins=other_wins, other=other)
