"""Log lines, as text or JSON, that name their table and hold no secret."""

import json
import logging
import re
import sys
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime

from bot.service.log_context import table_of

HIDDEN = "[hidden]"
# Secrets that are known by their shape. The group is what stays.
SHAPES = [
    re.compile(shape)
    for shape in (
        r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+",
        # An interaction's token starts with "interaction:" in base64.
        r"()aW50ZXJhY3Rpb246[\w=-]*",
        r"()\b[\w-]{23,40}\.[\w-]{6,7}\.[\w-]{27,}",
        r"(://[^\s:/@]*:)\S*(?=@)",
        r"((?:token|password)(?:=['\"]?|['\"]: ?['\"]))[^\s&'\"]+",
    )
]


def redacted(text: str, secrets: Collection[str]) -> str:
    for shape in SHAPES:
        text = shape.sub(rf"\1{HIDDEN}", text)
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    return text


class Lines(logging.Formatter):
    def __init__(self, as_json: bool, secrets: Collection[str]) -> None:
        super().__init__()
        self._as_json = as_json
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        try:
            message = redacted(record.getMessage(), self._secrets)
        except (TypeError, ValueError, KeyError):
            message = redacted(f"{record.msg} {record.args}", self._secrets)
        error = record.exc_info and redacted(self.formatException(record.exc_info), self._secrets)
        table_id = table_of(record)
        if not self._as_json:
            source = f"{record.name} table={table_id}" if table_id else record.name
            line = f"{self.formatTime(record)} {record.levelname} {source}: {message}"
            return f"{line}\n{error}" if error else line
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            # As text: many readers of JSON would round a number this large.
            "table": table_id and str(table_id),
            "message": message,
            "error": error,
        }
        return json.dumps({name: value for name, value in fields.items() if value is not None})


class _ToStandardError(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # The usual handler reports a failure by printing the record as it came, secrets and all.
        with suppress(Exception):
            sys.stderr.write(self.format(record) + "\n")
            sys.stderr.flush()


_handler = _ToStandardError()


def send_to_standard_error(lines: Lines) -> None:
    """Every library's lines and warnings go the same way."""
    _handler.setFormatter(lines)
    logging.getLogger().addHandler(_handler)
    logging.captureWarnings(True)
