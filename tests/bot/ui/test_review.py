"""The Review button under a finale."""

import threading

import pytest

import engine
from bot.service import reviews
from bot.service.review_process import ReviewProcess
from bot.table import facts
from bot.table.authorship import while_seated, whole_game
from bot.table.facts import Change
from bot.table.result import Placing
from bot.table.seats import Person, Who
from engine.actions import EndTurn, Roll
from engine.events import Acted
from engine.record import encode_event
from tests.bot.ui.steps import forget_a_salary
from tests.club import alt_text, buttons, private, text
from tests.positions import BLUE, RED, position, seat
from tests.released_databases import Released

WALK = "Walk through the game"
ANN = Who(Person(1, "Ann"), RED)
RED_ACTS, BLUE_ACTS = Acted(EndTurn(RED)), Acted(EndTurn(BLUE))


@pytest.fixture(autouse=True)
def made(monkeypatch):
    """The thread of each review that is worked out."""
    threads, work_out = [], ReviewProcess.walk_and_wait

    def watched(*arguments):
        threads.append(threading.current_thread())
        return work_out(*arguments)

    monkeypatch.setattr(ReviewProcess, "walk_and_wait", watched)
    return threads


def answer(result):
    private(result)
    return result.followups[-1] if result.followups else result.response


async def test_a_player_turns_from_the_chart_to_a_choice_and_back_on_one_review(club, made):
    table_id = await forget_a_salary(club)
    await club.leave(club.ben)
    panel = answer(await club.press(club.ann, "Review"))
    assert "Your luck and your play" in text(panel) and "**Ben** · luck" in text(panel)
    assert "chance of winning" in alt_text(panel)
    _, label = buttons(panel)
    page, told = (await club.ann.click(panel, label=label)).response, []
    assert "hoice 1 of" in text(page) and "Chart" in buttons(page)
    while told.append(text(page)) or "Next" in buttons(page):
        page = (await club.ann.click(page, label="Next")).response
    assert any("You did not claim your salary." in words for words in told)
    while "Back" in buttons(page):
        page = (await club.ann.click(page, label="Back")).response
    assert "Your luck" in text((await club.ann.click(page, label="Chart")).response)

    spectators = answer(await club.press(club.dev, "Review"))
    assert "**Ann** · luck" in text(spectators) and "Your" not in text(spectators)
    assert list(buttons(spectators)) == [WALK]
    [thread] = made
    assert thread is not threading.current_thread()

    own = (await club.bot.service.reviews.of(table_id, club.ann.id)).own
    for decision in own.decisions.values():
        assert list(engine.replay(map(encode_event, own.record_before(decision))))[-1] == decision.game


@pytest.mark.parametrize(("much_in_all", "verdict"), [(1, "no real mistake"), (1e-9, "small ones added up")])
async def test_it_says_so_when_there_was_no_real_mistake(club, monkeypatch, much_in_all, verdict):
    monkeypatch.setattr("bot.views.pages.review.MISTAKE", 1)
    monkeypatch.setattr("engine.review.comparison.LIKELY", 1)
    monkeypatch.setattr("engine.review.comparison.CLEAR", 1)
    monkeypatch.setattr("bot.views.pages.mistakes.MISTAKE", much_in_all)
    await forget_a_salary(club)
    await club.leave(club.ben)
    panel = answer(await club.press(club.ann, "Review"))
    assert verdict in text(panel)
    page = (await club.ann.click(panel, label=list(buttons(panel))[-1])).response
    assert "a close call" in text(page) and "Costly" not in text(page)


async def test_choices_stay_with_whoever_held_the_seat(club, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_KEPT", 2)
    await club.restart()
    await forget_a_salary(club)
    await club.offer_seat(club.ann, club.dev)
    [accept] = [label for label, words in buttons(club.live).items() if ":take_seat" in words]
    await club.press(club.dev, accept)
    await club.leave(club.ben)
    anns, devs = [answer(await club.press(member, "Review")) for member in (club.ann, club.dev)]
    assert "until you handed your seat on" in text(anns) and len(buttons(anns)) == 2
    assert "no choice to make" in text(devs) and list(buttons(devs)) == [WALK]
    assert len(club.bot.service.reviews._kept) == 2


async def test_a_game_that_ended_before_its_first_roll_has_a_chart(club, speak):
    await club.begin("red", "blue")
    await club.leave(club.ben)
    speak(club.ann, "zh-TW")
    assert "獲勝機會" in alt_text(answer(await club.press(club.ann, "Review")))


async def test_a_record_that_is_not_whole_is_refused_and_so_is_a_crowd(club, monkeypatch):
    await club.set_up(position(red=seat(10), blue=seat()))
    await club.press(club.ann, "Roll", 3)
    for member in club.members:
        if await club.table():
            await club.leave(member)
    with monkeypatch.context() as patch:
        patch.setattr(reviews, "MOST_WAITING", 0)
        assert "try again in a minute" in private(await club.press(club.ann, "Review"))
    assert "record is not whole" in private(await club.press(club.ann, "Review"))


async def test_every_game_that_a_release_finished_can_be_reviewed(club):
    await Released(club, "schema-2-phases").start(None)
    history = (await club.slash(club.ann, "history")).response
    [select] = [
        part
        for row in history.message.components
        for part in getattr(row, "children", ())
        if hasattr(part, "options")
    ]
    for option in select.options:
        finale = answer(await club.ann.select(history, [option.value], custom_id=select.custom_id))
        panel = answer(await club.ann.click(finale, label="Review"))
        assert "· luck" in text(panel) and "chance of winning" in alt_text(panel)
    assert len(select.options) > 1


@pytest.mark.parametrize(
    ("past", "not_chosen"),
    [
        ([[facts.MadeFor(), RED_ACTS, BLUE_ACTS], [RED_ACTS]], {0}),
        # An undo deleted the action that the note was about.
        ([[facts.MadeFor()], [RED_ACTS]], set()),
        ([[facts.TimedOut(ANN), RED_ACTS, BLUE_ACTS], [RED_ACTS]], {0}),
        ([[facts.WentAway(ANN), RED_ACTS], [BLUE_ACTS], [RED_ACTS], [facts.CameBack(ANN), RED_ACTS]], {0, 2}),
        ([[facts.WentAway(ANN), RED_ACTS], [facts.HandedOver(ANN, ANN)], [RED_ACTS]], {0}),
    ],
)
def test_a_move_made_for_someone_is_not_their_choice(past, not_chosen):
    assert whole_game([Change(*change) for change in enumerate(past)]).not_chosen == not_chosen


def test_a_holder_answers_only_for_the_versions_at_which_they_held_the_seat():
    changes = [Change(version, [RED_ACTS, BLUE_ACTS]) for version in range(3)]
    events, not_chosen = while_seated(changes, Placing(ANN.occupant, RED, 0, since=1, until=2))
    assert (len(events), not_chosen) == (4, {0})


def test_someone_whose_dice_are_rolled_for_them_is_not_away():
    assert whole_game([Change(1, [facts.MadeFor(), Acted(Roll(RED))])]).not_chosen == frozenset()
