from types import SimpleNamespace

import pytest

from bot.table.refusal import Refused
from bot.ui.forms import answer_to, answers
from bot.ui.sending.components import modal
from bot.views.message import CheckboxField, Form, Option, RadioField, SelectField, TextField
from tests.bot.machine.limits import check_form

OPTIONS = [Option("Tea", "tea", "Hot", is_chosen=True), Option("Milk", "milk")]


async def test_a_form_holds_each_kind_of_field_with_what_is_chosen_now():
    fields = [kind(kind.__name__, "Drink", OPTIONS) for kind in (RadioField, CheckboxField, SelectField)]
    name = TextField("name", "Name", None, "", 20, value="Ann", is_required=False)
    sent = modal(Form("id", "Order", [*fields, name])).to_dict()
    check_form(sent)
    radio, boxes, select, text = (label["component"] for label in sent["components"])
    assert [each["type"] for each in (radio, boxes, select, text)] == [21, 22, 3, 4]
    for each in (radio, boxes, select):
        assert [option["value"] for option in each["options"] if option.get("default")] == ["tea"]
    assert (boxes["required"], boxes["min_values"], boxes["max_values"]) == (False, 0, 2)
    assert (text["value"], text["required"]) == ("Ann", False)


def test_answers_are_read_by_the_id_of_their_field():
    parts = [
        {"component": {"custom_id": "radio", "value": "tea"}},
        {"component": {"custom_id": "boxes", "values": ["tea", "milk"]}},
        {"component": {"custom_id": "blank", "value": None}},
        {"components": [{"custom_id": "text", "value": "Ann"}]},
    ]
    reply = SimpleNamespace(data={"components": parts})
    assert (answer_to(reply, "radio"), answer_to(reply, "text")) == ("tea", "Ann")
    assert answers(reply, "boxes") == ["tea", "milk"]
    assert answers(reply, "blank") == answers(reply, "missing") == []
    with pytest.raises(Refused):
        answer_to(reply, "blank")
