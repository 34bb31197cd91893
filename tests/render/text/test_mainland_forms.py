from io import BytesIO

import pytest
from babel import Locale
from PIL import Image

from data.catalogue import Catalogue
from engine.game import Colour
from render.art.notes import notes_on
from render.board import frame
from render.proof.samples import samples
from render.text.fonts import Typeface, font
from render.text.typesetting import set_line, set_name
from render.text.words import fit
from tests.render import scenes


def written_as(locale):
    """The same words, so that only their forms can differ."""
    say = Catalogue("zh-TW")
    say.locale = Locale.parse(locale, sep="-")
    return say


@pytest.mark.parametrize("character", "骨曜角遍令，。")
def test_these_have_another_form_on_the_mainland(character):
    assert (
        fit(character, 40, 99, written_as("zh-CN")).line()
        != fit(character, 40, 99, written_as("zh-TW")).line()
    )
    assert set_name(f"a{character}", 40, 99, "Hans") != set_name(f"a{character}", 40, 99, "Hant")


def test_all_else_is_the_same_in_both():
    assert (
        set_line("一山さ김Ab", 40, "Hans") == set_line("一山さ김Ab", 40, "Hant") == set_line("一山さ김Ab", 40)
    )


def test_a_form_never_changes_a_width():
    def widths(typeface):
        opened = font(typeface)
        points = sorted(set(font(Typeface.SIMPLIFIED).face.unicodes) - {0x20, 0x200C, 0x200D})
        return [opened.get_glyph_h_advance(opened.get_nominal_glyph(point)) for point in points]

    assert widths(Typeface.SIMPLIFIED) == widths(Typeface.EAST_ASIAN)


def test_no_tile_or_cache_serves_one_languages_forms_to_the_other(monkeypatch):
    monkeypatch.setattr(frame, "catalogue", {each: written_as(each) for each in ("zh-CN", "zh-TW")}.get)
    names = dict.fromkeys(Colour, "骨曜角遍")
    taiwan, mainland, taiwan_again, mainland_again = (
        frame.draw_board(scenes.full(), names=names, language=language) for language in ("zh-TW", "zh-CN") * 2
    )
    assert taiwan == taiwan_again != mainland == mainland_again
    name = (64, 1_030, 190, 1_060)
    assert (
        Image.open(BytesIO(taiwan)).crop(name).tobytes() != Image.open(BytesIO(mainland)).crop(name).tobytes()
    )


def test_all_lettering_on_every_picture_has_its_own_languages_forms():
    for locale, script in (("zh-TW", "Hant"), ("zh-CN", "Hans")):
        notes = [note for _, picture in samples(written_as(locale)) for note in notes_on(picture)]
        assert {note.words.script for note in notes} == {script}
