"""Rolling and driving."""

from engine.events import Moved
from engine.game import Colour, Drive, Game, Step
from engine.rules import claims
from engine.rules.draft import Draft


def route(game: Game, driver: Colour, roll: int) -> list[int]:
    """Every space that the car is on, from where it starts to the first free one at or past the roll."""
    taken = {player.space for player in game.players if player.colour != driver}
    spaces = [game.player(driver).space]
    while len(spaces) <= roll or spaces[-1] in taken:
        spaces.append(game.board.after(spaces[-1]))
    return spaces


def drive(draft: Draft, driver: Colour) -> None:
    last = draft.game.last_drive
    if last and last.player != driver:
        claims.lapse_all(draft)
    roll = draft.dice.roll()
    *left_behind, end = route(draft.game, driver, roll)
    draft.change_player(driver, space=end)
    draft.change(last_drive=Drive(draft.game.turn.number, driver, roll, left_behind[0], end))
    draft.step_to(Step.OFFER)
    draft.tell(Moved(driver, roll, end, bumps=len(left_behind) - roll))
    claims.open_for_drive(draft, driver, left_behind)
