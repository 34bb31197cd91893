"""The game record: events as JSON lines, and the game that they replay to."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import zip_longest
from typing import BinaryIO, NamedTuple, get_args

import msgspec
from msgspec.structs import replace

from engine.dice import Face, MissingRoll, ScriptedDice
from engine.events import Acted, Event, Moved, NightsRolled, PlanningRolled, RolledForFirst, Started
from engine.formats import NEWEST_FORMAT, formats_for, is_known, known_part, type_of
from engine.game import Game
from engine.house_rules import CLASSIC
from engine.play import apply
from engine.progress import OnProgress, ignore, reported
from engine.refusals import IllegalAction
from engine.rules.opening import new_game

KNOWN_TYPES = frozenset(kind.__struct_config__.tag for kind in get_args(Event))

LARGEST_RECORD, LONGEST_LINE = 10_000_000, 100_000
TOO_LARGE = f"the record passes the limit of {LARGEST_RECORD // 1_000_000} MB here"
TOO_LONG = f"this line is longer than the {LONGEST_LINE // 1000} kB that an event may be"

_event_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)


class RecordError(ValueError):
    """The record is damaged. `line` counts from 1."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line


class Record(NamedTuple):
    """A file that has been seen to replay."""

    # Those that this release knows.
    events: list[Event]
    games: list[Game]
    lines: int


class _Header(msgspec.Struct):
    type: str
    format: object = None


class _Line(NamedTuple):
    number: int
    event: Event


def encode_event(event: Event) -> str:
    return msgspec.json.encode(event).decode()


def decode_event(line: str | bytes) -> Event:
    return _event_decoder.decode(line)


def read_event(line: str | bytes) -> Event | None:
    """None for a type of event that this release does not know. A damaged line raises `DecodeError`."""
    try:
        try:
            return _event_decoder.decode(line)
        except msgspec.ValidationError:
            if msgspec.json.decode(line, type=_Header).type in KNOWN_TYPES:
                raise
            return None
    except (UnicodeError, RecursionError) as error:
        raise msgspec.DecodeError(str(error)) from error


def read_record(file: BinaryIO, on_progress: OnProgress = ignore) -> Record:
    """The limits are checked first, and then each line's form, since playing the game again is slow."""
    content = _within_limits(file)
    lines = list(_read(BytesIO(content)))
    games = list(_replay(reported(lines, len(lines), on_progress)))
    count = content.count(b"\n") + (not content.endswith(b"\n"))
    return Record([line.event for line in lines], games, count)


def replay(lines: Iterable[str | bytes]) -> Iterator[Game]:
    """Yield the opening position, then the game after each action.

    Each action is played again with its recorded dice, and must cause exactly the recorded events, as far as
    the record's format knew them. What came later may be there or not: a game can outlast a release.
    """
    return _replay(_read(lines))


def _replay(lines: Iterator[_Line]) -> Iterator[Game]:
    game: Game | None = None
    format = NEWEST_FORMAT
    for passage in _passages(lines):
        game, events = _play_again(game, passage)
        if isinstance(found := passage[0].event, Started) and isinstance(expected := events[0], Started):
            format = found.format if found.format in formats_for(game.rules) else expected.format
            events[0] = replace(expected, format=format)
        if events != [line.event for line in passage]:
            _compare(events, passage, format)
        yield game
    if game is None:
        raise RecordError(1, "the record holds no game")


def _within_limits(file: BinaryIO) -> bytearray:
    """All of a file or a pipe, without ever reading more of one line than could be accepted."""
    content, line_start = bytearray(), 0
    while more := file.read(line_start + LONGEST_LINE + 1 - len(content)):
        content += more
        line_start = content.rfind(b"\n", line_start, line_start + LONGEST_LINE) + 1 or line_start
        if len(content) - line_start > LONGEST_LINE:
            raise RecordError(content.count(b"\n", 0, line_start) + 1, TOO_LONG)
        if len(content) > LARGEST_RECORD:
            raise RecordError(content.count(b"\n", 0, LARGEST_RECORD) + 1, TOO_LARGE)
    return content


def _compare(events: list[Event], passage: list[_Line], format: int) -> None:
    for expected, found in zip_longest(
        (event for event in events if is_known(event, format)),
        (line for line in passage if is_known(line.event, format)),
    ):
        if found is None:
            raise RecordError(passage[-1].number + 1, f"{_summary(expected)} is missing")
        if expected is None:
            raise RecordError(found.number, f"no action caused this {type_of(found.event)!r} event")
        if known_part(found.event, format) != known_part(expected, format):
            raise RecordError(found.number, f"the rules give {_summary(expected)} here")


def _read(lines: Iterable[str | bytes]) -> Iterator[_Line]:
    size = 0
    for number, line in enumerate(lines, start=1):
        size += len(line)
        if len(line) > LONGEST_LINE:
            raise RecordError(number, TOO_LONG)
        if size > LARGEST_RECORD:
            raise RecordError(number, TOO_LARGE)
        if line.isspace():
            continue
        try:
            text = (line.decode() if isinstance(line, bytes) else line).lstrip("\ufeff").strip()
            if not text:
                continue
            header = msgspec.json.decode(text, type=_Header)
            if header.type == "started" and isinstance(header.format, int) and header.format > NEWEST_FORMAT:
                cause = (
                    f"the record is in format {header.format}, and this release reads up to {NEWEST_FORMAT}"
                )
                raise RecordError(number, cause)
            if header.type in KNOWN_TYPES:
                yield _Line(number, decode_event(text))
        except UnicodeError as error:
            raise RecordError(number, "this is not UTF-8 text") from error
        except msgspec.ValidationError as error:
            raise RecordError(number, f"this is not a valid event: {error}") from error
        except (msgspec.DecodeError, RecursionError) as error:
            raise RecordError(number, f"this is not a line of JSON: {error}") from error


def _passages(lines: Iterator[_Line]) -> Iterator[list[_Line]]:
    """Split the record before each action."""
    passage: list[_Line] = []
    for line in lines:
        if passage and isinstance(line.event, Acted):
            yield passage
            passage = []
        passage.append(line)
    if passage:
        yield passage


def _play_again(game: Game | None, passage: list[_Line]) -> tuple[Game, list[Event]]:
    number, cause = passage[0]
    dice = ScriptedDice(_rolls(passage))
    try:
        if game and isinstance(cause, Acted):
            return apply(game, cause.action, dice)
        if isinstance(cause, Started):
            return new_game(cause.players, dice, cause.board, cause.rules or CLASSIC)
    except IllegalAction as error:
        raise RecordError(number, f"this action is illegal: {error.why.replace('-', ' ')}") from error
    except MissingRoll as error:
        raise RecordError(number, f"the roll of {error} that should follow is missing") from error
    except ValueError as error:
        raise RecordError(number, str(error)) from error
    raise RecordError(number, "a record must begin with a 'started' event")


def _rolls(passage: list[_Line]) -> Iterator[int | Face]:
    for _, event in passage:
        match event:
            case RolledForFirst() | Moved():
                yield event.roll
            case NightsRolled():
                yield event.nights
            case PlanningRolled():
                yield event.face


def _summary(event: Event) -> str:
    fields = msgspec.to_builtins(event)
    fields.pop("board", None)
    return msgspec.json.encode(fields).decode()
