from io import BytesIO

import pytest
from PIL import Image

from engine.house_rules import HouseRules
from engine.record import encode_event, replay
from engine.simulation import simulate
from render.replay.drawing import draw_replay
from tests.render.replay.likeness import error

DRAFTED = HouseRules(starting_cash=24_000, round_limit=2, draft=True)
ONE_BANKRUPTCY = HouseRules(starting_cash=12_000, draft=True, first_bankruptcy_ends=True)


@pytest.mark.parametrize("rules", [DRAFTED, ONE_BANKRUPTCY])
def test_the_replay_of_a_drafted_game_ends_on_its_last_position(rules):
    game, events = simulate(["normal"] * 3, "replay", rules)
    assert game.ending.by_bankruptcy == rules.first_bankruptcy_ends
    animation = Image.open(BytesIO(draw_replay(lambda: replay(map(encode_event, events)))))
    opening = animation.convert("RGB")
    animation.seek(animation.n_frames - 1)
    assert error(animation.convert("RGB"), game) < error(opening, game) / 2
