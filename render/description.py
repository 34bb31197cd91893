"""The picture in words, for its alt text."""

from data.catalogue import Catalogue
from engine.game import Game


def describe_board(game: Game, say: Catalogue) -> str:
    if game.ending:
        sentences = [say("alt-over", player=say.colour(game.ending.ranking[0]))]
    else:
        sentences = [say("alt-turn", turn=game.turn.number, player=say.colour(game.turn.player))]
    for player in game.players:
        sentences.append(
            say("alt-player", player=say.colour(player.colour), cash=player.cash, space=player.space)
        )
    for hotel in game.hotels:
        if hotel.owner:
            owner, name = say.colour(hotel.owner), say.hotel(hotel.key)
            sentences.append(say("alt-hotel", owner=owner, hotel=name, rate=game.rate(hotel)))
    return " ".join(sentences)
