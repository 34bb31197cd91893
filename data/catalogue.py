"""Every word that players read, from the Fluent files in `locales/<language>/`."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

DEFAULT_LANGUAGE = "en"
MESSAGES_KEPT = 4_096


def parse_messages(source: str) -> ast.Resource:
    """Fluent itself drops a message that it cannot parse, and says nothing."""
    resource = FluentParser(with_spans=False).parse(source)
    for entry in resource.body:
        if isinstance(entry, ast.Junk):
            raise ValueError(f"not a Fluent message: {entry.content}")
    return resource


class Catalogue:
    def __init__(self, language: str) -> None:
        if language not in languages():
            raise ValueError(f"there is no language {language!r}: choose from {', '.join(languages())}")
        self.language = language
        # Isolating marks would end up in button labels and in the picture.
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in (files("data") / "locales" / language).iterdir():
            self._bundle.add_resource(parse_messages(file.read_text("utf-8")))
        # A click needs about a hundred messages, and most were needed a moment ago.
        self._remembered = lru_cache(MESSAGES_KEPT, typed=True)(self._format)

    def __call__(self, key: str, /, **variables: str | int) -> str:
        return self._remembered(key, **variables)

    def _format(self, key: str, /, **variables: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, variables)
        if errors:
            raise LookupError(f"message {key!r}: {errors[0]}")
        return str(text)

    def hotel(self, key: str) -> str:
        return self(f"hotel-{key}")

    def colour(self, key: str) -> str:
        return self(f"colour-{key}")

    def listing(self, items: list[str]) -> str:
        *others, last = items
        return self("list-and", others=self("list-comma").join(others), last=last) if others else last


@cache
def languages() -> tuple[str, ...]:
    """Each folder in `locales/` is named for a Discord locale."""
    return tuple(sorted(folder.name for folder in (files("data") / "locales").iterdir() if folder.is_dir()))


def language_for(locale: str) -> str:
    """The catalogue for a locale: its own, or another of the same language, or English."""
    wanted = locale.strip().replace("_", "-").lower()
    exact = (language for language in languages() if language.lower() == wanted)
    related = (language for language in languages() if language.split("-")[0] == wanted.split("-")[0])
    return next(exact, next(related, DEFAULT_LANGUAGE))


@cache
def catalogue(language: str = DEFAULT_LANGUAGE) -> Catalogue:
    return Catalogue(language)
