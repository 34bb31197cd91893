"""Taking a person out of a table."""

import msgspec
import pytest

from bot.table import commands
from bot.table.model import Shelved
from bot.table.seats import FORGOTTEN
from tests.bot.table.sitting import Sitting
from tests.positions import RED, YELLOW
from tests.tables import ANN, BEN, CAT


def forget(sitting, person):
    """Nothing that would be stored may name them afterwards."""
    sitting.facts.clear()
    sitting.run(commands.Forget(person.id))
    assert person.id not in sitting.table.user_ids
    assert f'"{person.name}"' not in msgspec.json.encode([sitting.table, sitting.facts]).decode()
    return sitting.table


@pytest.mark.parametrize(("people", "opener"), [(2, BEN), (1, FORGOTTEN)])
def test_a_lobby_passes_to_the_next_player(people, opener):
    table = forget(Sitting(people), ANN)
    assert (table.phase.opener, len(table.seats)) == (opener, people - 1)


def test_a_computer_takes_their_seat_and_the_game_is_whole():
    sitting = Sitting().begin()
    sitting.ask(ANN, commands.Pause())
    game, table = sitting.table.game, forget(sitting, ANN)
    assert (table.game, table.computers, table.people) == (game, {RED: "normal"}, {YELLOW: BEN})


def test_a_shelved_game_stays_shelved():
    sitting = Sitting().begin()
    sitting.run(commands.ChannelGone())
    table = forget(sitting, ANN)
    assert (type(table.phase), table.computers) == (Shelved, {RED: "normal"})


def test_an_offer_made_to_them_is_dropped():
    sitting = Sitting().begin()
    sitting.ask(ANN, commands.OfferSeat(CAT))
    assert forget(sitting, CAT).phase.offers == ()


def test_a_finished_game_keeps_its_winning_colour():
    sitting = Sitting().begin()
    sitting.ask(BEN, commands.Resign())
    assert forget(sitting, ANN).phase.result.winner is RED
