from msgspec.structs import replace

from engine.actions import Resign, Roll, Stop
from engine.events import Paid
from engine.game import Ending, Hotel
from engine.legal import legal_actions
from engine.refusals import Why
from tests.positions import BLUE, GREEN, RED, YELLOW, events_of, play, position, roll, seat, why_not


def test_a_player_may_resign_out_of_turn_and_the_bank_takes_everything():
    game = position(red=seat(), blue=seat(taj=(2, 26)), green=seat())
    assert events_of(game, Resign(BLUE), kind=Paid) == [Paid(BLUE, None, 12_000, "resignation", None)]
    game = play(game, Resign(BLUE))
    assert (game.hotel("taj"), game.turn.player) == (Hotel("taj"), RED)
    assert why_not(game, Resign(BLUE)) == Why.NOT_IN_GAME
    assert roll(game, 2).turn.player == GREEN


def test_resigning_in_your_turn_passes_it_on_even_after_a_six():
    game = roll(position(red=seat(4), blue=seat(), green=seat()), 6)
    assert play(game, Resign(RED)).turn.player == BLUE


def test_claims_by_and_against_a_resigner_fall_away():
    game = roll(position(red=seat(8), blue=seat(grand=(1, 9)), green=seat(), yellow=seat()), 1)
    assert [claim.player for claim in play(game, Resign(BLUE)).claims] == [RED]
    assert play(game, Resign(RED)).claims == ()


def test_the_last_player_wins_and_the_others_rank_by_how_long_they_lasted():
    game = position(red=seat(), blue=seat(), green=seat())
    game = play(play(game, Resign(GREEN)), Resign(RED))
    assert game.ending == Ending((BLUE, RED, GREEN), early=False)
    assert legal_actions(game, BLUE) == []
    assert why_not(game, Roll(BLUE)) == why_not(game, Stop()) == Why.GAME_OVER


def test_net_worth_is_cash_plus_the_deed_price_of_everything():
    game = position(red=seat(cash=50, taj=(4, 26, 25), royal=0), blue=seat())
    assert game.net_worth(RED) == 50 + (1_500 + 2_400 + 1_000 + 500 + 1_000 + 2 * 100) + 2_500


def test_an_early_end_ranks_by_net_worth_ahead_of_those_already_out():
    game = position(red=seat(cash=3_000), blue=seat(cash=0, president=0), green=seat(cash=50_000))
    assert play(play(game, Resign(GREEN)), Stop()).ending == Ending((BLUE, RED, GREEN), early=True)


def test_equal_worth_goes_to_more_cash():
    game = position(red=seat(cash=3_500), blue=seat(cash=0, president=0))
    assert play(game, Stop()).ending.ranking == (RED, BLUE)


def test_equal_worth_and_cash_go_to_whoever_first_played_later():
    game = replace(position(red=seat(), blue=seat(), green=seat(), yellow=seat()), first=GREEN)
    assert play(game, Stop()).ending.ranking == (BLUE, RED, YELLOW, GREEN)
