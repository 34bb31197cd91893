"""The table: who sits where, the clocks, and the commands that change them. It does no I/O."""
