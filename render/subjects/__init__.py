"""What each picture shows, with no pixels, so that the bot can work it out without drawing."""
