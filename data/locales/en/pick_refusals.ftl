## Why a pick, or a move during the picks, is refused

refused-pick-first = Pick a hotel first.
refused-not-pickable = That hotel is not available. Pick another.
refused-no-picks = There are no hotels to pick now.
