"""Answering Review. A review is worked out in a thread, and kept for its other pages and other readers."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from bot.service.service import Service
from bot.table.authorship import Stretch, last_placing, while_seated, whole_game
from bot.table.refusal import Refused
from bot.ui.handlers.past_games import finished
from bot.ui.handlers.private_games import open_private_game
from bot.ui.reply import Reply
from bot.views.pages.review import OwnReview, Reviewed, review_page
from engine.record import RecordError
from engine.review import Review, review

MOST_KEPT, MOST_WAITING = 64, 6

# Its own threads, so that neither boards nor computers' moves queue behind a review.
_review_threads = ThreadPoolExecutor(2, "review")
# The least recently read comes first. A review names nobody, so erasing a person need not reach it.
_kept: OrderedDict[tuple[bytes, frozenset[int]], asyncio.Future[Review]] = OrderedDict()


async def send_review(service: Service, table_id: int, reply: Reply) -> None:
    await reply.acknowledge(thinking=True)
    await reply.privately(review_page(await reviewed(service, table_id, reply.person.id), 0, reply.say))


async def turn_to(service: Service, table_id: int, page: int, reply: Reply) -> None:
    await reply.update(review_page(await reviewed(service, table_id, reply.person.id), page, reply.say))


async def try_again(service: Service, table_id: int, page: int, reply: Reply) -> None:
    table, _, own = await reviewed(service, table_id, reply.person.id)
    if not own or not 1 <= page <= len(own.choices):
        raise Refused("stale")
    choice = own.choices[page - 1]
    await open_private_game(
        service, reply, choice.game, own.record_before(choice), choice.player, table.computers
    )


async def reviewed(service: Service, table_id: int, user_id: int) -> Reviewed:
    """A finished game as this person reads it. Raises `Refused`."""
    table, over = await finished(service, table_id)
    changes = await service.store.changes(table_id)
    whole = await _review_of(whole_game(changes))
    if not (placing := last_placing(over.result, user_id)):
        return Reviewed(table, whole, None)
    if table.terms.kind == "try":
        # Its first version is the past of the game that it tries again.
        placing = replace(placing, since=1)
    # Unless the seat changed hands, this is the whole game again.
    seated = while_seated(changes, placing)
    return Reviewed(table, whole, OwnReview(placing, seated.events, await _review_of(seated)))


async def _review_of(stretch: Stretch) -> Review:
    key = sha256(msgspec.json.encode(stretch.events)).digest(), stretch.not_chosen
    if key not in _kept:
        if sum(not work.done() for work in _kept.values()) >= MOST_WAITING:
            raise Refused("reviews-busy")
        _kept[key] = asyncio.get_running_loop().run_in_executor(_review_threads, review, *stretch)
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
    _kept.move_to_end(key)
    try:
        # Others may be waiting for the same review.
        return await asyncio.shield(_kept[key])
    except RecordError as error:
        raise Refused("no-review") from error
