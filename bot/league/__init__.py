"""Ratings and statistics, worked out from results. It does no I/O."""
