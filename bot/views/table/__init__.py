"""The message that everyone at a table sees."""
