"""Running out of time, and being away."""

from datetime import timedelta

import pytest

from bot.table import commands, facts
from bot.table.seats import Who
from bot.table.timers import Pace
from engine.actions import EndTurn, Pass, Roll
from engine.events import Acted, Moved
from tests.bot.table.sitting import Sitting, at_auction, on_a_buying_space
from tests.positions import BLUE, RED, YELLOW, position, seat
from tests.tables import ANN, BEN


def with_ann_away():
    """She has timed out on her roll and on the land that it offered."""
    sitting = Sitting().begin(position(red=seat(2), yellow=seat()))
    sitting.dice.next.append(1)
    sitting.wait(minutes=2)
    return sitting


@pytest.mark.parametrize(("pace", "seconds"), [(Pace.LIVE, 60), (Pace.RELAXED, 600), (Pace.POST, 86_400)])
def test_a_decision_is_made_for_whoever_lets_its_time_run_out(pace, seconds):
    sitting = on_a_buying_space(pace)
    sitting.wait(seconds=seconds - 1)
    assert not sitting.told(facts.TimedOut)
    sitting.wait(seconds=1)
    assert sitting.told(facts.TimedOut) == [facts.TimedOut(Who(ANN, RED))]
    assert (sitting.table.game.turn.player, sitting.table.game.cash(RED)) == (YELLOW, 12_000)


def test_by_post_one_reminder_comes_four_hours_before():
    sitting = on_a_buying_space(Pace.POST)
    sitting.wait(hours=19, minutes=59)
    assert not sitting.told(facts.Reminded)
    sitting.wait(hours=4)
    assert len(sitting.told(facts.Reminded)) == 1


def test_two_time_outs_in_a_row_make_a_player_away_until_they_come_back():
    sitting = with_ann_away()
    assert sitting.table.away == [RED]
    assert sitting.refusal(BEN, commands.ComeBack()).why == "not-away"
    sitting.ask(ANN, commands.ComeBack())
    assert (sitting.table.away, len(sitting.told(facts.CameBack))) == ([], 1)


def test_a_move_of_ones_own_clears_a_time_out():
    sitting = Sitting().begin(position(red=seat(2), yellow=seat()))
    sitting.dice.next.append(1)
    sitting.wait(minutes=1)
    assert sitting.table.phase.attendance_of(RED).timeouts == 1
    sitting.move(EndTurn(RED))
    assert sitting.table.phase.attendance_of(RED).timeouts == 0


def test_nobody_waits_a_whole_decision_for_someone_who_is_away():
    sitting = with_ann_away()
    sitting.move(Roll(YELLOW), 2)
    sitting.wait(seconds=2)
    assert sitting.told(Moved)[-1].player is RED


def test_silence_at_a_live_auction_is_a_pass_and_no_sign_of_leaving():
    sitting = at_auction()
    sitting.wait(minutes=1)
    assert {Acted(Pass(YELLOW)), Acted(Pass(BLUE))} <= set(sitting.told(Acted))
    assert [sitting.table.phase.attendance_of(colour).timeouts for colour in (YELLOW, BLUE)] == [0, 0]


def test_a_game_does_not_play_on_to_an_empty_room():
    sitting = Sitting().begin()
    sitting.wait(hours=1)
    game = sitting.table.game
    sitting.wait(days=1)
    assert (sitting.table.away, sitting.table.game) == ([RED, YELLOW], game)


def test_no_time_runs_out_while_the_position_is_not_shown():
    sitting = on_a_buying_space()
    sitting.now += timedelta(minutes=5)
    sitting.run(commands.Tick(is_on_screen=False))
    assert not sitting.told(facts.TimedOut)
