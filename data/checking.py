"""Comparing a language's folder with the English one."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from data.catalogue import DEFAULT_LANGUAGE, catalogue, folder_of, messages_of, sources

# For each message, a checksum of the English that it was translated from.
ACCEPTED_FILE = "accepted.txt"
SAMPLES = (0, 1, 2, 1_000_000)
# What a translation keeps as it is, since Discord or the player acts on it.
KEPT = {
    "command": re.compile(r"`/hotels[^`]*`"),
    "heading or small print": re.compile(r"^(?:#+|-#) ", re.MULTILINE),
}


class Fault(NamedTuple):
    kind: Literal["missing", "stale", "malformed", "overflows"]
    # Mostly a message's key, or a file's name.
    where: str
    why: str


class Message(NamedTuple):
    """Its variables include those of the messages that it refers to."""

    file: str
    printed: frozenset[str]
    # Those that it selects by, and those that its comment names, which a translation may do without.
    optional: frozenset[str]
    # Such as `MONEY($price)`.
    calls: frozenset[str]

    @property
    def variables(self) -> frozenset[str]:
        return self.printed | self.optional


class _Variables(Visitor):
    def __init__(self, entries: Mapping[str, ast.Message]) -> None:
        self._unvisited = dict(entries)
        self._is_selecting = False
        self.printed: set[str] = set()
        self.selected: set[str] = set()
        self.calls: set[str] = set()

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:
        for argument in node.arguments.positional:
            if isinstance(argument, ast.VariableReference) and node.id.name != "NUMBER":
                self.calls.add(f"{node.id.name}(${argument.id.name})")
        self.generic_visit(node)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        (self.selected if self._is_selecting else self.printed).add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.visit(self._unvisited.pop(node.id.name, None))

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        self._is_selecting = True
        self.visit(node.selector)
        self._is_selecting = False
        self.visit(node.variants)


class Folder:
    def __init__(self, language: str) -> None:
        self.language = language
        self._parsed = [
            (name, entry)
            for name, text in sources(language)
            for entry in FluentParser().parse(text or "").body
        ]
        entries = {entry.id.name: entry for _, entry in self._parsed if isinstance(entry, ast.Message)}
        self.messages = {
            entry.id.name: _message(name, entry, entries)
            for name, entry in self._parsed
            if isinstance(entry, ast.Message)
        }

    def faults(self, english: "Folder") -> Iterator[Fault]:
        yield from self._unreadable()
        current, accepted = _english_checksums(), self._accepted()
        for key, original in english.messages.items():
            if key not in self.messages:
                yield Fault("missing", key, f"the English is in {original.file}")
            elif why := self._mismatch(key, original):
                yield Fault("malformed", key, why)
            elif self.language != DEFAULT_LANGUAGE and accepted.get(key) != current[key]:
                why = "the English has changed" if key in accepted else "it has not been accepted yet"
                yield Fault("stale", key, why)
        for key in sorted(self.messages.keys() - english.messages.keys()):
            yield Fault("malformed", key, "English has no such message")

    def accept(self) -> None:
        """Notes that each message says what the English now says."""
        lines = sorted(
            f"{key} {sum_}\n" for key, sum_ in _english_checksums().items() if key in self.messages
        )
        Path(str(folder_of(self.language) / ACCEPTED_FILE)).write_text("".join(lines), "utf-8")

    def _accepted(self) -> dict[str, str]:
        file = folder_of(self.language) / ACCEPTED_FILE
        return dict(re.findall(r"(\S+) (\S+)", file.read_text("utf-8-sig") if file.is_file() else ""))

    def _unreadable(self) -> Iterator[Fault]:
        for name, text in sources(self.language):
            if text is None:
                yield Fault("malformed", name, "save it as UTF-8")
        for name, entry in self._parsed:
            if isinstance(entry, ast.Junk):
                first_line = str(entry.content).partition("\n")[0]
                yield Fault("malformed", name, f"{entry.annotations[0].message}, in: {first_line}")
        keys = Counter(entry.id.name for _, entry in self._parsed if isinstance(entry, ast.Message))
        yield from (Fault("malformed", key, "it is there twice") for key, times in keys.items() if times > 1)

    def _mismatch(self, key: str, original: Message) -> str | None:
        own = self.messages[key]
        if unknown := own.variables - original.variables:
            return f"there is no ${min(unknown)}"
        if dropped := original.printed - own.variables:
            return f"it leaves out ${min(dropped)}"
        if unwritten := original.calls - own.calls:
            return f"it needs {min(unwritten)}"
        for sample in SAMPLES:
            values = dict.fromkeys(original.variables, sample)
            try:
                text = catalogue(self.language).own(key, **values)
            except KeyError:
                return "it cannot be parsed"
            except LookupError as error:
                return str(error)
            if text.count("**") % 2:
                return "a ** has no partner"
            for name, pattern in KEPT.items():
                if sorted(pattern.findall(text)) != sorted(pattern.findall(catalogue()(key, **values))):
                    return f"each {name} must stay as it is in English"
        return None


def _message(file: str, entry: ast.Message, entries: Mapping[str, ast.Message]) -> Message:
    found = _Variables(entries)
    found.visit(entry)
    offered = re.findall(r"`\$(\w+)`", str(entry.comment.content) if entry.comment else "")
    calls = {call for call in found.calls if not any(f"${name})" in call for name in offered)}
    printed, optional = found.printed - {*offered}, {*found.selected, *offered}
    return Message(file, frozenset(printed), frozenset(optional), frozenset(calls))


def _english_checksums() -> dict[str, str]:
    english = messages_of(DEFAULT_LANGUAGE)
    return {key: f"{zlib.crc32(' '.join(text.split()).encode()):08x}" for key, text in english.items()}
