"""One line for each thing that a person meets for the first time."""

from collections.abc import Iterator, Sequence

from cachetools import LRUCache

from bot.display.model import Lesson
from bot.store import Store
from bot.table.model import Table
from engine import actions
from engine.actions import Move
from engine.game import Colour, Game
from engine.legal import legal_actions

# In the order that they are taught when several are met at once.
TOPICS: dict[type[Move], str] = {
    actions.ClaimRent: "rent",
    actions.ClaimSalary: "salary",
    actions.RollNights: "nights",
    actions.Sell: "debt",
    actions.Pass: "auction",
    actions.BuyEntrance: "town-hall",
    actions.TakeFreeEntrance: "entrance",
    actions.Build: "planning",
    actions.BuyLand: "land",
    actions.BuyFacilities: "facilities",
    actions.Roll: "start",
}
STAR = "star"
EVERY_TOPIC = {*TOPICS.values(), STAR}
MOST_AT_ONCE = 2
MOST_REMEMBERED = 10_000


class Lessons:
    def __init__(self, store: Store) -> None:
        self._preferences = store.preferences
        # What the people last seen are known to have been taught, so that most clicks cost no query.
        self._taught: LRUCache[int, set[str]] = LRUCache(MOST_REMEMBERED)

    async def at(self, table: Table, showing: Sequence[Lesson]) -> tuple[Lesson, ...]:
        """A lesson stays up for as long as its pupil faces the thing."""
        game, present = table.game, table.present
        if not game or not table.is_running:
            return ()
        shown = {lesson.player for lesson in showing}
        pupils = [
            c for c, person in present.items() if c in shown or self._taught.get(person.id) != EVERY_TOPIC
        ]
        met = [
            Lesson(colour, topic, game.turn.number) for colour in pupils for topic in _topics(game, colour)
        ]
        lessons = [lesson for lesson in showing if lesson in met]
        for lesson in met:
            topics, user_id = {shown.topic for shown in lessons}, present[lesson.player].id
            taught = self._taught.setdefault(user_id, set())
            if lesson.topic not in taught and (lesson.topic in topics or len(topics) < MOST_AT_ONCE):
                if await self._preferences.teach(user_id, lesson.topic):
                    lessons.append(lesson)
                taught.add(lesson.topic)
        return tuple(lessons)

    def forget(self, user_id: int) -> None:
        self._taught.pop(user_id, None)


def _topics(game: Game, colour: Colour) -> Iterator[str]:
    moves = legal_actions(game, colour)
    kinds = set(map(type, moves))
    yield from (topic for kind, topic in TOPICS.items() if kind in kinds)
    entrances = (move for move in moves if isinstance(move, actions.BuyEntrance | actions.TakeFreeEntrance))
    if any(move.space in game.board.star_squares[move.hotel] for move in entrances):
        yield STAR
