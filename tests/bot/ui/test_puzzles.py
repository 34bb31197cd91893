"""`/hotels puzzle`."""

import re

import discord
import pytest

from bot.league.puzzle_rating import FIRST_RATING, next_puzzle, rating_change
from bot.service import exercises
from bot.service.puzzles import Posed
from bot.store.puzzles import Score, Tally
from bot.table.seats import Person
from bot.views.message import text_of
from bot.views.pages import puzzle as pages
from bot.views.pages.exercise import words_of
from data.catalogue import catalogue, languages
from engine.actions import Bid
from engine.events import Acted
from engine.puzzles import puzzles
from engine.record import replay
from tests.bot.ui.steps import forget_a_salary, reply_to, store_a_finished_game
from tests.club import all_buttons, alt_text, parts, private, text

ONE_OF_EACH_KIND = list({puzzle.kind: puzzle for puzzle in puzzles().values()}.values())


@pytest.fixture
def ship(monkeypatch):
    def only(*few):
        monkeypatch.setattr("bot.service.puzzles.puzzles", lambda: {puzzle.id: puzzle for puzzle in few})

    return only


def answers_in(page):
    """The id of each answer's button or select, with the value of its option, by the move's words."""
    found = [(button.custom_id, None) for button in parts(page, discord.Button)]
    found += [(menu.custom_id, o.value) for menu in parts(page, discord.SelectMenu) for o in menu.options]
    return {(v or c).split(":")[-1]: (c, v) for c, v in found if "answer_" in (v or c)}


def puzzle_in(page):
    custom_id, value = next(iter(answers_in(page).values()))
    return puzzles()[int(re.search(r"answer_\w+:(\d+)", value or custom_id)[1])]


async def answer(member, page, move):
    custom_id, value = answers_in(page)[words_of(move)]
    return await (
        member.select(page, [value], custom_id=custom_id)
        if value
        else member.click(page, custom_id=custom_id)
    )


def worst(puzzle):
    return list(exercises.of_puzzle(puzzle).options)[-1]


async def ask(club, member):
    return reply_to(await club.slash(member, "puzzle"))


@pytest.mark.parametrize("puzzle", ONE_OF_EACH_KIND, ids=lambda puzzle: puzzle.kind)
async def test_the_best_move_solves_it_and_the_game_is_played_on(club, ship, puzzle):
    ship(puzzle)
    page = await ask(club, club.ann)
    assert page.ephemeral and "What is best?" in text(page) and "%" not in text(page)
    offered, options = answers_in(page), exercises.of_puzzle(puzzle).options
    assert offered.keys() == set(map(words_of, options))
    page = (await answer(club.ann, page, puzzle.best)).response
    assert "That is the best move" in text(page) and "rating rises" in text(page) and alt_text(page)
    assert f"**{round(100 * options[puzzle.best])}% " in text(page) and not answers_in(page)

    await club.ann.click(page, label="Play on")
    [table_id] = await club.bot.store.erasure.tables_naming(club.ann.id)
    table, past = await club.bot.store.table(table_id), puzzle.position()[1]
    events = [event for change in await club.bot.store.changes(table_id) for event in change.events]
    assert events[: len(past) + 1] == [*past, Acted(puzzle.best)]
    assert list(replay(await club.record(table_id)))[-1] == table.game and not club.posts


async def test_none_repeats_until_all_are_answered_and_each_is_rated_once(club, ship):
    ship(*ONE_OF_EACH_KIND)
    page, met, rating = await ask(club, club.ann), [], FIRST_RATING
    spare = await ask(club, club.ann)
    for _ in ONE_OF_EACH_KIND:
        met.append(puzzle := puzzle_in(page))
        page = (await answer(club.ann, page, worst(puzzle))).response
        rating += rating_change(rating, puzzle.rating, is_solved=False)
        assert "There was a better move" in text(page) and f"to {rating:,}." in text(page)
        if len(met) == 1:
            assert "answered this one before" in text((await answer(club.ann, spare, puzzle.best)).response)
        page = (await club.ann.click(page, label="Next puzzle")).response
    assert set(met) == set(ONE_OF_EACH_KIND) and puzzle_in(page) in met and rating < FIRST_RATING
    await club.restart()
    assert f"Puzzle rating: **{rating:,}**" in private(await club.slash(club.ann, "stats"))
    assert "Puzzle" not in private(await club.slash(club.ben, "stats", player=club.ann))
    await club.bot.service.forget(club.ann.id)
    assert "Puzzle" not in private(await club.slash(club.ann, "stats"))


def test_the_rating_picks_the_next():
    unseen = {difficulty: difficulty for difficulty in range(800, 2_000, 2)}
    for rating in (900, 1_500):
        assert all(abs(next_puzzle(user_id, rating, unseen) - rating) <= 20 for user_id in range(20))
    assert rating_change(1_200, 1_600, True) > rating_change(1_200, 1_200, True) == 20
    assert rating_change(1_200, 800, False) < rating_change(1_200, 1_200, False) == -20


async def test_the_channel_sees_only_how_many_solved_it(club, speak):
    page = await ask(club, club.ann)
    puzzle = puzzle_in(page)
    await club.ann.click(page, label="Ask the channel")
    [posted] = club.posts
    before = text(posted), alt_text(posted), all_buttons(posted), answers_in(posted)
    assert "Nobody has answered yet." in before[0] and "Ann" not in before[0]

    assert "There was a better move" in private(await answer(club.ben, posted, worst(puzzle)))
    assert "answered this one before" in private(await answer(club.ben, posted, puzzle.best))
    speak(club.cat, "zh-TW")
    assert "最好的一步" in private(await answer(club.cat, posted, puzzle.best))
    [posted] = club.posts
    tallied = before[0].replace("Nobody has answered yet.", "Solved by 1 of 2 so far.")
    assert (text(posted), alt_text(posted), all_buttons(posted), answers_in(posted)) == (tallied, *before[1:])


async def test_a_puzzle_that_has_left_the_set_says_so(club, ship):
    page = await ask(club, club.ann)
    puzzle = puzzle_in(page)
    ship()
    assert "no longer in the set" in private(await answer(club.ann, page, puzzle.best))


async def test_my_mistakes_are_the_costliest_choices_of_reviewed_games(club):
    await forget_a_salary(club)
    table_id, page = await store_a_finished_game(club, "mistakes"), await ask(club, club.ann)
    assert "Press **Review**" in private(await club.ann.click(page, label="My mistakes"))
    await club.late_click(club.ann, f"hotels:{table_id}:review")
    costliest = (await club.bot.service.reviews.of(table_id, club.ann.id)).own.choices
    await club.restart()
    page = (await club.ann.click(page, label="My mistakes")).response
    for choice, move in zip(costliest, (costliest[0].better, costliest[1].made), strict=False):
        assert f"turn {choice.turn} of one of your own games" in text(page) and "%" not in text(page)
        page = (await answer(club.ann, page, move)).response
        assert ("That is the best move" if move == choice.better else "a better move") in text(page)
        assert "In the game you chose" in text(page)
        page = (await club.ann.click(page, label="Next mistake")).response
    assert await club.bot.service.puzzles.rating(club.ann.id) is None
    await club.bot.service.forget(club.ann.id)
    assert "Press **Review**" in private(await club.ann.click(await ask(club, club.ann), label="My mistakes"))


def test_a_sample_of_the_set_has_one_right_answer_and_fits_a_message():
    solver = Person(1, "Ann")
    for puzzle in list(puzzles().values())[::20]:
        exercise = exercises.of_puzzle(puzzle)
        assert exercise.options[puzzle.best] == max(exercise.options.values())
        for move in exercise.options:
            solution = exercises.solve(exercise, move)
            if not (isinstance(move, Bid) and isinstance(puzzle.best, Bid)):
                assert solution.is_solved == (move == puzzle.best)
            for say in map(catalogue, languages()):
                page = pages.puzzle_solution(puzzle.id, solution, Score(1, 1), solver, True, say)
                assert len(text_of(page)) < 2_000
                assert "%" not in text_of(pages.channel_page(Posed(puzzle, exercise), Tally(), say))
