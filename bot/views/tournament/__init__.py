"""A tournament's public message, its private pages, and the calls to its tables."""
