"""Reading and changing a person's own choices."""

from bot.service.service import Service
from bot.table.refusal import Refused
from bot.table.schedule import HOURS, Night
from bot.table.time_zones import read_zone
from bot.ui.forms import answer_to
from bot.ui.handlers import daily, direct_messages
from bot.ui.reply import Reply
from bot.views import controls
from bot.views.message import Message
from bot.views.pages.personal import personal_page
from bot.views.pages.schedule import ENDS, STARTS, ZONE, night_form
from data.catalogue import languages


async def page(service: Service, reply: Reply) -> Message:
    chosen = await service.choices.of_person(reply.person.id)
    mine = await service.tables.tables_of(reply.person.id)
    return personal_page(chosen, [stored.table for stored in mine], service.clock.now(), reply.say)


async def change(service: Service, choice: controls.PersonalChoice, reply: Reply) -> None:
    user_id = reply.person.id
    match choice:
        case controls.SetPings(switch):
            await service.choices.change_person(user_id, pings=switch == "on")
        case controls.SetDirectMessages(switch):
            hello = reply.say("direct-messages-hello-all-games")
            inbox = await direct_messages.greet(hello, reply) if switch == "on" else None
            await service.choices.play_all_games_from(inbox, user_id)
        case controls.SetDailyReminder(switch):
            await daily.set_reminder(service, switch, reply)
        case controls.SetOwnLanguage(language):
            chosen = language if language in languages() else None
            await service.readers.choose(user_id, chosen, reply.discord_language)
            reply.speak(chosen)
        case controls.OnSchedule.ASK_FOR_NIGHT:
            await reply.ask(night_form((await service.choices.of_person(user_id)).schedule.night, reply.say))
            return
        case controls.OnSchedule.SUBMIT_NIGHT:
            await service.choices.set_night(user_id, _typed_night(reply))
        case controls.OnSchedule.CLEAR_NIGHT:
            await service.choices.set_night(user_id, None)
        case controls.StartHoliday(days):
            await service.choices.set_holiday(user_id, days)
        case controls.OnSchedule.END_HOLIDAY:
            await service.choices.set_holiday(user_id, None)
    await reply.update(await page(service, reply))


def _typed_night(reply: Reply) -> Night:
    hours = {str(hour): hour for hour in HOURS}
    starts, ends = (hours.get(answer_to(reply, field)) for field in (STARTS, ENDS))
    if starts is None or ends is None:
        raise Refused("stale")
    return Night(read_zone(answer_to(reply, ZONE), reply.say.language), starts, ends)
