## How times are typed. Each is a list with commas, in lower case. Names of days and months are known already.

# Each is replaced by what follows its equals sign, in this order.
typed-short-forms = tonight=today in the evening, a.m.=am, p.m.=pm, noon=12:00, midday=12:00, tues=tue, weds=wed, thurs=thu, thur=thu
typed-hour-marks = o'clock, o’clock
typed-minute-marks = min
typed-fillers = at, on, this, the, @
# Words that people use for different days.
typed-unclear = next, midnight
