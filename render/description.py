"""The pictures in words, for their alt text."""

from collections.abc import Callable, Iterator

from data.catalogue import Catalogue
from engine.board import Deed
from engine.chance_history import Swing
from engine.game import Auction, Colour, Game
from engine.goal import is_won_on_worth, place_of, rounds_left

# Discord refuses a picture whose alt text is longer.
LONGEST_DESCRIPTION = 1_024


def describe_board(game: Game, say: Catalogue, *, has_winner: bool = True) -> str:
    return " ".join(_board_sentences(game, say, has_winner))


def describe_deed(deed: Deed, stage: int, say: Catalogue) -> str:
    sentences = [say("alt-deed", hotel=say.hotel(deed.key), land=deed.land, entrance=deed.entrance)]
    for number, step in enumerate(deed.stages, start=1):
        key = "alt-stage-now" if number == stage else "alt-stage"
        sentences.append(say(key, name=stage_name(deed, number, say), cost=step.cost, rate=step.rent))
    return " ".join(sentences)


def describe_swing(swing: Swing, called: Callable[[Colour], str], say: Catalogue) -> str:
    """What happened in the turn: the roll, the bill, the sale or the choice."""
    if not (happening := swing.happening):
        return say("swing-unclear")
    figures, keys = happening.figures, {"hotel": "hotel", "kind": "space"}
    named = {name: say(f"{start}-{figures[name]}") for name, start in keys.items() if name in figures}
    return say(f"swing-{happening.what}", player=called(happening.player), **figures | named)


def stage_name(deed: Deed, stage: int, say: Catalogue) -> str:
    return say("deed-facilities") if stage == len(deed.stages) else say("deed-building", number=stage - 1)


def _board_sentences(game: Game, say: Catalogue, has_winner: bool) -> Iterator[str]:
    if game.ending and not has_winner:
        yield say("alt-finale-stopped-board")
    elif game.ending:
        yield say("alt-over", player=say.colour(game.ending.ranking[0]))
    elif game.is_drafting:
        yield say("alt-draft", player=say.colour(game.turn.player))
    elif isinstance(game.bill, Auction):
        yield say("alt-auction", hotel=say.hotel(game.bill.hotel))
    else:
        yield say("alt-turn", turn=game.turn.number, player=say.colour(game.turn.player))
        if drive := game.last_drive:
            yield say("alt-move", player=say.colour(drive.player), roll=drive.roll)
    if rounds := rounds_left(game):
        yield say("alt-rounds-left", rounds=rounds)
    for player in game.players:
        colour, name = player.colour, say.colour(player.colour)
        yield say("alt-player", player=name, cash=player.cash, space=player.space)
        if is_won_on_worth(game.rules, len(game.seats)):
            place = say("board-place", place=place_of(game, colour))
            yield say("alt-score", player=name, place=place, worth=game.net_worth(colour))
    for hotel in game.hotels:
        if hotel.owner:
            yield say(
                "alt-hotel" if hotel.stage else "alt-land",
                owner=say.colour(hotel.owner),
                hotel=say.hotel(hotel.key),
                rate=game.rate(hotel),
                count=len(hotel.entrances),
                spaces=say("list-comma").join(map(str, sorted(hotel.entrances))),
            )
