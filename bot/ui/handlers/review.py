"""Answering Review, and its pages."""

import asyncio

from bot.service import exercises
from bot.service.private_games import Position
from bot.service.reviews import Reviewed
from bot.service.service import Service
from bot.table.refusal import Refused
from bot.table.seats import Person
from bot.ui.reply import Reply
from bot.ui.sending import sender
from bot.views import controls
from bot.views.message import worded
from bot.views.pages import exercise
from bot.views.pages.mistakes import way_label
from bot.views.pages.puzzle import mistake_solution
from bot.views.pages.recent_play import recent_play
from bot.views.pages.retry import names_for, retry_page
from bot.views.pages.review import review_page
from bot.views.pages.walk import turn_page


async def begin(service: Service, table_id: int, reply: Reply) -> None:
    await reply.acknowledge(thinking=True)
    await reply.privately(review_page(await service.reviews.open(table_id, reply.person.id), 0, reply.say))


async def answer(service: Service, table_id: int, control: controls.AboutAReview, reply: Reply) -> None:
    reviewed = await service.reviews.of(table_id, reply.person.id)
    match control:
        case controls.ReviewPage(page):
            await reply.update(review_page(reviewed, page, reply.say))
        case controls.WalkTo(turn):
            await reply.update(turn_page(reviewed, turn, reply.say))
        case controls.Retry(number):
            await reply.update(retry_page(reviewed, number, None, reply.say))
        case controls.RetryWith(number, move):
            await reply.update(retry_page(reviewed, number, move, reply.say))
        case controls.PlayOnWith(number, move):
            await _play_on(service, reviewed, number, move, reply)
        case controls.AnswerMistake(number, move):
            await _solve_mistake(reviewed, number, move, reply)
        case controls.TryAgain(page):
            if not (own := reviewed.own) or not 1 <= page <= len(own.choices):
                raise Refused("stale")
            await _play_on(service, reviewed, own.walked.walk.number_of(own.choices[page - 1]), None, reply)


async def send_stats(service: Service, stats: str, person: Person, reply: Reply) -> None:
    """Someone's play covers private games and every server, so nobody else is shown it."""
    if person.id != reply.person.id:
        await reply.privately(stats)
        return
    so_far = await _with_own_play(service, stats, reply)
    if not (unreviewed := await service.reviews.to_catch_up(person.id)):
        await reply.privately(so_far)
        return
    await reply.privately(worded(f"{so_far}\n-# {reply.say('recent-reviewing')}"))
    await service.reviews.catch_up(person.id, unreviewed)
    await reply.update(await _with_own_play(service, stats, reply))


async def _with_own_play(service: Service, stats: str, reply: Reply) -> str:
    lines = [stats, *recent_play(await service.reviews.recent(reply.person.id), reply.say)]
    if (rating := await service.puzzles.rating(reply.person.id)) is not None:
        lines.append(reply.say("recent-puzzles", rating=rating))
    return "\n".join(lines)


async def _solve_mistake(reviewed: Reviewed, number: int, words: str, reply: Reply) -> None:
    table, (own, decision), say = reviewed.table, reviewed.own_decision(number), reply.say
    move = exercise.move_called(words, decision.choice.options)
    solution = await asyncio.to_thread(exercises.solve, exercises.of_decision(decision), move)
    made = way_label(decision.game, decision.made, say)
    await reply.update(mistake_solution(table.id, number, solution, made, names_for(table, own, say), say))


async def _play_on(
    service: Service, reviewed: Reviewed, number: int, words: str | None, reply: Reply
) -> None:
    own, decision = reviewed.own_decision(number)
    move = exercise.move_called(words, decision.choice.options) if words else None
    record, colour = own.record_before(decision), own.placing.colour
    position = Position(decision.game, record, colour, reviewed.table.computers, move)
    await service.private_games.open(reply.person, position, reply.say.language, sender.answer(reply))
