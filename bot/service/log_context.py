"""Which table a log line is about."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass
class _Subject:
    table_id: int | None


_subject: ContextVar[_Subject | None] = ContextVar("subject", default=None)


@contextmanager
def about_table(table_id: int) -> Iterator[None]:
    """Whatever is logged within names this table, as does an error that escapes and is logged later."""
    subject = _Subject(table_id)
    before = _subject.set(subject)
    try:
        yield
    except Exception as error:
        vars(error).setdefault("_about_table", table_id)
        raise
    finally:
        # A task that was started within has a copy of the context, and may go on to other tables.
        subject.table_id = None
        _subject.reset(before)


def table_of(record: logging.LogRecord) -> int | None:
    subject, error = _subject.get(), record.exc_info and record.exc_info[1]
    return getattr(error, "_about_table", None) or (subject.table_id if subject else None)
