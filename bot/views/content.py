"""Everything that a scene puts on its display."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from bot.display.model import Notice
from bot.display.plan import Outline
from bot.service.scenes import SHELVED_PAGE, Scene, TableScene, TournamentScene
from bot.views.message import Message, PlainText, with_small_print
from bot.views.nameless import nameless
from bot.views.table import direct_messages, pings
from bot.views.table.fallback import HISTORY_VIEWS, LIVE_VIEWS, NAMELESS_VIEWS, View
from bot.views.tournament import board, threads
from data.catalogue import catalogue


class Content(NamedTuple):
    outline: Outline
    # The ways to write the live message, and what the one before it shrinks to, the fullest first.
    live: Sequence[Callable[[], Message]]
    history: Sequence[Callable[[], Message]]
    ping: PlainText | None
    # A notice has no text if nobody is left to tell, or it is no longer news.
    notices: Mapping[Notice, PlainText | None]

    def without_history(self) -> "Content":
        return self._replace(outline=self.outline._replace(leaves_history=False))


def content_of(scene: Scene, is_nameless: bool) -> Content:
    if isinstance(scene, TableScene):
        return _of_a_table(nameless(scene), NAMELESS_VIEWS) if is_nameless else _of_a_table(scene, LIVE_VIEWS)
    return _of_a_tournament(nameless(scene) if is_nameless else scene)


def in_words(message: Message, language: str) -> Message:
    """Without the picture that Discord refused, and saying so."""
    return with_small_print(message._replace(pictures=()), catalogue(language)("picture-refused"))


def _of_a_table(scene: TableScene, views: Sequence[View]) -> Content:
    display, ping, is_new = scene.display, pings.plain_ping(scene), not scene.keeps_its_message
    # A ping in the morning may move a message in which nothing has happened.
    has_a_story = not scene.holding.released or scene.table.version > display.page_since
    outline = Outline(
        needs_a_new_message=is_new,
        leaves_history=is_new and has_a_story and not display.owner,
        has_ping=bool(ping),
        stays_put=scene.table.is_closed or scene.page == SHELVED_PAGE,
    )
    if display.is_closing and not scene.table.is_closed:
        views = [direct_messages.farewell]
    return Content(
        outline,
        [partial(_with_pings, view, scene) for view in views],
        [partial(view, scene) for view in HISTORY_VIEWS],
        ping,
        {notice: direct_messages.told(scene, notice) for notice in display.notices},
    )


def _with_pings(view: View, scene: TableScene) -> Message:
    return pings.with_pings(view(scene), scene)


def _of_a_tournament(scene: TournamentScene) -> Content:
    tournament, display = scene.subject, scene.display
    is_new = not display.posted or display.posted.page != scene.page
    return Content(
        Outline(needs_a_new_message=is_new, stays_put=True, comes_last=False),
        [partial(view, tournament, scene.unpinged) for view in (board.board, board.bare_board)],
        (),
        None,
        {notice: threads.told(scene, notice) for notice in display.notices},
    )
