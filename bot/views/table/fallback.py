"""Plainer views of a table, for when the usual one fails. Each depends on less than the one before."""

from collections.abc import Callable, Iterator

from bot.service.scenes import TableScene
from bot.table import commands
from bot.table.model import Lobby, Over, Playing, Table
from bot.table.rules import lobby
from bot.table.rules.moves import request_for
from bot.views import controls, ids
from bot.views.controls import Control
from bot.views.message import (
    OPTIONS_IN_A_SELECT,
    Message,
    Row,
    batches,
    button,
    button_rows,
    option,
    select_row,
    with_small_print,
    worded,
)
from bot.views.names import EMOJI, Names
from bot.views.pictures import board_picture
from bot.views.table.live import history_message, live_message
from bot.views.table.moves import move_rows
from data.catalogue import catalogue
from engine.actions import Bid, Move
from engine.legal import ways_to_play_on

View = Callable[[TableScene], Message]

MOST_BARE_BUTTONS = 20


def plain_message(scene: TableScene) -> Message:
    """The board, who must act and the usual buttons, with nothing told."""
    table, say = scene.table, catalogue(scene.display.language)
    play = table.phase
    moves = (
        move_rows(table, play, scene.players, say) if isinstance(play, Playing) and table.is_running else []
    )
    message = worded(_text(scene), *moves, *_rows(table.id, list(_table_controls(table))))
    return Message(message.items, [board_picture(table, Names(table.seats, say), say)])


def bare_message(scene: TableScene) -> Message:
    """Every legal control, labelled with the words of its id."""
    return worded(_text(scene), *_bare_rows(scene.table))


def wordless_message(scene: TableScene) -> Message:
    return worded(_awaited(scene.table) or "…", *_bare_rows(scene.table))


def _bare_rows(table: Table) -> list[Row]:
    play = table.phase
    legal: list[Control] = list(_table_controls(table))
    if isinstance(play, Playing) and table.is_running:
        moves = (move for colour in table.present for move in _some_of(ways_to_play_on(play.game, colour)))
        legal += dict.fromkeys(request_for(play.game, move) for move in moves)
    return _rows(table.id, legal)


def nameless_message(scene: TableScene) -> Message:
    """The usual view of a scene whose names were taken out, saying why. A lobby says who sits where."""
    table, message = scene.table, live_message(scene)
    words = [catalogue(scene.display.language)("names-blocked")]
    if isinstance(table.phase, Lobby):
        seated = ((seat.colour, person.id) for seat in table.seats for person in seat.people)
        words += (f"{EMOJI[colour]}\u00a0<@{who}>" for colour, who in seated if who not in scene.unpinged)
    return with_small_print(message, " ".join(words))


def bare_history(scene: TableScene) -> Message:
    return worded("-# …")


LIVE_VIEWS: tuple[View, ...] = (live_message, plain_message, bare_message)
# For when AutoMod has blocked a message. The word may be one of the bot's own.
NAMELESS_VIEWS: tuple[View, ...] = (nameless_message, plain_message, wordless_message)
HISTORY_VIEWS: tuple[View, ...] = (history_message, bare_history)


def _some_of(moves: list[Move]) -> list[Move]:
    """Of the hundreds of bids, only the lowest."""
    bids = [move for move in moves if isinstance(move, Bid)]
    return [*bids[:1], *(move for move in moves if not isinstance(move, Bid))]


def _awaited(table: Table) -> str:
    return " ".join(f"<@{person.id}>" for person in table.people_in(table.awaited))


def _text(scene: TableScene) -> str:
    return f"{_awaited(scene.table)}\n{catalogue(scene.display.language)('plain-view')}".strip()


def _table_controls(table: Table) -> Iterator[Control]:
    match table.phase:
        case Lobby():
            free = lobby.free_colours(table)
            yield from map(commands.Join, free)
            yield from map(commands.AddComputer, free[-1:])
            yield from (commands.Begin(), commands.Leave())
        case Playing(offers=offers, stop_vote=vote):
            if not table.is_running:
                yield commands.Resume()
            elif table.away:
                yield commands.ComeBack()
            yield from (commands.TakeSeat(offer.colour) for offer in offers)
            if vote:
                yield from (commands.AgreeToStop(vote.number), commands.PlayOn(vote.number))
        case Over():
            yield from (controls.OnTable.REMATCH, controls.OnTable.EXPORT)


def _rows(table_id: int, legal: list[Control]) -> list[Row]:
    if len(legal) <= MOST_BARE_BUTTONS:
        return button_rows([button(_label(control), table_id, control) for control in legal])
    return [
        select_row(table_id, f"any:{part}", (option(_label(control), control) for control in batch))
        for part, batch in enumerate(batches(legal, OPTIONS_IN_A_SELECT))
    ]


def _label(control: Control) -> str:
    words = ids.words_of(control).split(":")
    return " ".join(words[2:] if isinstance(control, commands.MakeMove) else words).replace("_", " ")
