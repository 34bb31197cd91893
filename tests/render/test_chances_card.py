from msgspec.structs import replace

from data.catalogue import catalogue
from engine.chance_history import ChanceHistory, Happening, Moment, Swing
from render.cards.chances import describe_chances, draw_chances
from tests.positions import BLUE, RED

MOMENTS = (Moment(0, {RED: 0.5, BLUE: 0.5}), Moment(1, {RED: 0.8, BLUE: 0.2}))
SWING = Swing(1, RED, 0.3, Happening("bill", BLUE, {"hotel": "royal", "nights": 4, "amount": 2_400}))


def test_a_swing_on_the_chart_says_what_happened():
    history = ChanceHistory(MOMENTS, (SWING,))
    told = describe_chances(history, catalogue("en"))
    assert "Red rose from 50% to 80%. Blue stayed 4 nights at Royal, for $2,400." in told
    sold = replace(SWING, happening=Happening("bought", RED, {"hotel": "royal", "amount": 2_400}))
    assert draw_chances(history) != draw_chances(ChanceHistory(MOMENTS, (sold,)))
