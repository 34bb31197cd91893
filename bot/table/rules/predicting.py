"""Onlookers predicting the winner."""

from bot.table import facts
from bot.table.pending import Pending
from bot.table.refusal import Refused
from bot.table.seats import Person
from engine.game import Colour

MOST_PREDICTIONS = 100


def predict(pending: Pending, person: Person, winner: Colour) -> None:
    """A prediction is final, or everyone would change theirs on the last turn."""
    play = pending.play
    if pending.table.has_player(person.id):
        raise Refused("players-do-not-predict")
    if any(other.id == person.id for other in play.have_predicted):
        raise Refused("already-predicted")
    if not play.game.is_playing(winner):
        raise Refused("predicted-player-is-out")
    if len(play.have_predicted) >= MOST_PREDICTIONS:
        raise Refused("too-many-predictions", most=MOST_PREDICTIONS)
    pending.change(have_predicted=(*play.have_predicted, person))
    pending.tell(facts.Predicted(pending.who_is(person), winner, play.game.turn.number))
