"""Every word that players read, from the Fluent files in `locales/<language>/`."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from threading import RLock

from babel import Locale, UnknownLocaleError
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType
from fluent.syntax import FluentParser, ast

from data.formats import Formats

DEFAULT_LANGUAGE = "en"
MESSAGES_KEPT = 8_192
# In Fluent, whatever belongs to a message is indented, or is its closing brace.
MESSAGE = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)
REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


class _Written(FluentType):
    def __init__(self, write: Callable[[int], str], number: int) -> None:
        self._text = write(number)

    def format(self, locale: Locale) -> str:
        return self._text


class Catalogue:
    def __init__(self, language: str) -> None:
        if language not in languages():
            raise ValueError(f"there is no language {language!r}: choose from {', '.join(languages())}")
        self.language = language
        self.locale = Locale.parse(language, sep="-")
        self.formats = formats = Formats(self.locale)
        self.number = formats.number
        # Isolating marks would end up in button labels and in the picture.
        self._bundle = FluentBundle(
            [language],
            {"MONEY": partial(_Written, formats.money), "PERCENT": partial(_Written, formats.percent)},
            use_isolating=False,
        )
        # Parsing a whole language would stop every table for a quarter of a second.
        self._unparsed = messages_of(language)
        self._parsing = RLock()

    def __call__(self, key: str, /, **variables: str | int) -> str:
        return _or_english(self, key, **variables)

    def own(self, key: str, /, **variables: str | int) -> str:
        """Raises `LookupError` if this language lacks the message, or it is malformed."""
        self._parse(key)
        if not (pattern := self._bundle.get_message(key).value):
            raise LookupError(f"message {key!r} is empty")
        try:
            text, errors = self._bundle.format_pattern(pattern, variables)
        except RecursionError:
            raise LookupError(f"message {key!r} refers to itself") from None
        if errors:
            raise LookupError(f"message {key!r}: {errors[0]}")
        return str(text)

    def _parse(self, key: str) -> None:
        with self._parsing:
            if source := self._unparsed.pop(key, None):
                resource = FluentParser(with_spans=False).parse(source)
                # Fluent would keep the part of a message that comes before a fault.
                if not any(isinstance(entry, ast.Junk) for entry in resource.body):
                    self._bundle.add_resource(resource)
                for other in REFERENCE.findall(source):
                    self._parse(other)

    def hotel(self, key: str) -> str:
        return self(f"hotel-{key}")

    def colour(self, key: str) -> str:
        return self(f"colour-{key}")

    def listing(self, items: list[str]) -> str:
        *others, last = items
        return self("list-and", others=self("list-comma").join(others), last=last) if others else last


# A click needs about a hundred messages, and most were needed a moment ago.
@lru_cache(MESSAGES_KEPT, typed=True)
def _or_english(say: Catalogue, key: str, /, **variables: str | int) -> str:
    try:
        return say.own(key, **variables)
    except LookupError:
        if say.language == DEFAULT_LANGUAGE:
            raise
        return catalogue()(key, **variables)


def folder_of(language: str) -> Traversable:
    return files("data") / "locales" / language


def sources(language: str) -> Iterator[tuple[str, str | None]]:
    """The name and the text of each of its Fluent files. One that is not UTF-8 has no text."""
    for file in sorted(folder_of(language).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".ftl"):
            try:
                yield file.name, file.read_text("utf-8-sig")
            except UnicodeDecodeError:
                yield file.name, None


def messages_of(language: str) -> dict[str, str]:
    """The Fluent text of each, by its key."""
    return {found[1]: found[0] for _, text in sources(language) for found in MESSAGE.finditer(text or "")}


@cache
def languages() -> tuple[str, ...]:
    """Each folder in `locales/` is named for a Discord locale."""
    folders = (folder.name for folder in (files("data") / "locales").iterdir() if folder.is_dir())
    return tuple(sorted(name for name in folders if _script(name) is not None))


@lru_cache(maxsize=64)
def language_for(locale: str) -> str:
    """The catalogue for a locale: its own, or the nearest of the same language, or English."""
    wanted = locale.strip().replace("_", "-").lower()
    related = [each for each in languages() if each.partition("-")[0] == wanted.partition("-")[0]]
    return max(
        related,
        key=lambda each: (each.lower() == wanted, _script(each) == _script(wanted)),
        default=DEFAULT_LANGUAGE,
    )


def _script(locale: str) -> str | None:
    """Empty for a language that has only one, and None for what is no locale."""
    with suppress(ValueError, UnknownLocaleError):
        return Locale.parse(locale, sep="-").script or ""
    return None


@cache
def catalogue(language: str = DEFAULT_LANGUAGE) -> Catalogue:
    return Catalogue(language)


def languages_by_name() -> list[str]:
    return sorted(languages(), key=name_of)


def name_of(language: str) -> str:
    """Its name for itself."""
    return catalogue(language_for(language))("language-name")
