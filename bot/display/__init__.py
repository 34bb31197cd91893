"""Where a table or a tournament is shown, and the plan for bringing that up to date. It is pure."""
