"""The Discord face: commands, buttons and the table's message. It holds no rule and no SQL."""
