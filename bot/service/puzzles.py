"""Setting each person's next puzzle, and scoring their answers."""

import asyncio
from typing import NamedTuple

from bot.league.puzzle_rating import FIRST_RATING, next_puzzle
from bot.service import exercises
from bot.service.exercises import Exercise, Solution
from bot.store.puzzles import PuzzleAnswers, Score
from bot.table.refusal import Refused
from engine.actions import Move
from engine.puzzles import Puzzle, puzzles


class Posed(NamedTuple):
    puzzle: Puzzle
    exercise: Exercise


class Puzzles:
    def __init__(self, answers: PuzzleAnswers) -> None:
        self._answers = answers
        self.count, self.rating = answers.count, answers.rating

    async def next_for(self, user_id: int) -> tuple[Posed, int]:
        """With their rating."""
        difficulties = {puzzle_id: puzzle.rating for puzzle_id, puzzle in puzzles().items()}
        seen, rating = await self._answers.seen(user_id), await self.rating(user_id) or FIRST_RATING
        if not (unseen := {key: difficulty for key, difficulty in difficulties.items() if key not in seen}):
            await self._answers.start_again(user_id)
        return await self.posed(next_puzzle(user_id, rating, unseen or difficulties)), rating

    async def posed(self, puzzle_id: int) -> Posed:
        if not (puzzle := puzzles().get(puzzle_id)):
            raise Refused("puzzle-gone")
        return Posed(puzzle, await asyncio.to_thread(exercises.of_puzzle, puzzle))

    async def answer(self, user_id: int, posed: Posed, move: Move | None) -> tuple[Solution, Score]:
        puzzle, solution = posed.puzzle, await asyncio.to_thread(exercises.solve, posed.exercise, move)
        return solution, await self._answers.score(user_id, puzzle.id, puzzle.rating, solution.is_solved)
