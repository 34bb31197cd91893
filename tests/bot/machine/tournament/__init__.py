"""The machine over whole tournaments. Its tables are real, and are checked as the other machine's are."""
