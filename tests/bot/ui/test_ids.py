import json
from pathlib import Path

import pytest

from bot.views import ids

RELEASED = json.loads((Path(__file__).parents[2] / "released/buttons-2-all.json").read_text("utf-8"))
# A select's own id asks for nothing until an option is chosen.
POSTED = {form: c for form, c in RELEASED.items() if ":choose:" not in c["custom_id"] or "value" in c}


@pytest.mark.parametrize("form", POSTED)
def test_every_released_id_is_read_and_is_written_the_same_today(form):
    custom_id, value = POSTED[form]["custom_id"], POSTED[form].get("value")
    read = ids.read(custom_id, [value] if value else [])
    table_id, control = read if isinstance(read, ids.AtTable) else (ids.NO_TABLE, read)
    if ":choose:" in custom_id:
        assert (ids.select_id(table_id, custom_id.split(":choose:")[1]), ids.words_of(control)) == (
            custom_id,
            value,
        )
    else:
        assert ids.custom_id(table_id, control) == custom_id


@pytest.mark.parametrize(
    "text",
    [
        "hotels",
        "other:1:begin",
        "hotels:1:join:pink",
        "hotels:1:join",
        "hotels:0:begin",
        "hotels:1:forget_me",
        "hotels:0:forget_me:1",
        "hotels:1:move:1:fly",
        "hotels:1:move:1:bid:lots",
        "hotels:1:choose:pace",
        f"hotels:{2**63}:begin",
    ],
)
def test_any_other_is_refused(text):
    with pytest.raises(ValueError):
        ids.read(text)
