## The demo's page

demo-title = Hotels demo
demo-welcome = The real bot, in a simulated Discord. Choose a colour, add a computer and begin. “Viewing as” lets you play the others too.
demo-channel = hotels
demo-direct = Direct messages
demo-place = Channel
demo-viewing-as = Viewing as
demo-message = Type / for the commands
demo-commands = Commands
demo-no-command = No command has that name.
demo-send = Send
demo-choose = Choose…
demo-optional = Optional
demo-done = Done
demo-close = Close
demo-download = Download
demo-earlier = Load earlier messages
demo-newest = New messages
demo-private = Only you can see this
demo-dismiss = Dismiss
demo-too-late = That message has just changed. Look at it and try again.
demo-no-answer = The bot did not answer. The terminal may say why.
demo-stopped = The demo has stopped. Start it again from the terminal.
