"""What each command does. None of these tidies up after itself: `settle` does that for all."""
