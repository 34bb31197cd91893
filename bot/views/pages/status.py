"""The whole position in words, so that the game can be played without its picture."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from bot.table.model import Lobby, Playing, Table
from bot.views.names import Names
from bot.views.table import prompts
from bot.views.table.house_rules import rules_line
from bot.views.table.lobby import lobby_text
from data.catalogue import Catalogue
from engine import obstacles
from engine.board import SpaceKind
from engine.game import Colour, Game, Hotel, Step
from engine.rules.entrances import open_squares


def status(table: Table, now: datetime, say: Catalogue) -> str:
    names, play = Names(table.seats, say, table.present), table.phase
    if isinstance(play, Lobby):
        return lobby_text(table, play, names, say)
    if not isinstance(play, Playing):
        return say("refused-no-game")
    game = play.game
    turn = [names.phrase("status-title", turn=game.turn.number, player=game.turn.player)]
    if drive := game.last_drive:
        turn.append(names.phrase("status-last-move", player=drive.player, roll=drive.roll, space=drive.end))
    turn += prompts.what_is_open(table, play, now, names, say) if table.is_running else [say("status-paused")]
    if table.is_running and (mover := game.turn.player) in table.present:
        found = [*obstacles.to_facilities(game, mover)]
        if game.turn.step is Step.OFFER:
            found[:0] = obstacles.on_space(game, mover)
        turn += prompts.reasons(found, names(mover), say)
    blocks = ["\n".join(turn), *("\n- ".join(_player(game, colour, names, say)) for colour in game.seats)]
    if for_sale := [_for_sale(game, hotel, say) for hotel in game.hotels if not hotel.owner]:
        blocks.append("\n- ".join((say("status-for-sale"), *for_sale)))
    lines = say("status-lines", bank=game.board.bank_line, town_hall=game.board.town_hall_line)
    # Without a blank line, markdown can read the next player as part of the list.
    return "\n\n".join((*blocks, f"{lines}\n{rules_line(game.rules, say)}"))


def _player(game: Game, colour: Colour, names: Names, say: Catalogue) -> Iterator[str]:
    if not game.is_playing(colour):
        yield names.phrase("status-out", player=colour)
        return
    space = game.player(colour).space
    kind = say(f"space-{game.board.space(space).kind}") if space else ""
    worth = game.net_worth(colour)
    yield names.phrase(
        "status-player", player=colour, cash=game.cash(colour), worth=worth, space=space, kind=kind
    )
    for hotel in game.hotels_of(colour):
        squares = open_squares(game, hotel)
        yield _holding(game, hotel, say) + (
            say("status-squares", spaces=_spaces(squares, say)) if squares else ""
        )


def _for_sale(game: Game, hotel: Hotel, say: Catalogue) -> str:
    buy_spaces = (space for space in game.board.spaces if space.kind is SpaceKind.BUY)
    beside = [space.number for space in buy_spaces if any(side.hotel == hotel.key for side in space.sides)]
    price = game.board.deed(hotel.key).land
    return say("status-lot", hotel=say.hotel(hotel.key), price=price, spaces=_spaces(beside, say))


def _spaces(numbers: Iterable[int], say: Catalogue) -> str:
    return say("list-comma").join(map(str, sorted(numbers)))


def _holding(game: Game, hotel: Hotel, say: Catalogue) -> str:
    deed, name = game.board.deed(hotel.key), say.hotel(hotel.key)
    if not hotel.stage:
        return say("status-land", hotel=name)
    return say(
        "status-complete" if hotel.stage == len(deed.stages) else "status-hotel",
        hotel=name,
        built=hotel.stage,
        buildings=len(deed.buildings),
        rate=game.rate(hotel),
        entrances=say("status-entrances", count=len(hotel.entrances), spaces=_spaces(hotel.entrances, say)),
    )
