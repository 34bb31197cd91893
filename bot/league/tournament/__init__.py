"""A tournament: its model, commands, seating and scoring. It does no I/O."""
