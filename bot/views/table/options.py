"""A move as an option of a select, whose second line says what tells it from the others."""

from bot.table.facts import priced
from bot.table.rules.moves import request_for
from bot.views.labels import label_details, priced_label
from bot.views.message import Option, option
from data.catalogue import Catalogue
from engine.actions import BuyEntrance, Move, Pick, TakeFreeEntrance
from engine.game import Game
from engine.rules import drafting


def move_option(game: Game, move: Move, say: Catalogue) -> Option:
    terms = priced(game, move)
    details = label_details(terms, game.board, say)
    if key := getattr(move, "hotel", None):
        hotel = drafting.lot(game, key) if isinstance(move, Pick) else game.hotel(key)
        deed = game.board.deed(key)
        details |= {
            "rate": deed.rent(hotel.stage + int(details["count"])),
            "rise": deed.rent(hotel.stage + int(details["count"])) - deed.rent(hotel.stage),
            "top": deed.rent(len(deed.stages)),
        }
        details |= {"worth": game.worth(hotel), "entrances": len(hotel.entrances)}
    about = [say(f"about-{move.__struct_config__.tag}", **details)]
    if isinstance(move, BuyEntrance | TakeFreeEntrance):
        for side in game.board.space(move.space).sides:
            if side.square and game.hotel(side.hotel).owner != move.player:
                about.append(say("shuts-out", hotel=say.hotel(side.hotel)))
    return option(priced_label(terms, game.board, say), request_for(game, move), " · ".join(about))
