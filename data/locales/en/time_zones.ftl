refused-time-zone-unknown = I do not know that time zone. Type your country or its capital, such as `Italy` or `Taipei`, or a name such as `America/New_York`.
refused-time-zone-ambiguous = That could be any of { $count } time zones, such as { $zones }. Type the one that you mean, or its city.
