from collections import Counter
from random import Random

import pytest

from engine.actions import Bid, Pass
from engine.goal import rounds_left
from engine.legal import waiting_for, ways_to_play_on
from engine.puzzles import MARGIN, is_solved, packed, puzzles
from engine.record import encode_event, replay
from engine.review import weigh
from training import puzzles as mining
from training.rollouts import Verdict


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
    # A building is the quickest kind to confirm.
    start = mining.Progress(2, 0, (next(puzzle for puzzle in puzzles().values() if puzzle.kind == "land"),))
    assert mining.with_another(start) == mining.with_another(start)


def test_a_lead_that_experts_do_not_confirm_makes_no_puzzle(monkeypatch):
    # The last round is the quickest to play out.
    puzzle = next(each for each in puzzles().values() if rounds_left(each.position()[0]) == 1)
    game, _ = puzzle.position()
    right = mining.Question(game, puzzle.player, puzzle.best, weigh(game, puzzle.best).other.move)
    monkeypatch.setattr(mining, "verdict_without_model", lambda *_: Verdict(10, 5, 5))
    assert not mining.is_confirmed(right._replace(other=right.better), "lucky", 0.1)
    assert mining.is_confirmed(right, "lucky", 0.1)


def test_a_run_that_is_stopped_and_carried_on_gives_the_same_set(tmp_path, monkeypatch, capsys):
    shipped, games = list(puzzles().values()), []

    def quickly(seed, *_):
        games.append(seed)
        if len(games) == 5:
            raise KeyboardInterrupt
        return Random(seed).choice([None, Random(seed).choice(shipped)])

    def mine(name, *options):
        mining.main(["--puzzles", "8", "--output", str(tmp_path / name), *options])

    monkeypatch.setattr(mining, "puzzle_from", quickly)
    monkeypatch.setattr(mining.gc, "set_threshold", lambda _: None)
    with pytest.raises(KeyboardInterrupt):
        mine("broken")
    with pytest.raises(SystemExit):
        mine("broken", "--seed", "2")
    assert "is a run of --seed 1" in capsys.readouterr().err
    mine("broken")
    mine("whole")
    assert (tmp_path / "broken").read_bytes() == (tmp_path / "whole").read_bytes()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["broken", "whole"]
