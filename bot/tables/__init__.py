"""One channel's lobby and game: its seats, lock and clock. Nothing here knows Discord."""
