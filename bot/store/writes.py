"""Knowing whether work of several steps has changed the database by the time that one of them fails."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from bot.store.database import StoreError, StoreUnsure

# It is an object that can be changed, so that a write in a task which the work starts counts too.
_has_written: ContextVar[asyncio.Event | None] = ContextVar("has_written", default=None)


@contextmanager
def unsure_once_written() -> Iterator[None]:
    """In here, a failure that follows a write is a `StoreUnsure`."""
    has_written = asyncio.Event()
    token = _has_written.set(has_written)
    try:
        yield
    except StoreError as error:
        if has_written.is_set():
            raise StoreUnsure(f"an earlier step is stored, and then: {error}") from error
        raise
    finally:
        _has_written.reset(token)


def note_a_write() -> None:
    if has_written := _has_written.get():
        has_written.set()


def is_a_write(sql: str) -> bool:
    return not sql.startswith(("SELECT", "PRAGMA"))
