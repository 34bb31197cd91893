"""The private answer to Review: the chart with everyone's figures, then a page for each costly choice."""

from collections.abc import Iterator
from functools import partial

from bot.service.reviews import OwnReview, Reviewed
from bot.table.model import Table
from bot.views.controls import Retry, ReviewPage, TryAgain, WalkTo
from bot.views.message import Message, Picture, Row, Style, button, worded
from bot.views.names import Names
from bot.views.pages.mistakes import choice_sentence, luck_and_play, no_mistakes, points
from bot.views.pages.retry import names_for
from data.catalogue import Catalogue
from engine.review import MISTAKE, Review, Sureness
from render import drawings


def review_page(reviewed: Reviewed, page: int, say: Catalogue) -> Message:
    """Page 0 is the chart, and so is any page that the reader does not have."""
    table, whole, own = reviewed.table, reviewed.whole.walk.review, reviewed.own
    if own and 1 <= page <= len(own.choices):
        return _choice_page(table, own, page, say)
    names = Names(table.seats, say)
    draw = partial(drawings.chances, whole.history, names.plain, say.language)
    lines = (*(_own_figures(own, say) if own else ()), *_everyones_figures(whole, names, say))
    if table.terms.has_hints:
        lines = (*lines, f"-# {say('review-had-hints')}")
    rows = [Row(button(say("do-walk"), table.id, WalkTo(0, "start")))]
    if own and own.choices:
        label = say("do-see-choices", count=len(own.choices))
        rows.append(Row(button(label, table.id, ReviewPage(1), Style.PRIMARY)))
    return worded("\n".join(lines), *rows)._replace(pictures=[Picture("chances.jpg", draw, is_slow=True)])


def _own_figures(own: OwnReview, say: Catalogue) -> Iterator[str]:
    placing = own.placing
    yield say("review-yours")
    yield luck_and_play(own.review, placing.colour, say)
    if all(choice.better_chance - choice.chance < MISTAKE for choice in own.choices):
        yield no_mistakes(own.review, placing.colour, say)
    if placing.since:
        yield f"-# {say('review-took-over')}"
    elif placing.until is not None:
        yield f"-# {say('review-handed-on')}"


def _everyones_figures(review: Review, names: Names, say: Catalogue) -> Iterator[str]:
    yield say("review-everyone")
    for colour, luck in review.luck.items():
        yield names.phrase(
            "review-figures", player=colour, luck=_signed(luck), play=_signed(review.play[colour])
        )
    yield f"-# {say('review-explained')}"


def _signed(share: float) -> str:
    return f"{points(share):+}".replace("-", "\N{MINUS SIGN}") if points(share) else "0"


def _choice_page(table: Table, own: OwnReview, page: int, say: Catalogue) -> Message:
    choice, pages = own.choices[page - 1], len(own.choices)
    names = names_for(table, own, say).plain
    draw = partial(drawings.board, choice.game, names=names, language=say.language)
    buttons = [button(say("do-chart" if page == 1 else "do-previous-choice"), table.id, ReviewPage(page - 1))]
    if page < pages:
        buttons.append(button(say("do-next-choice"), table.id, ReviewPage(page + 1), Style.PRIMARY))
    tries = Row(
        button(say("do-try-again"), table.id, Retry(own.walked.walk.number_of(choice)), Style.SUCCESS),
        button(say("do-play-on"), table.id, TryAgain(page)),
    )
    is_close = choice.comparison.sureness is Sureness.CLOSE
    title = say(
        "review-close-choice" if is_close else "review-choice", page=page, pages=pages, turn=choice.turn
    )
    message = worded(f"{title}\n{choice_sentence(choice, say)}", tries, Row(*buttons))
    return message._replace(pictures=[Picture(f"choice-{page}.jpg", draw)])
