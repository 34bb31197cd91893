"""Walking through a review, and trying a choice again."""

import os
import re
from functools import partial

import pytest

from bot.service import reviews
from bot.service.review_process import ReviewProcess
from bot.service.worker_process import WorkerProcess
from bot.views.message import Row, Select
from bot.views.pages.exercise import words_of
from bot.views.pages.retry import retry_page
from bot.views.pages.walk import turn_page
from data.catalogue import catalogue, languages
from engine.actions import BuyLand
from engine.record import replay
from tests.bot.ui.steps import forget_a_salary, reply_to, store_a_finished_game
from tests.club import alt_text, buttons, options, private, text
from tests.positions import RED


async def walk(club, member):
    panel = reply_to(await club.press(member, "Review"))
    return (await member.click(panel, label="Walk through the game")).response


@pytest.fixture
async def table_id(club):
    table_id = await forget_a_salary(club)
    await club.leave(club.ben)
    return table_id


async def test_anyone_steps_and_jumps_through_the_turns(club, table_id):
    page = await walk(club, club.dev)
    assert "The start" in text(page) and "Back" not in buttons(page)
    opening = alt_text(page)
    page = (await club.dev.click(page, label="Next")).response
    assert "Turn 1 of 5" in text(page) and "**Ann** rolled" in text(page) and alt_text(page) != opening
    chances = [int(chance) for chance in re.findall(r"\*\* (\d+)%", text(page))]
    assert len(chances) == 3 and abs(sum(chances) - 100) <= 1
    assert "End turn" not in options(page)
    page = (await club.dev.click(page, label="Back")).response
    assert alt_text(page) == opening
    page = (await club.choose(club.dev, "Turn 5", message=page)).response
    assert "**Ann** 100% · ▲" in text(page) and "Next" not in buttons(page)
    page = (await club.dev.click(page, custom_id=buttons(page)["Key moment"])).response
    assert "The start" in text(page)
    assert "only from a choice that you made" in private(
        await club.late_click(club.dev, f"hotels:{table_id}:retry:0")
    )


async def test_a_choice_is_tried_again_and_again_and_played_on(club, table_id):
    page = (await club.ann.click(await walk(club, club.ann), label="Next")).response
    page = (await club.choose(club.ann, "End turn", message=page)).response
    assert "buy land" in text(page) and "In the game you chose “End turn”" in text(page)
    _, decision = (await club.bot.service.reviews.of(table_id, club.ann.id)).own_decision(0)
    labels, told = [label for label, words in buttons(page).items() if "retry_with" in words], []
    for label in reversed(labels):
        page = (await club.ann.click(page, label=label)).response
        told.append(int(re.search(rf"“{re.escape(label)}” wins \*\*(\d+)%", text(page))[1]))
        assert ("the best move.**" in text(page)) == (
            buttons(page)[label].endswith(words_of(decision.choice.better))
        )
    assert sorted(told) == sorted(round(100 * chance) for chance in decision.choice.options.values())
    [bought] = [m for m in decision.choice.options if buttons(page)[labels[0]].endswith(words_of(m))]
    assert isinstance(bought, BuyLand)
    await club.ann.click(page, label="Play on")
    [(table, _)] = await club.bot.store.open_tables_of(club.ann.id)
    assert table.game.hotel(bought.hotel).owner == RED
    assert list(replay(await club.record(table.id)))[-1] == table.game
    assert "no longer one of" in private(
        await club.late_click(club.ann, f"hotels:{table_id}:retry_with:0:bid.50")
    )


async def test_a_game_under_way_cannot_be_walked_or_tried(club):
    table_id = await forget_a_salary(club)
    for words in ("walk:1:on", "retry:0", "retry_with:0:end_turn", "play_on_with:0:end_turn"):
        assert "%" not in private(await club.late_click(club.ann, f"hotels:{table_id}:{words}"))
    assert len(await club.bot.store.open_tables_of(club.ann.id)) == 1


async def test_every_turn_and_answer_of_a_whole_game_fits_a_message(club):
    reviewed = await club.bot.service.reviews.of(await store_a_finished_game(club, "walk"), club.ann.id)
    for say in map(catalogue, languages()):
        pages = [turn_page(reviewed, turn, say) for turn in range(len(reviewed.whole.walk.positions))]
        for number, decision in reviewed.own.decisions.items():
            offered = retry_page(reviewed, number, None, say)
            assert sum("retry_with" in words for words in ids_in(offered)) == len(decision.choice.options)
            pages += [retry_page(reviewed, number, words_of(move), say) for move in decision.choice.options]
        for page in pages:
            ids = ids_in(page)
            assert len(set(ids)) == len(ids) and max(map(len, ids)) <= 100
            assert len(page.items[0].content) < 2_000


def ids_in(page):
    parts = [part for row in page.items if isinstance(row, Row) for part in row.children]
    return [
        words
        for part in parts
        for words in ([o.value for o in part.options] if isinstance(part, Select) else [part.custom_id])
    ]


def test_a_background_worker_gives_way_to_the_bot():
    process = WorkerProcess(is_background=True)
    assert process.call(partial(os.nice, 0)) >= 10
    # Niceness counts only within a session, and Ctrl+C reaches a whole group.
    assert process.call(partial(os.getsid, 0)) == os.getsid(0)
    assert process.call(os.getpgrp) != os.getpgrp()
    process.close()


async def test_ones_own_stats_show_the_play_in_reviewed_games(club, table_id):
    assert "choices" not in private(await club.slash(club.dev, "stats"))
    other_id = await store_a_finished_game(club, "walk")
    lost = []
    for each in (table_id, other_id, table_id):
        await club.late_click(club.ann, f"hotels:{each}:review")
        lost.append(-(await club.bot.service.reviews.of(each, club.ann.id)).own.review.play[RED])
    told = private(await club.slash(club.ann, "stats"))
    assert f"last 2 reviewed games, your choices cost on average **{round(50 * sum(lost[:2]))}**" in told
    assert f"{round(100 * lost[0])} → {round(100 * lost[1])}" in told and "What costs you most" in told
    assert "choices" not in private(await club.slash(club.ben, "stats", player=club.ann))


async def test_reading_ones_own_stats_reviews_the_latest_games_once(club, table_id, monkeypatch):
    made, work_out = [], ReviewProcess.walk_and_wait
    monkeypatch.setattr(ReviewProcess, "walk_and_wait", lambda *given: made.append(given) or work_out(*given))
    await club.slash(club.ben, "stats", player=club.ann)
    assert not made
    for _ in range(2):
        told = private(await club.slash(club.ann, "stats"))
        assert "In your one reviewed game" in told and "Reviewing" not in told
    assert len(made) == 1


async def test_a_game_with_no_review_is_tried_once_for_stats(club, table_id, monkeypatch):
    monkeypatch.setattr(ReviewProcess, "walk_and_wait", lambda *_: None)
    assert await club.bot.service.reviews.to_catch_up(club.ann.id) == [table_id]
    told = private(await club.slash(club.ann, "stats"))
    assert "choices" not in told and "Reviewing" not in told
    assert await club.bot.service.reviews.to_catch_up(club.ann.id) == []


async def test_stats_make_no_review_while_others_wait(club, table_id, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_WAITING_TO_CATCH_UP", 0)
    assert "choices" not in private(await club.slash(club.ann, "stats"))
    await club.bot.service.reviews.catch_up(club.ann.id, [table_id])
    assert await club.bot.store.reviewed.missing(club.ann.id, 1) == [table_id]
