"""A table in, a message out. Views do no I/O, and need no client."""
