## How times are typed. Each is a list with commas, in lower case, and accents do not matter.
## Names of days, months and parts of the day are known already, and so are the English words.

# Each is replaced by what follows its equals sign, in this order.
typed-short-forms = tonight=today in the evening, a.m.=am, p.m.=pm, noon=12:00, midday=12:00, tues=tue, weds=wed, thurs=thu, thur=thu
# What comes before an hour.
typed-leads = at, @
# What comes after an hour, and after its minutes.
typed-hour-marks = o'clock
typed-minute-marks = min
# What comes before a length of time.
typed-length-leads = in
typed-fillers = on, this, the
# Words that people use for different days.
typed-unclear = next, midnight

## Places that no time zone is named for, each with its zone.

typed-places = beijing=Asia/Shanghai, china=Asia/Shanghai, delhi=Asia/Kolkata, new delhi=Asia/Kolkata, washington dc=America/New_York, ottawa=America/Toronto, canberra=Australia/Sydney, wellington=Pacific/Auckland, brasilia=America/Sao_Paulo, ankara=Europe/Istanbul, hanoi=Asia/Ho_Chi_Minh, bern=Europe/Zurich
