"""A position with one choice to make, as a review or a puzzle sets it: its question and its buttons."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import astuple, replace

from bot.table.refusal import Refused
from bot.views import ids
from bot.views.controls import Control
from bot.views.message import OPTIONS_IN_A_SELECT, Picture, Row, batches, button, button_rows, select_row
from bot.views.names import Names
from bot.views.pages.mistakes import way_label
from bot.views.table.moves import KINDS, Place
from bot.views.table.options import move_option
from bot.views.table.prompts import auction_lines
from data.catalogue import Catalogue
from engine import actions
from engine.actions import Move
from engine.events import Event
from engine.game import Auction, Colour, Debt, Game
from render import drawings

NOTHING = "nothing"
QUESTIONS: dict[type, str] = {
    actions.BuyLand: "ask-buy",
    actions.Build: "ask-build",
    actions.TakeFreeBuilding: "ask-free_building",
    actions.TakeFreeEntrance: "ask-free_entrance",
    actions.BuyFacilities: "ask-facilities",
    actions.BuyEntrance: "ask-entrances",
    actions.Pick: "ask-pick",
}


def words_of(move: Move | None) -> str:
    """As one field of an id."""
    return ".".join(map(str, (move.__struct_config__.tag, *astuple(move)[1:]))) if move else NOTHING


def move_called(words: str, moves: Collection[Move | None]) -> Move | None:
    for move in moves:
        if words_of(move) == words:
            return move
    raise Refused("not-an-answer")


def board(game: Game, names: Mapping[Colour, str], say: Catalogue, news: Sequence[Event] = ()) -> Picture:
    return Picture(
        "position.jpg", partial(drawings.board, game, names=names, language=say.language, news=news)
    )


def question(
    game: Game, player: Colour, moves: Collection[Move | None], names: Names, say: Catalogue
) -> Iterator[str]:
    who, cash = names(player), game.cash(player)
    match game.bill:
        case Auction() as lot:
            yield from auction_lines(game, lot, names, say)
            yield say("ask-bid-with", who=who, cash=cash)
        case Debt() as debt:
            creditor = names(debt.creditor) if debt.creditor else ""
            sums = {"amount": debt.amount, "short": debt.amount - cash}
            yield say("ask-sell", who=who, creditor=creditor, bank=int(not creditor), **sums)
        case _:
            keys = (QUESTIONS[type(move)] for move in moves if type(move) in QUESTIONS)
            yield say(next(keys, "ask-claim"), who=who, cash=cash)
    if limit := game.rules.round_limit:
        yield f"-# {say('exercise-round', round=min(game.round, limit), limit=limit)}"
    elif game.rules.first_bankruptcy_ends:
        yield f"-# {say('exercise-first-bankruptcy')}"


def answer_rows(
    table_id: int,
    game: Game,
    moves: Collection[Move | None],
    control: Callable[[str], Control],
    say: Catalogue,
) -> list[Row]:
    """In an order that tells nothing of which is best. `control` is given a move's words."""
    rows, buttons = [], []
    for kind, look in KINDS.items():
        alike = sorted((move for move in moves if move and type(move) is kind), key=astuple)
        if look.place is not Place.SELECT and len(alike) <= (look.most_buttons or len(alike)):
            buttons += [
                button(way_label(game, move, say), table_id, control(words_of(move)), look.style, look.emoji)
                for move in alike
            ]
            continue
        tag = kind.__struct_config__.tag
        options = [
            replace(move_option(game, move, say), value=ids.words_of(control(words_of(move))))
            for move in alike
        ]
        rows += [
            select_row(table_id, f"{tag}:{part}", batch, say(f"choose-{tag}"))
            for part, batch in enumerate(batches(options, OPTIONS_IN_A_SELECT))
        ]
    if None in moves:
        buttons.append(button(way_label(game, None, say), table_id, control(NOTHING)))
    return [*rows, *button_rows(buttons)]
