command-me = Je eigen voorkeuren, zoals taal, pings en privéberichten
me-title =
    {"###"} Je voorkeuren
    -# Ze gelden in elke server.
me-pings-on = 🔔 **Pings staan aan.** Je hoort het als een spel op je wacht.
me-pings-off = 🔕 **Pings staan uit.** `/hotels games` toont welke spellen op je wachten.
do-pings-on = Pings aanzetten
do-pings-off = Pings uitzetten
me-inbox-on = 📬 **Je tragere spellen komen per privébericht.**
me-inbox-off = 💬 **Je beurten komen in het kanaal van elk spel,** tenzij je onder **Meer** iets anders kiest.
do-inbox-on = Tragere spellen per privébericht
do-inbox-off = Alle spellen in hun kanaal

me-night-off = 🌙 **Geen nachtrust ingesteld.** Stel die in, dan wachten pings tot je weer op bent.
me-night-on = 🌙 **Nachtrust van { $starts } tot { $ends }** in `{ $zone }`. Pings wachten tot je weer op bent, en je klok ook, behalve in livespellen.
do-set-night = Nachtrust instellen
do-change-night = Tijden wijzigen
do-clear-night = Geen nachtrust
night-title = Nachtrust
night-zone = Je tijdzone
night-zone-about = Je land, of de hoofdstad ervan
night-zone-example = Amsterdam
night-starts = Je nacht begint om
night-ends = Je nacht eindigt om
refused-night-length = Een nacht duurt 1 tot { $most } uur. Kijk het begin en het einde na.
clock-waits-for-morning = 🌙 Nachtrust: de klok wacht tot { $when }

me-holiday-off = { $count ->
        [0] 🏖️ **Je vakantiedagen zijn op.** Elke opgenomen dag krijg je na een jaar terug.
        [one] 🏖️ **Je hebt nog 1 vakantiedag.** Die zet je klok stil in spellen per post.
       *[other] 🏖️ **Je hebt nog { $count } vakantiedagen.** Vakantie zet je klok stil in spellen per post.
    }
me-holiday-on = 🏖️ **Op vakantie tot { $when }.** In spellen per post staat je klok stil. Je kunt wel zetten doen.
me-holiday-round = ⚠️ Een toernooi wacht niet: je ronde eindigt gewoon op { $when }.
choose-holiday = Nu op vakantie…
holiday-days = { $count ->
        [one] 1 dag
       *[other] { $count } dagen
    }
do-end-holiday = Ik ben terug
refused-on-holiday = Je bent al op vakantie. Die eindigt { $when }.
refused-holiday-too-long = Zoveel vakantie heb je niet. Dagen over: { $count }.
holiday-until = 🏖️ { $player }: op vakantie tot { $when }.
holiday-in-a-round = 🏖️ { $player }: op vakantie tot { $when }. De ronde eindigt gewoon op tijd.

games-also-waiting = { $count ->
        [one] Er wacht nog een spel op je.
       *[other] Er wachten nog { $count } spellen op je.
    }
do-next-game = Volgend spel
