"""`/hotels help`."""

import re

import pytest

from bot.views.pages.help import GROUPS, HostLinks, help_page
from data.catalogue import catalogue, languages

EVERY_COMMAND = [name for members in GROUPS.values() for name in members]
PHONE_COLUMNS, PHONE_LINES = 36, 18


@pytest.mark.parametrize("language", languages())
def test_help_fits_a_phone_screen(language):
    page = help_page(EVERY_COMMAND, HostLinks("https://example.org", "a@example.org"), catalogue(language))
    seen = re.sub(r"\(<.*?>\)|[*`#\[\]]", "", page).splitlines()
    widths = [sum(1 if letter.isascii() else 2 for letter in line) for line in seen]
    assert sum(-(-width // PHONE_COLUMNS) for width in widths) <= PHONE_LINES


def test_help_shows_only_the_links_and_commands_that_there_are():
    def page(links):
        return help_page(["start"], links, catalogue())

    assert "-#" not in page(HostLinks()) and "`daily`" not in page(HostLinks())
    assert page(HostLinks("https://example.org/p", "https://example.org/r")).endswith(
        "\n-# [Privacy](<https://example.org/p>) · [Report a problem](<https://example.org/r>)"
    )
    assert page(HostLinks(contact="a_b_c@example.org")).endswith("Report a problem to `a_b_c@example.org`")
