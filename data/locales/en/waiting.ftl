## What people are told when something that they wait for happens, or no longer can.

noted-invited = { $player } invited { $friend }.
noted-lobby-ready = The game can begin.
noted-lobby-full = The table is full.
noted-vote-expired = Not everyone answered in time, so the vote is off.
noted-time-running-out = ⏰ The tournament will soon score this game as it stands.
ping-time-running-out = { $who }, the tournament will soon score your game of Hotels as it stands.
ping-lobby-ready = { $who }, your game of Hotels can begin. Press Begin, or wait for more players.
ping-lobby-full = { $who }, your Hotels table is full. Press Begin.
ping-removed = { $who }, you were removed from a Hotels lobby.
ping-begun = { $who }, your game of Hotels has begun.
ping-left-out = { $who }, the game of Hotels that you were invited to has begun without you.
ping-paused = { $who }, your game of Hotels is paused. Any player can resume it.
ping-vote-over = { $who }, the vote is off, and your game of Hotels goes on as it was.
ping-pace-changed = { $who }, your game of Hotels has changed its pace.
ping-seat-taken = { $who }, your friend has taken over your seat in Hotels.
ping-offer-withdrawn = { $who }, that seat in Hotels is no longer on offer.
ping-bankrupt = { $who }, you have gone bankrupt in Hotels.
