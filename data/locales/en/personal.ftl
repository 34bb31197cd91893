## A person's own choices.

command-me = Your own choices, such as pings and direct messages
me-title =
    {"###"} Your choices
    -# They hold in every server.
me-pings-on = 🔔 **Pings are on.** You are told when a game waits for you.
me-pings-off = 🔕 **Pings are off.** `/hotels games` shows which games wait for you.
do-pings-on = Turn pings on
do-pings-off = Turn pings off
me-inbox-on = 📬 **Your slower games come by direct message.**
me-inbox-off = 💬 **Your turns come to each game’s channel,** unless you choose otherwise under **More**.
do-inbox-on = Send slower games by direct message
do-inbox-off = Keep all games in their channels
