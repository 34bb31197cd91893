"""Text in any script, from a string to a mask of its letters."""
