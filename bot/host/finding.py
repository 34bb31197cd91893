"""One line of the doctor's report."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    # The bot works, but the host should know.
    NOTE = "note"
    PROBLEM = "PROBLEM"


class Finding(NamedTuple):
    subject: str
    words: str
    verdict: Verdict = Verdict.OK
