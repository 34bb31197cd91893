"""Cuts the shipped Noto fonts from the originals in the folder given. README.md says where to get them."""

import sys
from contextlib import suppress
from itertools import product
from pathlib import Path

import uharfbuzz as harfbuzz

SIMPLIFIED_CHINESE_FACE, TRADITIONAL_CHINESE_FACE = 2, 3
LICENCE_NAME_RECORDS = {13, 14}


def blocks(spans: str) -> set[int]:
    ends = (span.split("-") for span in spans.split())
    return {point for first, last in ends for point in range(int(first, 16), int(last, 16) + 1)}


def repertoire(*codecs: str) -> set[int]:
    points: set[int] = set()
    for codec, lead, trail in product(codecs, range(0x81, 0xFF), range(0x40, 0xFF)):
        with suppress(UnicodeDecodeError):
            points.update(map(ord, bytes([lead, trail]).decode(codec)))
    return points


def cut(original: Path, name: str, points: set[int], *, face: int = 0, shaped: bool = True) -> None:
    wanted = harfbuzz.SubsetInput()
    wanted.flags = harfbuzz.SubsetFlags.NO_HINTING
    # HarfBuzz draws joiners and variation selectors as an empty space, so it needs that glyph.
    wanted.unicode_set.update(points | blocks("20-20 200C-200D"))
    wanted.name_id_set.update(LICENCE_NAME_RECORDS)
    if not shaped:
        wanted.layout_feature_tag_set.clear()
    whole = harfbuzz.Face(harfbuzz.Blob.from_file_path(original), face)
    Path(__file__).with_name(name).write_bytes(harfbuzz.subset(whole, wanted).blob.data)


def mainland_forms(original: Path, points: set[int]) -> set[int]:
    """The two faces share one set of glyphs, so the other characters look the same in both."""
    blob = harfbuzz.Blob.from_file_path(original)
    mainland, taiwan = (
        harfbuzz.Font(harfbuzz.Face(blob, face)).get_nominal_glyph
        for face in (SIMPLIFIED_CHINESE_FACE, TRADITIONAL_CHINESE_FACE)
    )
    return {point for point in points if mainland(point) != taiwan(point)}


def cut_all(originals: Path) -> None:
    alphabets = {
        "NotoSans": "21-52F 1D00-1FFF 2010-20BF 2C60-2C7F A720-A7FF",
        "NotoSansArabic": "600-6FF 750-77F",
        "NotoSansDevanagari": "900-97F",
        "NotoSansHebrew": "590-5FF",
        "NotoSansThai": "E00-E7F",
    }
    for family, spans in alphabets.items():
        cut(originals / f"{family}_800ExtraBold.ttf", f"{family}-ExtraBold.ttf", blocks(spans))
    cut(originals / "NotoEmoji_700Bold.ttf", "NotoEmoji-Bold.ttf", blocks("21-1FFFF"))
    cut(originals / "NotoSansSymbols2_400Regular.ttf", "NotoSansSymbols2-Regular.ttf", blocks("25A0-27BF"))
    east_asian = repertoire("cp950", "big5hkscs", "gb2312", "cp932", "euc_kr")
    east_asian |= blocks("3000-3029 3030-312F 3131-318E AC00-D7A3 20BB7-20BB7")
    east_asian -= blocks("21-52F FF61-FF9F")
    cjk = originals / "NotoSansCJK-Bold.ttc"
    cut(cjk, "NotoSansCJKtc-Bold.otf", east_asian, face=TRADITIONAL_CHINESE_FACE, shaped=False)
    mainland = mainland_forms(cjk, east_asian)
    cut(cjk, "NotoSansCJKsc-Bold.otf", mainland, face=SIMPLIFIED_CHINESE_FACE, shaped=False)


if __name__ == "__main__":
    cut_all(Path(sys.argv[1]))
