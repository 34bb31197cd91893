from types import SimpleNamespace

import pytest

from bot.service import review_process
from bot.service.review_process import ReviewProcess
from bot.service.worker_process import WorkerProcess


@pytest.mark.parametrize(("games_cpu", "rest"), [(0, 0), (0.25, 1.25), (10, 3)])
def test_the_next_review_waits_longer_the_busier_the_games_were(monkeypatch, games_cpu, rest):
    used, slept = [0], []
    time = SimpleNamespace(monotonic=lambda: 100, process_time=lambda: sum(used), sleep=slept.append)
    monkeypatch.setattr(review_process, "time", time)
    monkeypatch.setattr(WorkerProcess, "call", lambda *_: used.append(games_cpu))
    process = ReviewProcess()
    for _ in range(2):
        process.walk_and_wait(([], ()))
    assert slept == [0, rest]
