import ast
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import render
from data.catalogue import MESSAGE, Catalogue, catalogue, languages, sources
from render.art.notes import notes_on
from render.art.palette import INK, PAPER
from render.art.pen import Pen
from render.art.writing import LEFT, write
from render.board.frame import compose
from render.cards.moments.backdrop import kept_rubber_stamp
from render.proof import contact_sheets, faults, lettering_faults
from render.proof.faults import faults_of
from render.proof.positions import mid_game
from render.proof.samples import samples
from render.text.words import fit

SAY = catalogue()
ALT_TEXT = ("alt-", "daily-alt", "list-", "someone")


class Reworded(Catalogue):
    """English with some messages changed, which remembers what it was asked for."""

    def __init__(self, changed=()):
        super().__init__("en")
        self.changed, self.said = dict(changed), {}

    def __call__(self, key, /, **variables):
        text = self.changed.get(key) or super().__call__(key, **variables)
        self.said.setdefault(key, set()).add(text)
        return text


def paper():
    return Image.new("RGB", (1120, 200), PAPER)


def board_faults(changed):
    say = Reworded(changed)
    return set(faults_of(compose(mid_game(), {}, say), say))


def keys_in_the_source():
    """Any message that a string in `render` could name, with a gap standing for any word."""
    patterns = {"hotel-.+", "colour-.+"}
    for file in Path(render.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                patterns.add(re.escape(node.value))
            elif isinstance(node, ast.JoinedStr) and isinstance(node.values[0], ast.Constant):
                patterns.add(
                    "".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in node.values)
                )
    named = re.compile("|".join(patterns))
    keys = {found[1] for _, text in sources("en") for found in MESSAGE.finditer(text)}
    return {key for key in keys if named.fullmatch(key)}


@pytest.mark.parametrize("language", languages())
def test_no_shipped_language_has_a_fault(language):
    assert lettering_faults(language) == []


def test_the_samples_letter_every_message_that_any_picture_can():
    say = Reworded()
    lettered = " ".join(note.words.text for _, picture in samples(say) for note in notes_on(picture))
    wanted = {key for key in keys_in_the_source() if not key.startswith(ALT_TEXT)}
    assert len(wanted) > 120

    def is_lettered(text):
        return all(part in lettered for part in re.split("[\ue000-\ue003]", text))

    assert {key for key in wanted if not any(map(is_lettered, say.said.get(key, ())))} == set()


def test_the_sheets_are_a_few_wide_jpegs_with_room_for_every_sample():
    sheets = [Image.open(BytesIO(sheet)) for sheet in contact_sheets("en")]
    assert {(sheet.format, sheet.width) for sheet in sheets} == {("JPEG", 2_002)}
    assert 3 <= len(sheets) <= 5


def test_a_fault_is_reported_once_with_its_text_and_first_picture(monkeypatch):
    monkeypatch.setattr(
        faults, "catalogue", lambda _: Reworded({"board-town-hall": "Kaupunginhallintorakennus"})
    )
    [fault] = lettering_faults("en")
    assert fault.startswith("empty board: “Kaupunginhallintorakennus” is too small to read on a phone")


@pytest.mark.parametrize(
    "key", ["hotel-taj", "board-a-night", "board-to-play", "space-buy", "initial-red", "colour-red"]
)
def test_long_words_shrink_until_they_are_reported_and_never_overlap(key):
    found = board_faults({key: "Grundstücksverkehrsgenehmigung " * 2})
    assert found
    assert not [fault for fault in found if "overlaps" in fault or "is cut" in fault]


def test_a_missing_glyph_is_caught():
    assert board_faults({"board-bank": "Bაnk"}) == {"“Bაnk” has no glyph for '\\u10d0'"}


@pytest.mark.parametrize("space", ["\u00a0", "\u202f"])
def test_the_spaces_in_sums_are_drawn_as_spaces(space):
    spaced, plain = (fit(f"12{gap}000{gap}$", 30, 200, SAY) for gap in (space, " "))
    assert spaced.line() == plain.line()
    assert board_faults({"money": f"950{space}$"}) == set()


def test_lettering_that_leaves_its_room_is_caught():
    picture = paper()
    write(picture, (10, 50), fit("No room at all", 30, 2, SAY), INK)
    assert list(faults_of(picture, SAY)) == ["“No room at all” leaves its room"]


def test_lettering_that_leaves_the_picture_is_caught():
    picture = paper()
    write(picture, (1_080, 50), fit("Over the edge", 30, 500, SAY), INK)
    assert list(faults_of(picture, SAY)) == ["“Over the edge” leaves the picture"]


def test_lettering_that_is_cut_by_its_sprite_is_caught():
    picture, pen = paper(), Pen((0, 0, 60, 40))
    pen.text((0, 20), fit("Too long", 30, 500, SAY), INK, LEFT)
    pen.sprite().stamp(picture, (100, 100))
    assert list(faults_of(picture, SAY)) == ["“Too long” is cut"]


@pytest.mark.parametrize(("y", "found"), [(100, ["“Under” overlaps “Over”"]), (140, [])])
def test_overlap_is_caught_even_through_a_tilted_sprite_from_a_cache(y, found):
    picture = paper()
    write(picture, (280, y), fit("Under", 30, 500, SAY), INK)
    kept_rubber_stamp(fit("Over", 40, 500, SAY), INK, 5).stamp(picture, (300, 100))
    assert list(faults_of(picture, SAY)) == found
