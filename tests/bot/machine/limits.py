"""Discord's limits on a message's components."""

from collections.abc import Iterable, Iterator
from typing import Any

from discord import ComponentType

Json = dict[str, Any]

MOST_COMPONENTS, MOST_TEXT, MOST_PLAIN_TEXT = 40, 4_000, 2_000
MOST_IN_A_ROW, MOST_OPTIONS = 5, 25
MOST_FIELDS, MOST_IN_A_GROUP = 5, 10
LONGEST = {"custom_id": 100, "label": 80, "placeholder": 150}
LONGEST_IN_AN_OPTION, LONGEST_IN_A_FORM = 100, 45


def flattened(components: Iterable[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from flattened(component.get("components", ()))
        yield from flattened(component[key] for key in ("accessory", "component") if key in component)


def text_of(parts: Iterable[Json]) -> str:
    return "\n".join(part["content"] for part in parts if "content" in part)


def check_message(parts: list[Json]) -> None:
    assert 0 < len(parts) <= MOST_COMPONENTS, f"a message has {len(parts)} components"
    assert sum(len(part.get("content", "")) for part in parts) <= MOST_TEXT, "a message has too much text"
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids)), f"two controls share an id: {ids}"
    for part in parts:
        assert part.get("content", "none").strip(), "a text is empty"
        for key, longest in LONGEST.items():
            assert len(part.get(key) or "") <= longest, f"{key} is too long: {part[key]}"
        if part["type"] == ComponentType.action_row.value:
            assert 0 < len(part["components"]) <= MOST_IN_A_ROW, "a row is empty or too full"
        if part["type"] == ComponentType.string_select.value:
            _check_options(part.get("options", []))


def check_form(form: Json) -> None:
    for text in (form["title"], *(part.get("label") or "none" for part in flattened(form["components"]))):
        assert 0 < len(text) <= LONGEST_IN_A_FORM, f"a form cannot say {text!r}"
    assert 0 < len(form["components"]) <= MOST_FIELDS, "a form is empty or too full"
    for part in flattened(form["components"]):
        assert len(part.get("description") or "") <= LONGEST_IN_AN_OPTION, "a description is too long"
        if "options" in part:
            _check_options(part["options"])
        if part["type"] in (ComponentType.radio_group.value, ComponentType.checkbox_group.value):
            assert len(part["options"]) <= MOST_IN_A_GROUP, "a group has too many options"


def _check_options(options: list[Json]) -> None:
    assert 0 < len(options) <= MOST_OPTIONS, f"a select has {len(options)} options"
    assert len({option["value"] for option in options}) == len(options), "two options share a value"
    for option in options:
        assert option["label"].strip(), "an option has no label"
        for key in ("label", "value", "description"):
            assert len(option.get(key) or "") <= LONGEST_IN_AN_OPTION, f"{key} is too long: {option[key]}"
