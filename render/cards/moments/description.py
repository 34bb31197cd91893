"""A moment's card in words, for its alt text."""

from data.catalogue import Catalogue
from engine.game import Colour
from render.subjects.moments import Bankruptcy, HotelBill, Moment, Opening, Pain, Sale


def describe_moment(moment: Moment, say: Catalogue) -> str:
    def who(colour: Colour | None) -> str:
        return say.colour(colour) if colour else ""

    match moment:
        case HotelBill():
            return say(
                "alt-moment-unpaid" if moment.pain is Pain.RUINOUS else "alt-moment-bill",
                guest=who(moment.guest),
                owner=who(moment.owner),
                hotel=say.hotel(moment.deed.key),
                stay=say("moment-stay", nights=moment.nights, rate=moment.rate),
                total=moment.total,
            )
        case Opening(owner=owner, deed=deed, stage=stage):
            return say(
                "alt-moment-opening", owner=who(owner), hotel=say.hotel(deed.key), rate=deed.rent(stage)
            )
        case Sale(seller=seller, buyer=buyer, deed=deed, price=price):
            parties = {"seller": who(seller), "buyer": who(buyer)}
            return say(
                "alt-moment-sale", hotel=say.hotel(deed.key), price=price, bank=int(not buyer), **parties
            )
        case Bankruptcy(player=player, debt=debt):
            if not debt:
                return say("alt-moment-bankrupt", player=who(player))
            return say(
                "alt-moment-ruined",
                player=who(player),
                creditor=who(debt.creditor),
                bank=int(not debt.creditor),
                amount=debt.amount,
            )
