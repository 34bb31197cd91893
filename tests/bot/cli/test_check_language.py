"""An eleventh language, in a copy of the catalogues."""

import shutil
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

import data
from bot.cli import app
from data import catalogue as catalogues
from data.catalogue import catalogue, language_for, languages


def start_again():
    for cached in (catalogue, languages, language_for):
        cached.cache_clear()


@pytest.fixture
def swedish(tmp_path, monkeypatch):
    """Its folder, with nothing in it."""
    shutil.copytree(Path(data.__file__).with_name("locales") / "en", tmp_path / "locales/en")
    (folder := tmp_path / "locales/sv-SE").mkdir()
    monkeypatch.setattr(catalogues, "files", lambda _: tmp_path)
    start_again()
    yield folder
    start_again()


@pytest.fixture(autouse=True)
def _pictures_only_where_they_matter(request, monkeypatch):
    if "picture" not in request.node.name:
        monkeypatch.setattr("bot.cli.translating.lettering_faults", lambda _: [])


def check(*options):
    """What it reports, but for all that is missing."""
    start_again()
    result = CliRunner().invoke(app, ["check-language", *options], catch_exceptions=False)
    return [line for line in result.output.splitlines() if not line.startswith("missing")], result


def test_a_folder_is_a_language_and_what_it_lacks_is_english(swedish):
    (swedish / "any.ftl").write_text("do-roll = Slå\ndo-bid = Bjud { MONEY($price) }\n", "utf-8")
    say = catalogue(language_for("sv-SE"))
    assert (say("do-roll"), say("do-pass"), say("do-bid", price=1_500)) == (
        "Slå",
        "Pass",
        "Bjud 1\xa0500\xa0$",
    )


@pytest.mark.parametrize(
    "source", ["Bjud { $summa }", "Bjud { MONEY($price }", "Bjud\n    *nu*", "{ saknas }", "{ do-bid }"]
)
def test_a_malformed_message_is_english_and_is_reported(swedish, source):
    (swedish / "any.ftl").write_text(f"do-bid = {source}\ndo-roll = Slå\n", "utf-8")
    assert (catalogue("sv-SE")("do-bid", price=50), catalogue("sv-SE")("do-roll")) == ("Bid $50", "Slå")
    lines, _ = check("sv-SE", "--accept")
    assert lines[0].startswith("malformed") and not any("do-roll" in line for line in lines)


@pytest.mark.parametrize(
    ("source", "report"),
    [
        ("do-bid = Bjud", "malformed: do-bid: it leaves out $price"),
        ("do-bid = Bjud { $price } kr", "malformed: do-bid: it needs MONEY($price)"),
        ("do-rol = Slå", "malformed: do-rol: English has no such message"),
        ("do-roll = Slå\ndo-roll = Kasta", "malformed: do-roll: it is there twice"),
        ("lobby-ready = **Tryck Börja", "malformed: lobby-ready: a ** has no partner"),
        (
            "games-none = Skriv `/hotell start`",
            "malformed: games-none: each command must stay as it is in English",
        ),
        ("initial-yellow = G", "malformed: initial-red: two colours have the same letter"),
        (
            "do-roll_nights = Slå om antalet nätter",
            "overflows: do-roll_nights: with do-odds and do-more, it does not fit one line of a phone",
        ),
        (f"do-leave = {'å' * 81}", "overflows: do-leave: it can reach 81 characters, and Discord allows 80"),
    ],
)
def test_each_kind_of_fault_is_named(swedish, source, report):
    (swedish / "any.ftl").write_text(source, "utf-8")
    lines, result = check(str(swedish), "--accept")
    assert (lines[:-1], result.exit_code) == ([report], 1)
    assert "missing: do-pass: the English is in table.ftl" in result.output


def test_a_message_is_stale_from_when_the_english_changes_until_it_is_accepted(swedish):
    (swedish / "any.ftl").write_text("do-roll = Slå\ndo-pass = Passa\n", "utf-8")
    assert check("sv-SE", "--accept")[0][:-1] == []
    english = swedish.with_name("en") / "table.ftl"
    english.write_text(english.read_text("utf-8").replace("do-roll = Roll", "do-roll = Drive"), "utf-8")
    assert check("sv-SE")[0][:-1] == ["stale: do-roll: the English has changed"]
    assert check("sv-SE", "--accept")[0][:-1] == []


def test_a_file_as_notepad_saves_it_reads_the_same(swedish):
    (swedish / "any.ftl").write_bytes(
        "lobby-title =\r\n    ## 🏨 Hotels\r\n\r\n    Slå\r\n".encode("utf-8-sig")
    )
    assert catalogue("sv-SE")("lobby-title") == "## 🏨 Hotels\n\nSlå"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_file_in_another_encoding_is_named_and_never_shown(swedish, encoding):
    (swedish / "any.ftl").write_bytes("do-roll = Slå\n".encode(encoding))
    assert catalogue("sv-SE")("do-roll") == "Roll"
    assert check("sv-SE", "--accept")[0][:-1] == ["malformed: any.ftl: save it as UTF-8"]


def test_a_folder_that_is_no_locale_is_no_language(swedish):
    swedish.rename(swedish.with_name("Svenska"))
    [line], result = check("Svenska")
    assert "named for its Discord locale" in line and result.exit_code and languages() == ("en",)


def test_lettering_that_does_not_fit_its_picture_is_named_and_the_sheets_are_drawn(swedish, tmp_path):
    (swedish / "any.ftl").write_text("board-to-play = NU ÄR DET ÄNTLIGEN DIN TUR ATT SPELA\n", "utf-8")
    lines, _ = check("sv-SE", "--accept", "--sheets", "sheets")
    assert lines[:-1] and all(line.startswith("overflows") and "ÄNTLIGEN" in line for line in lines[:-1])
    assert {Image.open(sheet).format for sheet in (tmp_path / "sheets").iterdir()} == {"JPEG"}
