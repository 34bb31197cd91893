from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from data.catalogue import catalogue
from engine.game import Colour
from engine.statistics import Earner, Exit, Lead, PaidStay, Takeover, summarise
from render.art.notes import notes_on
from render.art.palette import INK, PAPER
from render.board.player_names import PLACEHOLDERS, PlayerNames
from render.cards import finale
from render.cards.chart import spread
from render.cards.finale import describe_finale, draw_finale
from render.text.words import fit
from tests.positions import BLUE, GREEN, RED, YELLOW
from tests.render.records import forgetful, harmless, played, released, unplayed

LONG_NAMES = {RED: "W" * 32, YELLOW: "陳" * 32, BLUE: "محمد علي " * 4, GREEN: "\u200b"}
STAY = PaidStay(40, RED, YELLOW, "boomerang", 6, 16_600)


def busiest():
    summary = summarise(released())
    totals = replace(summary.players[RED], forgotten_claims=188, forgotten_nightly=188_850)
    points = (
        STAY,
        Takeover(40, "president", RED, YELLOW, 128_850, 1),
        Exit(40, RED, "resigned"),
        Lead(40, BLUE),
    )
    return replace(
        summary,
        players=dict.fromkeys(Colour, totals),
        turning_points=points,
        costliest_stay=STAY,
        top_earner=Earner("boomerang", 888_850, 2),
    )


SUMMARIES = {
    "two": lambda: summarise(played(forgetful, 2, 300)),
    "three": lambda: summarise(played(forgetful, 3, 300)),
    "stopped at once": lambda: summarise(played(harmless, 4, 1)),
    "resigned before a roll": lambda: summarise(unplayed(2, 1)),
    "two left before a roll": lambda: summarise(unplayed(4, 2)),
    "2,000 turns": lambda: summarise(played(harmless, 4, 2_000)),
    "busiest": busiest,
}


def card(summary, **options):
    return Image.open(BytesIO(draw_finale(summary, **options)))


def differs(one, other, box):
    return max(high for _, high in ImageChops.difference(one, other).crop(box).getextrema()) > 80


@pytest.mark.parametrize("has_winner", [True, False])
@pytest.mark.parametrize("game", SUMMARIES)
def test_any_game_gives_a_small_jpeg_in_large_letters(game, has_winner):
    summary = SUMMARIES[game]()
    drawn = draw_finale(summary, names=LONG_NAMES, has_winner=has_winner)
    picture = Image.open(BytesIO(drawn))
    assert (picture.format, picture.size) == ("JPEG", (1120, 1152))
    assert len(drawn) <= 300_000
    notes = notes_on(finale.compose_finale(summary, PlayerNames(LONG_NAMES, catalogue()), has_winner))
    assert min(note.words.size for note in notes if len(note.words.text) > 1) >= 25
    assert len(describe_finale(summary, catalogue(), has_winner=has_winner)) <= 1_024


@pytest.mark.parametrize(
    ("change", "box"),
    [
        ({"costliest_stay": replace(STAY, nights=5)}, finale.STAY),
        ({"top_earner": Earner("taj", 888_850, 2)}, finale.EARNER),
        ({"turning_points": (STAY,)}, finale.CHART),
    ],
)
def test_each_figure_is_drawn_in_its_own_panel(change, box):
    before, after = card(busiest()), card(replace(busiest(), **change))
    panels = (finale.RANKING, finale.STAY, finale.EARNER, finale.CHART)
    assert [panel for panel in panels if differs(before, after, panel)] == [box]


def test_only_the_winners_name_heads_the_card():
    summary, head = busiest(), (0, 0, 1120, 270)
    winner, second = summary.ranking[:2]
    assert differs(card(summary), card(summary, names={winner: "Ada"}), head)
    assert not differs(card(summary), card(summary, names={second: "Ada"}), head)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_head_of_a_stopped_game_is_the_same_whoever_is_first(language):
    summary = busiest()
    ending = replace(summary.game.ending, ranking=summary.ranking[::-1])
    turned = replace(summary, game=replace(summary.game, ending=ending))
    one = card(summary, language=language, has_winner=False)
    other = card(turned, names=LONG_NAMES, language=language, has_winner=False)
    assert not differs(one, other, (0, 0, 1120, 270))
    assert differs(one, card(summary, language=language), (0, 0, 1120, 270))


def test_only_a_winner_has_a_gold_row():
    corner = (finale.RANKING[2] - 8, finale.RANKING[1] + 40)
    assert card(busiest(), has_winner=False).getpixel(corner) == pytest.approx(PAPER, abs=10)
    assert card(busiest()).getpixel(corner) != pytest.approx(PAPER, abs=10)


def test_nobody_takes_the_lead_for_good_in_a_stopped_game():
    summary = busiest()
    leadless = replace(summary, turning_points=summary.turning_points[:-1])
    assert draw_finale(summary, has_winner=False) == draw_finale(leadless, has_winner=False)


@pytest.mark.parametrize(
    ("language", "stopped", "honours"),
    [("en", "was stopped after", ("Blue won", "lead")), ("zh-TW", "提早結束", ("獲勝", "領先"))],
)
def test_the_alt_text_of_a_stopped_game_says_so_and_honours_nobody(language, stopped, honours):
    text = describe_finale(busiest(), catalogue(language), has_winner=False)
    assert stopped in text
    for words in honours:
        assert words in describe_finale(busiest(), catalogue(language))
        assert words not in text


def test_the_alt_text_tells_the_whole_card():
    text = describe_finale(busiest(), catalogue())
    for words in (
        "Blue won after",
        "2: Green, worth $",
        "Red paid Yellow $16,600 for 6 nights at Boomerang",
        "Boomerang earned most, $888,850",
        "Green forgot 188 rents, $188,850 a night in all",
        "Turn 40: Yellow wins President at auction for $128,850",
        "Turn 40: Blue takes the lead for good.",
    ):
        assert words in text


def test_what_happened_before_the_first_roll_has_no_turn_number():
    text = describe_finale(summarise(unplayed(2, 1)), catalogue())
    assert "Yellow won before the first roll" in text
    assert "turn" not in text.lower()


def test_alt_text_that_would_be_too_long_loses_whole_sentences():
    text = describe_finale(replace(busiest(), turning_points=(STAY,) * 40), catalogue())
    assert 950 < len(text) <= 1_024
    assert text.endswith("at Boomerang.")


@pytest.mark.parametrize("words", [" paid ", " 支付了一大筆住宿費給" * 2])
def test_a_sentence_keeps_to_its_room(words):
    paper = Image.new("RGB", (900, 60), PAPER)
    image = paper.copy()
    PlayerNames(LONG_NAMES, catalogue()).write_sentence(
        image, (0, 30), PLACEHOLDERS[RED] + words + PLACEHOLDERS[YELLOW], 26, INK, 500
    )
    assert 400 < ImageChops.difference(image, paper).getbbox()[2] <= 500


def test_text_shrinks_only_when_it_must():
    assert fit("Boomerang", 38, 400, catalogue()).size == 38
    assert 140 < fit("Boomerang", 38, 150, catalogue()).width <= 150


def test_crowded_marks_are_spread_within_their_bounds():
    assert spread([0, 50, 99, 100], 10, 5, 100) == [5, 50, 90, 100]
