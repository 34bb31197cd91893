"""The steps that bring a display up to date. No other code chooses between editing and posting."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from bot.display.model import Display, Notice
from bot.table.places import Private


class Route(Enum):
    """How a step is sent."""

    # As the answer to the click or command that is being handled.
    ANSWER = auto()
    BOT = auto()
    # With the token of a recent interaction in the channel.
    TOKEN = auto()


class Click(Struct, frozen=True):
    # A form may have been opened from no message.
    message_id: int | None


class SlashCommand(Struct, frozen=True):
    pass


class Routes(NamedTuple):
    """What is possible at this moment."""

    answer: Click | SlashCommand | None = None
    has_bot: bool = True
    token_can_post: bool = False
    token_can_edit: Collection[int] = ()
    # Chat has pushed the live message out of sight.
    is_buried: bool = False
    # Discord has said that it will not edit the live message.
    is_past_editing: bool = False


class Outline(NamedTuple):
    """What there is to show."""

    # It is a new page, or it must notify someone, which an edit never does.
    needs_a_new_message: bool = False
    # The old live message shrinks to a line of history, and is not deleted.
    leaves_history: bool = False
    # A ping in plain text goes first, since a notification can show nothing else.
    has_ping: bool = False
    # It has no need to be where people are looking, and another game may have its channel.
    stays_put: bool = False
    # The live message goes below any notices.
    comes_last: bool = True


class Edit(Struct, frozen=True):
    route: Route
    message_id: int


class Post(Struct, frozen=True):
    route: Route
    # The ping is posted, and is then edited into the live message.
    after_ping: bool = False


class Shrink(Struct, frozen=True):
    route: Route
    message_id: int


class Delete(Struct, frozen=True):
    route: Route
    message_id: int


class Tell(Struct, frozen=True):
    route: Route
    # With none it is the ping, standing alone.
    notice: Notice | None


Step = Edit | Post | Shrink | Delete | Tell


def plan(display: Display, outline: Outline, routes: Routes) -> list[Step]:
    """There are no steps if no route can show it."""
    if isinstance(display.address, Private):
        return _in_private(display, routes)
    if not (live := _edit(display, outline, routes) or _post(display, outline, routes)):
        return []
    notices = [Tell(route, notice) for notice in display.notices if (route := _to_post(routes))]
    steps = [*notices, *live] if outline.comes_last else [*live, *notices]
    # The answer goes first, since Discord waits only three seconds for it.
    steps.sort(key=lambda step: not (isinstance(step, Edit | Shrink) and step.route is Route.ANSWER))
    return [*steps, *_deletions(display.leftovers, routes)]


def _in_private(display: Display, routes: Routes) -> list[Step]:
    """A private game is one message, which each click on it edits. Anything else is given a new one."""
    own = (display.posted.message_id, *display.posted.earlier) if display.posted else ()
    match routes.answer:
        case None:
            return []
        case Click(int(clicked)) if clicked in own:
            return [Edit(Route.ANSWER, clicked)]
        case _:
            return [Post(Route.ANSWER)]


def _edit(display: Display, outline: Outline, routes: Routes) -> list[Step]:
    if not (posted := display.posted) or display.ping_id or routes.is_past_editing:
        return []
    is_to_move = (
        outline.needs_a_new_message
        or isinstance(routes.answer, SlashCommand)
        or (routes.is_buried and not outline.stays_put)
    )
    # With no way to post, the next turn takes the place of the last.
    if not (route := _to_change(posted.message_id, routes)) or (is_to_move and _to_post(routes)):
        return []
    pinging = _to_post(routes) if outline.has_ping else None
    return [Edit(route, posted.message_id), *([Tell(pinging, None)] if pinging else [])]


def _post(display: Display, outline: Outline, routes: Routes) -> list[Step]:
    posted = display.posted
    is_answer = routes.answer == SlashCommand() or (posted and routes.answer == Click(posted.message_id))
    if not (route := Route.ANSWER if is_answer else _to_post(routes)):
        return []
    steps: list[Step] = [Post(route, after_ping=outline.has_ping or bool(display.ping_id))]
    if posted and (retiring := _to_change(posted.message_id, routes)):
        steps.append((Shrink if outline.leaves_history else Delete)(retiring, posted.message_id))
    return steps


def _deletions(message_ids: Collection[int], routes: Routes) -> Iterator[Delete]:
    return (Delete(route, each) for each in message_ids if (route := _to_change(each, routes)))


def _to_post(routes: Routes) -> Route | None:
    if routes.has_bot:
        return Route.BOT
    if routes.answer:
        return Route.ANSWER
    return Route.TOKEN if routes.token_can_post else None


def _to_change(message_id: int, routes: Routes) -> Route | None:
    if routes.answer == Click(message_id):
        return Route.ANSWER
    if routes.has_bot:
        return Route.BOT
    return Route.TOKEN if message_id in routes.token_can_edit else None
