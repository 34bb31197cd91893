"""Net worth, places and the rounds left, where net worth decides."""

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from data.catalogue import catalogue, languages
from engine.house_rules import CLASSIC, QUICK, HouseRules
from render.board import footer, score_plates, signs
from render.board.frame import compose
from render.board.player_names import PlayerNames
from render.description import describe_board
from render.proof.positions import opening
from render.subjects.contents import Score, contents_of
from render.subjects.key import picture_key
from render.town import layout
from tests.positions import position, seat
from tests.render import scenes

SAY = catalogue()


def scores(game):
    return [card.score for card in contents_of(game, (), SAY, True).cards]


def box_of(stamp):
    (left, top, right, bottom), (x, y) = stamp.make(*stamp.arguments).box, stamp.at
    return left + x, top + y, right + x, bottom + y


def test_the_player_with_most_cash_need_not_be_first_and_those_level_share_a_place():
    game = position(red=seat(cash=3_000), yellow=seat(cash=3_000), blue=seat(cash=1_000, royal=0))
    game = replace(game, rules=QUICK)
    assert scores(game) == [Score(2, 3_000), Score(2, 3_000), Score(1, 3_500)]
    assert "11 rounds are left." in describe_board(game, SAY)
    assert "Blue is 1st, worth $3,500." in describe_board(game, SAY)


def test_there_is_a_score_only_where_net_worth_decides():
    two, four = position(red=seat(), blue=seat()), scenes.opening()
    sudden = HouseRules(first_bankruptcy_ends=True)
    assert all(scores(replace(four, rules=sudden)))
    assert not any(scores(replace(two, rules=sudden)) + scores(replace(four, rules=CLASSIC)))


def test_each_round_has_a_picture_of_its_own_and_a_late_bill_is_in_the_last():
    games = [replace(scenes.middle(), rules=QUICK, round=number) for number in (1, 10, 11, 12)]
    assert [contents_of(game, (), SAY, True).rounds_left for game in games] == [11, 2, 1, 1]
    assert len(set(map(picture_key, games))) == 3
    left, _, right, bottom = ImageChops.difference(*(compose(g, {}, SAY) for g in games[1:3])).getbbox()
    assert left > 400 and right < 670 and bottom < 64


def test_an_auction_keeps_both_its_banner_and_the_scores():
    lot = replace(scenes.auction(), rules=QUICK)
    with_it, without = compose(lot, {}, SAY), compose(replace(lot, bill=None), {}, SAY)
    plates = (0, footer.card_box(0, 4)[3] + 2, *with_it.size)
    assert with_it.crop(plates).tobytes() == without.crop(plates).tobytes()
    assert with_it.getpixel((4, 4)) == footer.MARK


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", [opening(QUICK), replace(scenes.auction(), rules=QUICK)])
def test_a_banner_hides_no_part_of_a_hotels_sign(game, language):
    say = catalogue(language)
    stamps = footer.stamps(contents_of(game, (), say, True), PlayerNames({}, say))
    *_, banner, words = map(box_of, stamps)
    assert banner[0] <= words[0] and words[2] <= banner[2]
    for site in layout.SITES.values():
        left, top, _, _ = signs.plate(None, signs.MOST_STARS).at(site.sign).box
        assert banner[2] <= left or banner[3] <= top


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("score", [Score(2, 88_850), Score(4, 104_000)])
def test_a_plates_words_do_not_touch(language, score):
    _, *words = score_plates.plate_stamps((0, 0), footer.CARD_WIDTH, score, catalogue(language))
    place, worth, caption = (make(*arguments).box for make, arguments, _ in words)
    assert 0 < place[0] < place[2] <= caption[0] < caption[2] <= worth[0] < worth[2] < footer.CARD_WIDTH
