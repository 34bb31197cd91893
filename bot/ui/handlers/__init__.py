"""Requests that need more than one command to a table."""
