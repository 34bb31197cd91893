## The demo's page

demo-title = Hotels demo
demo-channel = hotels
demo-viewing-as = Viewing as
demo-message = Type / for the commands
demo-send = Send
demo-earlier = Load earlier messages
demo-newer = Newer messages
demo-newest = Jump to the newest message
demo-drawing = Loading the picture…
demo-edited = (edited)
demo-private = Only you can see this
