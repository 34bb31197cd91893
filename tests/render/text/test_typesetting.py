# ruff: noqa: RUF001
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from render.text.fonts import Typeface, font
from render.text.graphemes import drawable, drawable_name
from render.text.shaping import shape
from render.text.typesetting import NAMES_KEPT, _set_name, set_line, set_name

SIZE, WIDTH = 26, 190
FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCRIPTS = [
    "Nguyễn Ẩn",
    "Їжак Қазақ",
    "Αλέξης",
    "臺灣嘅陳，",
    "张伟刘",
    "さくらタ辺",
    "김똠ㅋㅋ",
    "مُحَمَّد علي",
    "علی\u200cرضا پژ",
    "שָׁלוֹם",
    "น้ำใจ",
    "क्षत्रिय",
    "🎲★✿",
]


def name(text, width=WIDTH):
    return set_name(text, SIZE, width)


def spelling(graphemes):
    return "".join(grapheme.text for grapheme in graphemes)


def glyph_ids(text):
    return [glyph.id for glyph in shape(drawable(text))]


def assert_in_its_box(line, size, width):
    assert 0 <= line.left <= line.left + line.mask.width <= width
    assert line.width <= width
    assert -1.05 * size <= line.top <= line.top + line.mask.height <= 0.35 * size
    assert line.mask.getbbox()


def test_a_line_stands_upright_on_its_baseline():
    line = set_line("L", 100)
    assert line.mask.mode == "L"
    assert line.top + line.mask.height in (0, 1, 2)
    assert -75 < line.top < -68
    right = line.mask.width - 10
    assert (line.mask.getpixel((right, 5)), line.mask.getpixel((right, line.mask.height - 6))) == (0, 255)


def test_a_blank_line_has_an_advance_and_no_ink():
    assert set_line("", SIZE).width == 0
    assert set_line("  ", SIZE).width == 2 * set_line(" ", SIZE).width > 0
    assert set_line(" ", SIZE).mask.getbbox() is None


def test_latin_text_opens_only_the_main_font():
    script = (
        "from render.text import fonts, typesetting;"
        "typesetting.set_line('Château – 2 × 1,500…', 26); print(fonts.font.cache_info().currsize)"
    )
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).strip() == "1"


@pytest.mark.parametrize("text", SCRIPTS)
def test_every_script_is_drawn_whole(text):
    assert len(spelling(drawable_name(text))) == len(spelling(drawable(text))) == len(text)
    assert 0 not in glyph_ids(text)
    assert name(text).width == pytest.approx(set_line(text, SIZE).width, rel=0.1)


@pytest.mark.parametrize(
    ("codec", "leads"),
    [("big5", range(0xA4, 0xFA)), ("gb2312", range(0xB0, 0xF8)), ("euc_jp", range(0xB0, 0xF5))],
)
def test_the_national_han_sets_are_covered(codec, leads):
    text = "".join(bytes([lead, trail]).decode(codec, "ignore") for lead in leads for trail in range(64, 255))
    han = {ord(character) for character in text if "\u4e00" <= character <= "\u9fff"}
    assert len(han) > 6000
    assert not han - set(font(Typeface.EAST_ASIAN).face.unicodes)


def test_a_misspelt_vowel_brings_no_missing_glyph():
    assert 0 not in glyph_ids("\u0906\u0945")


def test_a_greek_word_is_in_one_typeface():
    assert {grapheme.typeface for grapheme in drawable("Ωμπα")} == {Typeface.EUROPEAN}


def test_arabic_letters_are_joined():
    assert not set(glyph_ids("سلس")) & set(glyph_ids("س") + glyph_ids("ل"))


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("אבג", [2, 1, 0]),
        ("אב 12", [3, 4, 2, 1, 0]),
        ("a אב 12 ג", [0, 1, 8, 7, 5, 6, 4, 3, 2]),
        ("א a(b)", [2, 3, 4, 5, 1, 0]),
        ("אב…", [2, 1, 0]),
        ("a אב", [0, 1, 3, 2]),
        ("א ab", [2, 3, 1, 0]),
        ("א 1,5 <2>", [8, 7, 6, 5, 2, 3, 4, 1, 0]),
        ("אבגדהוזחטיכלמ", [*range(12, -1, -1)]),
        ("א ab…", [2, 3, 4, 1, 0]),
        ("a אב…", [0, 1, 4, 3, 2]),
    ],
)
def test_right_to_left_text_is_reordered(text, order):
    assert [glyph.grapheme for glyph in shape(drawable(text))] == order


def test_brackets_are_mirrored_in_right_to_left_text():
    assert glyph_ids("(א)") == glyph_ids("(") + glyph_ids("א") + glyph_ids(")")


@pytest.mark.parametrize("emoji", [FAMILY, "👩🏽\u200d💻", "🇹🇼", "1\ufe0f\u20e3", "❤\ufe0f\u200d🔥"])
def test_an_emoji_sequence_is_one_picture(emoji):
    assert set_line(emoji, SIZE).width == set_line("😀", SIZE).width
    assert set_line(emoji, SIZE) != set_line(emoji[0], SIZE)


@pytest.mark.parametrize(
    ("odd", "plain"),
    [
        ("𝓯𝓸𝓷𝓽 Ｓⓐ🅼", "font SaM"),
        ("ﾃﾞｽ", "デス"),
        ("ﻣﺤﻤﺪ", "محمد"),
        ("Zoe\u0308", "Zoë"),
        ("Z\u0334\u0322\u0327a\u0301\u0337\u0321l", "Zal"),
        ("ก" + "\u0e49" * 20, "ก\u0e49"),
        ("\u202eSam\u202c\x00\ud800", "Sam"),
        ("\u0301 Sam \n\t Lee\u3164 ", "Sam Lee"),
        ("꧁ King ꧂", "King"),
        ("👍🏿", "👍"),
    ],
)
def test_an_odd_name_is_drawn_as_its_plain_form(odd, plain):
    assert spelling(drawable_name(odd)) == plain
    assert name(odd) == name(plain)


@pytest.mark.parametrize("text", ["", " ", "\u3164\u200b\u2800", "\ue000", "გიორგი", "გიორგი x 🎲"])
def test_a_name_with_too_little_to_draw_gives_way(text):
    assert name(text) is None


def test_a_name_gives_way_when_not_one_letter_fits():
    assert name("William", width=30) is None


@pytest.mark.parametrize(
    ("long", "short"),
    [
        ("Bartholomew Featherstonehaugh", "Bartholomew…"),
        ("W" * 10_000, "WWWWW…"),
        ("陳" * 32, "陳" * 6 + "…"),
        (FAMILY * 8, FAMILY * 5 + "…"),
        ("אברהם יצחק משה אהרון", "אברהם יצחק…"),
        ("Sam" + "\u200b" * 100 + "Lee", "Sam…"),
    ],
    ids=["latin", "endless", "han", "emoji", "hebrew", "padded"],
)
def test_a_long_name_is_cut_between_graphemes(long, short):
    assert name(long) == name(short)


def test_a_deep_tail_lifts_the_name_rather_than_shrink_it():
    line = name("علي")
    assert_in_its_box(line, SIZE, WIDTH)
    assert line.top < set_line("علي", SIZE).top
    assert line.width == pytest.approx(set_line("علي", SIZE).width, abs=1)


@settings(max_examples=300, deadline=None)
@given(
    st.text(st.sampled_from("".join(SCRIPTS) + FAMILY + "jf (ﷺ\u0301\u0651\ufe0f\u202e") | st.characters()),
    st.integers(12, 80),
    st.integers(10, 400),
)
def test_any_name_stays_in_its_box_with_no_missing_glyph(text, size, width):
    assert all(glyph.id for glyph in shape(drawable_name(text)))
    if line := set_name(text, size, width):
        assert_in_its_box(line, size, width)


def test_the_names_in_use_are_kept_up_to_a_limit():
    first = name("0")
    for number in range(1, NAMES_KEPT):
        name(str(number))
    assert name("0") is first
    for number in range(NAMES_KEPT, NAMES_KEPT + 10):
        name(str(number))
    assert _set_name.cache_info().currsize == NAMES_KEPT


def test_threads_draw_the_same_names():
    names = [f"{text} {number}" for text in SCRIPTS for number in range(10)]
    alone = [name(text) for text in names]
    _set_name.cache_clear()
    font.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(name, names)) == alone
