"""One or more of every kind of picture, with the longest names that a language has."""

from collections.abc import Iterator
from datetime import date

from PIL import Image

from data.catalogue import Catalogue
from engine.board import Deed, SpaceKind, standard_board
from render.art.notes import notes_on, with_notes
from render.board.frame import compose, compose_empty
from render.board.player_names import PlayerNames
from render.cards.chances import compose_chances
from render.cards.daily import compose_daily
from render.cards.deed import compose_deed
from render.cards.finale import compose_finale
from render.cards.moments.drawing import compose_moment
from render.cards.trophy import compose_podium, compose_trophy
from render.proof import stories
from render.proof.positions import GREEN, RED, TURNS, YELLOW, mid_game, positions
from render.replay.canvas import Canvas
from render.replay.timeline import Moment
from render.subjects.daily import DailyCard
from render.text.typesetting import width_of

# Blue has no name, and so goes by colour.
NAMES = {RED: "Bartholomew the Magnificent", YELLOW: "骨曜令角海遍" * 4, GREEN: "Maximiliane Wühlmaus-Øster"}
YEAR = 2026

Sample = tuple[str, Image.Image]


def samples(say: Catalogue) -> Iterator[Sample]:
    """Each picture after its name."""
    names = PlayerNames(NAMES, say)
    deed = max(standard_board().deeds, key=lambda deed: width_of(say.hotel(deed.key), 1))
    yield from _boards(deed, names)
    yield from _cards(deed, names)
    yield from _honours(say)


def _boards(deed: Deed, names: PlayerNames) -> Iterator[Sample]:
    yield "empty board", compose_empty(standard_board(), names.say)
    for name, game, news in positions(deed.key):
        yield name, compose(game, {} if game.ending else names.given, names.say, news=news)
    game = mid_game()
    canvas = Canvas(game, TURNS, names, pace=1)
    canvas.show(Moment(game, {player.colour: player.space for player in game.players}, TURNS))
    yield "replay", with_notes(canvas.picture, notes_on(canvas.backdrop))


def _cards(deed: Deed, names: PlayerNames) -> Iterator[Sample]:
    say = names.say
    dearest = max(standard_board().deeds, key=lambda deed: (len(deed.stages), deed.stages[-1].rent))
    yield "deed", compose_deed(deed, 1, GREEN, say)
    yield "longest deed", compose_deed(dearest, len(dearest.stages), None, say)
    for name, moment in stories.moments(deed).items():
        yield name, compose_moment(moment, names)
    for name, summary, has_winner in stories.finales(deed.key):
        yield name, compose_finale(summary, names, has_winner)
    kind = max(SpaceKind, key=lambda kind: width_of(say(f"space-{kind}"), 1))
    for number, history in enumerate(stories.chance_histories(deed.key, kind), start=1):
        yield f"chances {number}", compose_chances(history, names)


def _honours(say: Catalogue) -> Iterator[Sample]:
    month = max(range(1, 13), key=lambda month: width_of(say.formats.month(YEAR, month), 1))
    day = date(YEAR, month, 28)
    yield "daily", compose_daily(DailyCard(day, NAMES[RED], RED, 1, 188_850, 365), say)
    yield "daily, out", compose_daily(DailyCard(day, NAMES[YELLOW], RED, 4, 0, 1), say)
    yield "trophy", compose_trophy([NAMES[RED], NAMES[YELLOW], ""], 64, 21, say)
    yield "podium", compose_podium([(1, ""), (2, NAMES[GREEN])], say.formats.month(YEAR, month), 1_888, say)
