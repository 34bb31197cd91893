"""One file for each part of the rule book. Each says what may be done, and what follows."""
