shared-car = { $first }/{ $second }
choose-car = Posti finiti? Condividi un’auto…
do-share-car = Sali con { $name }
about-sharing = { $rated ->
        [1] Puoi muovere tu o l’altra persona. La partita non sarà classificata.
       *[0] Puoi muovere tu o l’altra persona.
    }
lobby-shared = 👥 Un’auto è condivisa, quindi la partita non è classificata. Chiunque sia a bordo può muovere.
unrated-shared = Non classificata: un’auto era condivisa.
result-got-out = per un po’ in auto con { $former }
resign-shared-question = **Scendere dall’auto?** La persona con cui la condividi continua a giocare. Non potrai risalire.
do-get-out = Scendi
resign-got-out = Hai lasciato l’auto.
noted-got-out = { $player } scende e lascia l’auto a { $other }.
ping-alone-in-the-car = { $who }, l’auto che condividevi in Hotels ora è tutta tua.
refused-lobby-is-full = Le quattro auto sono tutte occupate. Scegli **Condividi un’auto** per giocare insieme a qualcuno.
refused-seat-is-free = Ora c’è un’auto libera: scegli il suo colore.
refused-no-room-in-car = In quell’auto non c’è posto per te. Scegline un’altra.
refused-car-is-shared = L’auto non è solo tua, quindi non puoi cederla. Con `/hotels resign` puoi scendere.
refused-car-is-your-own = Ora l’auto è tutta tua. Se vuoi ancora uscire, usa di nuovo `/hotels resign`.
