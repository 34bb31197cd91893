"""A puzzle or one of a person's own mistakes: the question, for them or for a channel, and the solution."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.service.exercises import Exercise, Solution
from bot.service.puzzles import Posed
from bot.store.puzzles import Score, Tally
from bot.table.rules.lobby import COMPUTER
from bot.table.seats import Person, Seat
from bot.views import controls
from bot.views.ids import NO_TABLE
from bot.views.message import Button, Message, Row, Style, button, worded
from bot.views.names import Names
from bot.views.pages import exercise as parts
from bot.views.pages.mistakes import comparison_lines, points, way_label
from data.catalogue import Catalogue
from engine.actions import Build, EndTurn, Pass
from engine.dice import Face, ScriptedDice
from engine.events import Event
from engine.play import apply

MOST_CHANCES_LISTED = 6


def names_in(exercise: Exercise, solver: Person, say: Catalogue) -> Names:
    return Names([Seat(c, solver if c == exercise.player else COMPUTER) for c in exercise.game.seats], say)


def puzzle_page(posed: Posed, solver: Person, rating: int, has_channel: bool, say: Catalogue) -> Message:
    puzzle, exercise = posed
    control = partial(controls.AnswerPuzzle, puzzle.id)
    rows = parts.answer_rows(NO_TABLE, exercise.game, exercise.options, control, say)
    rows.insert(0, _other_ways(puzzle.id, has_channel, say))
    rated = say("puzzle-rating", rating=rating, difficulty=puzzle.rating)
    return _question(exercise, names_in(exercise, solver, say), say("puzzle-title"), rated, rows, say)


def channel_page(posed: Posed, tally: Tally, say: Catalogue) -> Message:
    """It tells how many were right, and never what anyone chose."""
    puzzle, exercise = posed
    control = partial(controls.AnswerInChannel, puzzle.id, say.language)
    rows = parts.answer_rows(NO_TABLE, exercise.game, exercise.options, control, say)
    names = names_in(exercise, Person(0, say.colour(exercise.player)), say)
    counted = say("puzzle-tally", answered=tally.answered, solved=tally.solved)
    return _question(exercise, names, say("puzzle-for-all"), counted, rows, say)


def mistake_page(table_id: int, number: int, exercise: Exercise, names: Names, say: Catalogue) -> Message:
    control = partial(controls.AnswerMistake, number)
    rows = parts.answer_rows(table_id, exercise.game, exercise.options, control, say)
    origin = say("puzzle-from-your-game", turn=max(1, exercise.game.turns_played))
    return _question(exercise, names, say("puzzle-mistake-title"), origin, rows, say)


def puzzle_solution(
    puzzle_id: int, solution: Solution, score: Score, solver: Person, has_channel: bool, say: Catalogue
) -> Message:
    if score.change is None:
        rated = say("puzzle-not-rated", rating=score.rating)
    else:
        key = "puzzle-rating-rose" if solution.is_solved else "puzzle-rating-fell"
        rated = say(key, rating=score.rating, change=abs(score.change))
    onwards = Row(
        button(say("do-next-puzzle"), NO_TABLE, controls.OnPuzzle.NEXT_PUZZLE, Style.PRIMARY),
        button(say("do-play-on"), NO_TABLE, controls.PlayOnPuzzle(puzzle_id)),
    )
    rows = _other_ways(puzzle_id, has_channel, say), onwards
    return _solution(solution, names_in(solution.exercise, solver, say), rated, rows, say)


def mistake_solution(
    table_id: int, number: int, solution: Solution, made: str, names: Names, say: Catalogue
) -> Message:
    """`made` names what they chose in the game."""
    best = parts.words_of(solution.exercise.best)
    row = Row(
        button(say("do-next-mistake"), NO_TABLE, controls.OnPuzzle.NEXT_MISTAKE, Style.PRIMARY),
        button(say("do-play-on"), table_id, controls.PlayOnWith(number, best)),
        button(say("do-puzzles"), NO_TABLE, controls.OnPuzzle.NEXT_PUZZLE),
    )
    return _solution(solution, names, say("puzzle-in-the-game", move=made), [row], say)


def _other_ways(puzzle_id: int, has_channel: bool, say: Catalogue) -> Row:
    buttons: list[Button] = [button(say("do-my-mistakes"), NO_TABLE, controls.OnPuzzle.NEXT_MISTAKE)]
    if has_channel:
        buttons.append(button(say("do-ask-the-channel"), NO_TABLE, controls.AskTheChannel(puzzle_id)))
    return Row(*buttons)


def _question(
    exercise: Exercise, names: Names, title: str, small_print: str, rows: Sequence[Row], say: Catalogue
) -> Message:
    game, player, options = exercise
    lines = title, *parts.question(game, player, options, names, say), f"-# {small_print}"
    return worded("\n".join(lines), *rows)._replace(pictures=[parts.board(game, names.plain, say)])


def _solution(
    solution: Solution, names: Names, small_print: str, rows: Sequence[Row], say: Catalogue
) -> Message:
    exercise, answer = solution.exercise, solution.answer
    game, best = exercise.game, exercise.best
    verdict = "best" if answer == best else "good" if solution.is_solved else "missed"
    lines = [
        say(f"puzzle-{verdict}"),
        *_chances(solution, say),
        "",
        *comparison_lines(game, solution.comparison, say),
        f"-# {small_print}",
    ]
    news: list[Event] = []
    if best and not isinstance(best, EndTurn | Pass):
        game, news = apply(game, best, ScriptedDice([Face.APPROVED]))
        lines.insert(0, f"-# {say('puzzle-board-approved' if isinstance(best, Build) else 'puzzle-board')}")
    return worded("\n".join(lines), *rows)._replace(pictures=[parts.board(game, names.plain, say, news)])


def _chances(solution: Solution, say: Catalogue) -> Iterator[str]:
    game, _, options = solution.exercise
    listed = [m for place, m in enumerate(options) if place < MOST_CHANCES_LISTED or m == solution.answer]
    yield say("walk-chances")
    for move in listed:
        key = "puzzle-your-option" if move == solution.answer else "puzzle-option"
        yield say(key, move=way_label(game, move, say), chance=points(options[move]))
    if worse := [chance for move, chance in options.items() if move not in listed]:
        yield say("puzzle-other-options", count=len(worse), chance=points(max(worse)))
