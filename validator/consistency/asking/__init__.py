"""Can this still happen?

`goals` reads the question and `casting` picks the scenes and names for it. `barring` tries to show that no run meets
it, `finding` looks for the shortest that does, and `rehearsal` has the referee play that run on the whole position.
"""
