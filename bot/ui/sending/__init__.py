"""Getting messages to Discord: answering, posting, editing, and clearing up after a crash."""
