"""A table, a tournament or a page in, a message out as plain data. It does no I/O."""
