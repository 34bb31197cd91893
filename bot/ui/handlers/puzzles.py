"""`/hotels puzzle`, and its buttons."""

import asyncio

from bot.service import exercises
from bot.service.private_games import Position
from bot.service.service import Service
from bot.store.puzzles import Tally
from bot.table.places import DirectMessage
from bot.ui.handlers import starting
from bot.ui.reply import Reply
from bot.ui.sending import sender
from bot.views import controls
from bot.views.message import Message
from bot.views.pages import puzzle as pages
from bot.views.pages.exercise import move_called
from bot.views.pages.retry import names_for
from data.catalogue import catalogue, language_for


async def next_page(service: Service, reply: Reply) -> Message:
    posed, rating = await service.puzzles.next_for(reply.person.id)
    return pages.puzzle_page(posed, reply.person, rating, _has_channel(reply), reply.say)


async def answer(service: Service, control: controls.AboutAPuzzle, reply: Reply) -> None:
    match control:
        case controls.OnPuzzle.NEXT_PUZZLE:
            await reply.update(await next_page(service, reply))
        case controls.OnPuzzle.NEXT_MISTAKE:
            await _set_a_mistake(service, reply)
        case controls.AnswerPuzzle() | controls.AnswerInChannel():
            await _solve(service, control, reply)
        case controls.AskTheChannel(puzzle_id):
            await starting.require_right_to_post(service, reply)
            await reply.post(pages.channel_page(await service.puzzles.posed(puzzle_id), Tally(), reply.say))
        case controls.PlayOnPuzzle(puzzle_id):
            puzzle = (await service.puzzles.posed(puzzle_id)).puzzle
            position = Position(*await asyncio.to_thread(puzzle.position), puzzle.player, move=puzzle.best)
            await service.private_games.open(reply.person, position, reply.say.language, sender.answer(reply))


async def _solve(
    service: Service, control: controls.AnswerPuzzle | controls.AnswerInChannel, reply: Reply
) -> None:
    posed, person = await service.puzzles.posed(control.puzzle), reply.person
    solution, score = await service.puzzles.answer(
        person.id, posed, move_called(control.move, posed.exercise.options)
    )
    page = pages.puzzle_solution(control.puzzle, solution, score, person, _has_channel(reply), reply.say)
    if isinstance(control, controls.AnswerPuzzle) or not (message_id := reply.clicked_id):
        await reply.update(page)
        return
    # Or a lower count could be the last to arrive.
    async with service.lock(message_id):
        if tally := await service.puzzles.count(
            reply.chat.guild_id, message_id, person.id, solution.is_solved
        ):
            await reply.update(pages.channel_page(posed, tally, catalogue(language_for(control.language))))
    await reply.privately(page)


async def _set_a_mistake(service: Service, reply: Reply) -> None:
    reviewed, number = await service.reviews.next_mistake(reply.person.id)
    table, (own, decision) = reviewed.table, reviewed.own_decision(number)
    names = names_for(table, own, reply.say)
    await reply.update(
        pages.mistake_page(table.id, number, exercises.of_decision(decision), names, reply.say)
    )


def _has_channel(reply: Reply) -> bool:
    return not isinstance(reply.chat, DirectMessage)
