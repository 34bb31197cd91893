"""Opening a table with a move already made."""

from bot.service.private_games import Position
from bot.table.seats import Person
from bot.views.guided_game import position_after, script
from engine.game import Colour


async def test_a_move_that_opens_a_private_game_cannot_be_undone(club):
    """It is stored with the game's past, which an undo would leave as it is."""
    at = [step.name for step in script().steps].index("entrance")
    position = Position(position_after(at).game, (), Colour.RED, move=script().steps[at].suggested)
    with club.env.time_context():
        await club.bot.service.private_games.open(Person(club.ann.id, "Ann"), position, "en", None)
    [(table, _)] = await club.bot.service.tables.tables_of(club.ann.id)
    assert table.game.hotel("boomerang").entrances == (3,) and table.phase.undoable is None
