refused-time-zone-unknown = Non conosco quel fuso orario. Scrivi la tua nazione o la sua capitale, come `Italia` o `Roma`, oppure un nome come `Europe/Rome`.
refused-time-zone-ambiguous = Potrebbe essere uno di { $count } fusi orari, come { $zones }. Scrivi quello che intendi, o la sua città.
