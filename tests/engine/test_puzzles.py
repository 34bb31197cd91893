from collections import Counter
from random import Random

from engine.actions import Bid, Pass
from engine.legal import waiting_for, ways_to_play_on
from engine.puzzles import MARGIN, is_solved, packed, puzzles
from engine.record import encode_event, replay
from engine.review import weigh
from training.puzzles import mine


def test_a_puzzle_has_one_best_move_and_a_reason():
    for puzzle in Random(0).sample(list(puzzles().values()), 20):
        game, record = puzzle.position()
        assert list(replay(map(encode_event, record)))[-1] == game
        assert packed(game, record) == puzzle.history
        assert puzzle.player in waiting_for(game) and not game.claims
        comparison = weigh(game, puzzle.best)
        assert comparison.better.move == puzzle.best
        assert comparison.gap >= MARGIN and comparison.reason
        assert is_solved(comparison, puzzle.best)
        wrong = comparison.other.move
        assert wrong in ways_to_play_on(game, puzzle.player)
        assert not is_solved(weigh(game, wrong), wrong)


def test_a_bid_a_little_above_the_best_will_do_and_a_pass_will_not():
    puzzle = next(puzzle for puzzle in puzzles().values() if isinstance(puzzle.best, Bid))
    game, _ = puzzle.position()
    higher, passing = Bid(puzzle.player, puzzle.best.amount + 50), Pass(puzzle.player)
    assert is_solved(weigh(game, higher), higher)
    assert not is_solved(weigh(game, passing), passing)


def test_no_kind_is_under_a_tenth_and_normal_fails_a_third():
    shipped = puzzles().values()
    kinds = Counter(puzzle.kind for puzzle in shipped)
    assert kinds.keys() == {"land", "building", "entrance", "sale", "bid"}
    assert 10 * min(kinds.values()) >= len(shipped)
    assert 3 * sum(puzzle.fools_normal for puzzle in shipped) >= len(shipped)


def test_a_seed_mines_the_same_puzzle_again():
    assert next(mine(2, ())) == next(mine(2, ()))
