"""One of a player's own choices, set again. Each answer is valued at once, and the buttons stay."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.service.reviews import OwnReview, Reviewed
from bot.table.model import Table
from bot.views.controls import PlayOnWith, RetryWith, WalkTo
from bot.views.message import Message, Row, Style, button, worded
from bot.views.names import Names
from bot.views.pages import exercise
from bot.views.pages.mistakes import points, way_label
from data.catalogue import Catalogue
from engine.actions import Move
from engine.review.comparison import LIKELY
from engine.review.walk import Decision


def cost_words(cost: float, say: Catalogue) -> str:
    if cost <= 0:
        return say("about-best-choice")
    return say("about-close-choice" if cost < LIKELY else "about-costly-choice", points=points(cost))


def names_for(table: Table, own: OwnReview, say: Catalogue) -> Names:
    """As the seats were held when the reader came."""
    return Names(table.seats, say, version=own.placing.since)


def retry_page(reviewed: Reviewed, number: int, answer: str | None, say: Catalogue) -> Message:
    """`answer` is the words of the move that has just been tried."""
    table, (own, decision) = reviewed.table, reviewed.own_decision(number)
    game, options, names = decision.game, decision.choice.options, names_for(table, own, say)
    lines: Sequence[str] = [
        say("retry-title", turn=max(1, decision.turn)),
        *exercise.question(game, own.placing.colour, options, names, say),
    ]
    buttons = [button(say("do-back-to-the-turn"), table.id, WalkTo(decision.turn, "turn"))]
    if answer is None:
        lines = [*lines, _in_the_game(decision, say)]
    else:
        lines = [*lines, *_worth(decision, exercise.move_called(answer, options), say)]
        buttons.append(button(say("do-play-on"), table.id, PlayOnWith(number, answer), Style.SUCCESS))
    rows = exercise.answer_rows(table.id, game, options, partial(RetryWith, number), say)
    message = worded("\n".join(lines), *rows, Row(*buttons))
    return message._replace(pictures=[exercise.board(game, names.plain, say)])


def _in_the_game(decision: Decision, say: Catalogue) -> str:
    made = way_label(decision.game, decision.made, say)
    return f"-# {say('retry-in-the-game', move=made, chance=points(decision.choice.chance))}"


def _worth(decision: Decision, move: Move | None, say: Catalogue) -> Iterator[str]:
    choice = decision.choice
    chance = choice.options[move]
    cost = choice.better_chance - chance
    yield say(
        "retry-best" if cost <= 0 else "retry-close" if cost < LIKELY else "retry-worse",
        move=way_label(decision.game, move, say),
        chance=points(chance),
        best=points(choice.better_chance),
    )
    yield _in_the_game(decision, say)
