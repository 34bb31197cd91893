import pytest

from bot.ui.views.names import as_text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**a_b**", r"\*\*a\_b\*\*"),
        ("@everyone", "@\u200beveryone"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("[a](http://b)", "\\[a\\](http:\u200b//b)"),
        ("a\u202eb\n# c", "ab# c"),
        ("小明 🎲", "小明 🎲"),
    ],
)
def test_a_name_stays_text(name, shown):
    assert as_text(name) == shown
