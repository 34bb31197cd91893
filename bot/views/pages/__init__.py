"""Answers that only their asker sees."""
