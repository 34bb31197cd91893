"""Ratings, seasons, statistics and tournaments, worked out from results. It does no I/O."""
