"""The screens of `/hotels learn`, and the messages that lead to it."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from bot.table.model import Playing
from bot.table.refusal import Refused
from bot.views import controls, ids
from bot.views.guided_game import Position, Step, position_after, script
from bot.views.ids import NO_TABLE
from bot.views.labels import move_label
from bot.views.message import Button, Message, Panel, Picture, Row, Style, Text, button, select_row, worded
from bot.views.table.moves import KINDS, Place, open_moves
from bot.views.table.options import move_option
from data.catalogue import Catalogue
from engine.actions import Move
from engine.game import Game
from engine.rules.prices import price
from render import drawings
from render.art.palette import GOLD
from render.subjects.landmarks import Landmark


def learn_button(say: Catalogue, style: Style = Style.SECONDARY) -> Button:
    return button(say("do-learn"), NO_TABLE, controls.Anywhere.LEARN, style, "🎓")


def invitation(text: str, say: Catalogue) -> Message:
    return worded(text, Row(learn_button(say, Style.PRIMARY), start_button(say)))


def first_screen(name: str, say: Catalogue) -> Message:
    return _screen(0, None, name, say)


def screen_after(chosen: controls.GuidedMove, name: str, say: Catalogue) -> Message:
    """The script goes on whatever was chosen, and says so if that was another move."""
    for done, step in enumerate(script().steps):
        game = position_after(done).game
        moves = [move for _, of_a_kind in _choices(game) for move in of_a_kind]
        if step.name == chosen.step and 0 <= chosen.choice < len(moves):
            is_another = moves[chosen.choice] != step.suggested
            remark = _words(f"learn-{step.name}-instead", step, game, say) if is_another else None
            return _screen(done + 1, remark, name, say)
    raise Refused("stale")


def _screen(done: int, remark: str | None, name: str, say: Catalogue) -> Message:
    steps, position = script().steps, position_after(done)
    if done == len(steps):
        return _last_screen(position, name, say)
    step = steps[done]
    small_print = remark or say("learn-progress", number=done + 1, steps=len(steps))
    words = _words(f"learn-{step.name}", step, position.game, say)
    panel = Panel(Text(f"-# {small_print}\n{words}"), *_rows(step, position.game, say), accent=GOLD)
    return Message([panel], [_board(position, step.points_at, name, say)])


def _last_screen(position: Position, name: str, say: Catalogue) -> Message:
    worth, rival = (position.game.net_worth(player.colour) for player in position.game.players)
    play = button(say("do-play-for-real"), NO_TABLE, controls.Anywhere.PLAY_FOR_REAL, Style.SUCCESS, "🎲")
    panel = Panel(Text(say("learn-won", worth=worth, rival=rival)), Row(play), accent=GOLD)
    return Message([panel], [_board(position, None, name, say)])


def start_button(say: Catalogue) -> Button:
    return button(say("do-start-a-game"), NO_TABLE, controls.Anywhere.START_A_GAME)


def _words(key: str, step: Step, game: Game, say: Catalogue) -> str:
    return say(key, price=price(game, step.suggested))


def _choices(game: Game) -> list[tuple[type[Move], list[Move]]]:
    """What a real table would offer."""
    return list(open_moves(Playing(game), script().seats[:1]))


def _rows(step: Step, game: Game, say: Catalogue) -> Iterator[Row]:
    """They look as they do at a real table, but only the suggested button is coloured."""
    buttons, choice = [], 0
    for kind, moves in _choices(game):
        look, options = KINDS[kind], []
        for move in moves:
            control = controls.GuidedMove(step.name, choice)
            choice += 1
            if look.place is Place.SELECT:
                options.append(replace(move_option(game, move, say), value=ids.words_of(control)))
            else:
                style = Style.SUCCESS if move == step.suggested else Style.SECONDARY
                buttons.append(button(move_label(game, move, say), NO_TABLE, control, style, look.emoji))
        if options:
            tag = kind.__struct_config__.tag
            yield select_row(NO_TABLE, str(tag), options, say(f"choose-{tag}"))
    yield Row(*buttons)


def _board(position: Position, landmark: Landmark | None, name: str, say: Catalogue) -> Picture:
    names = {script().seats[0]: name}
    draw = partial(drawings.guided_board, position.game, position.news, landmark, names, say.language)
    return Picture("learn.jpg", draw)
