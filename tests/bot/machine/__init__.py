"""A Hypothesis state machine that uses the bot as people do, and checks it after every step.

A new button, select option or slash command is found and pressed without being listed here. To add:

    something that happens, or a way to reach a rare control    a function in `acts.py`
    a view                                                      a line in `views.py`
    something that must always hold                             a function in `invariants.py`
    something that must hold from one command to the next       a method in `promises.py`
    a value for a slash command's option, or for a form         a line in `people.py`
    a new family of things that must all be carried out         a line of `EXPECTED` in `driver.py`

The machine over whole tournaments is in `tournament/`.
"""
