"""The expert as an opponent."""

import threading

from engine.actions import BuyEntrance
from engine.players import STRATEGIES
from tests.positions import GREEN, position, seat


async def test_the_expert_takes_a_seat_and_never_thinks_on_the_loop(club, monkeypatch):
    threads, offered, choose = [], [], STRATEGIES["expert"]

    def watched(game, moves, generator):
        threads.append(threading.current_thread())
        offered.extend(moves)
        return choose(game, moves, generator)

    monkeypatch.setitem(STRATEGIES, "expert", watched)
    game = position(red=seat(), green=seat(24, boomerang=(2, 3)))
    await club.set_up(game, computers=1, choices=["Green Bot · expert"])
    assert (await club.table()).computers == {GREEN: "expert"}
    # Its rent is claimed inside Ann's own click.
    await club.press(club.ann, "Roll", 3)
    assert threads
    await club.press(club.ann, "Roll for nights", 1)
    await club.press(club.ann, "End turn", 3)
    await club.env.advance_time(5)
    assert any(isinstance(move, BuyEntrance) for move in offered)
    assert threading.current_thread() not in threads
