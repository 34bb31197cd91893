"""Every view, built in each language in turn and held to Discord's limits."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.service.scenes import TableScene
from bot.store.stored import Stored
from bot.table.facts import Change
from bot.table.model import Playing, Table
from bot.ui.sending.components import layout
from bot.views.message import Message
from bot.views.names import Names
from bot.views.pages import advice
from bot.views.pages.games import game_list
from bot.views.pages.log import log_page
from bot.views.pages.more import more_panel
from bot.views.pages.status import status
from bot.views.table.fallback import HISTORY_VIEWS, LIVE_VIEWS
from data.catalogue import Catalogue, catalogue, languages
from tests.bot.machine import invariants, limits
from tests.bot.machine.chat import controls_in
from tests.bot.machine.limits import Json


def catalogues(version: int) -> list[Catalogue]:
    """Two at a time, so that a step costs the same however many languages there are."""
    return [catalogue(languages()[(2 * version + step) % len(languages())]) for step in (0, 1)]


def checked(view: Message | str) -> list[Json]:
    if isinstance(view, str):
        assert 0 < len(view) <= limits.MOST_TEXT, f"a text has {len(view)} characters"
        return []
    parts = list(limits.flattened(layout(view.items).to_components()))
    # The picture is a component too.
    limits.check_message([*parts, {"type": 0}] if view.pictures else parts)
    return parts


def check_scene(scene: TableScene) -> None:
    for say in catalogues(scene.table.version):
        translated = replace(scene, display=replace(scene.display, language=say.language))
        # The sender has just built the first of them in the table's own language.
        for live_view in LIVE_VIEWS[say.language == scene.display.language :]:
            controls = controls_in(checked(live_view(translated)))
            invariants.offers_a_way_on(scene.table, controls, scene.display.owner)
        for view in _pages(translated, say):
            checked(view)


def check_log(table: Table, changes: Sequence[Change]) -> None:
    """The first page and the latest. People turn to the others."""
    for say in catalogues(table.version):
        for page in (1, None):
            checked(log_page(table, changes, page, say))


def _pages(scene: TableScene, say: Catalogue) -> Iterator[Message | str]:
    table = scene.table
    yield from (view(scene) for view in HISTORY_VIEWS)
    yield status(table, scene.now, say)
    if not table.is_closed:
        for person in list(table.people.values())[:1]:
            yield game_list([Stored(table, (scene.display,))], person.id, table.place.guild_id, say)
    if isinstance(play := table.phase, Playing):
        # Only this turn's part, since the whole takes long to read.
        yield log_page(table, scene.changes, None, say)
        for colour in table.awaited[:1]:
            yield more_panel(table, play, table.people[colour].id, "this-game", scene.now, say)
            yield advice.odds(play.game, colour, Names(table.seats, say), say)
