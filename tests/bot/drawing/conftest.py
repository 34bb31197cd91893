from bot.host.process import quickest_loop


def pytest_asyncio_loop_factories():
    """Subprocesses differ between event loops, so these tests use the one that `hotels run` does."""
    return {"hosted": quickest_loop}
