"""A tournament's table, and the limits that end it."""

from bot.table import commands, facts
from bot.table.deadlines import after_downtime, limit_of
from bot.table.rules.lobby import paces_on_offer
from bot.table.timers import HOUR, MINUTE, Pace
from tests.bot.table.sitting import Sitting, first_round
from tests.tables import ANN, BEN, CAT, NOON


def test_a_pause_has_a_limit_with_one_warning_before_it():
    sitting = Sitting(tournament=first_round(hours=2)).begin()
    sitting.ask(ANN, commands.Pause())
    assert limit_of(sitting.table)[:2] == (NOON + 5 * MINUTE, "stands-still")
    sitting.wait(seconds=299)
    assert len(sitting.told(facts.TimeRunningOut)) == 1
    assert not sitting.table.is_closed
    sitting.wait(seconds=1)
    assert sitting.table.is_closed


def test_resuming_lifts_that_limit():
    sitting = Sitting(tournament=first_round(hours=2)).begin()
    sitting.ask(ANN, commands.Pause())
    sitting.wait(minutes=4)
    sitting.ask(BEN, commands.Resume())
    assert limit_of(sitting.table)[:2] == (NOON + 2 * HOUR, "round-ends")


def test_a_table_that_empties_by_time_outs_still_gets_its_warning():
    sitting = Sitting(4, tournament=first_round(hours=2)).begin()
    while sitting.table.is_running:
        sitting.wait(seconds=1)
    assert limit_of(sitting.table).at == sitting.now + 5 * MINUTE


def test_the_round_ends_it_after_one_warning():
    sitting = Sitting(pace=Pace.POST, tournament=first_round(Pace.POST, days=3, hours=1)).begin()
    sitting.wait(minutes=59)
    assert not sitting.told(facts.TimeRunningOut)
    sitting.wait(days=3)
    assert len(sitting.told(facts.TimeRunningOut)) == 1
    assert not sitting.table.is_closed
    sitting.wait(minutes=1)
    assert sitting.told(facts.TimeCalled)


def test_the_time_that_the_bot_was_down_moves_the_limit():
    sitting = Sitting(tournament=first_round(hours=2)).begin()
    assert limit_of(after_downtime(sitting.table, NOON + HOUR, HOUR, NOON + HOUR)).at == NOON + 3 * HOUR


def test_only_paces_that_fit_the_round_are_offered():
    live = Sitting(tournament=first_round(hours=2)).begin()
    assert paces_on_offer(live.table) == []
    assert live.refusal(ANN, commands.ProposePace(Pace.POST)).why == "pace-too-slow"
    by_post = Sitting(pace=Pace.POST, tournament=first_round(Pace.POST, days=28)).begin()
    assert paces_on_offer(by_post.table) == [Pace.LIVE, Pace.RELAXED]


def test_no_other_game_takes_its_thread():
    sitting = Sitting(tournament=first_round(Pace.POST, days=28)).begin()
    sitting.ask(ANN, commands.Pause())
    sitting.wait(hours=1)
    assert sitting.refusal(CAT, commands.TakeChannel()).why == "channel-in-use"


def test_a_game_goes_on_with_no_limit_once_its_tournament_is_called_off():
    sitting = Sitting(tournament=first_round(hours=2)).begin()
    sitting.ask(ANN, commands.Pause())
    sitting.run(commands.SetTournament(None))
    sitting.wait(hours=3)
    assert not sitting.table.is_closed
