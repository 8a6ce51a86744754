"""Searching a game's rules for runs on which something holds.

Give `search.reach` ASP rules that derive `wanted(Key)`, and it finds a reachable position and step at which each
holds, as a state and a turn.

A game is cut into `scenes`, each with a finite `world`. The `encoding` of one step is grounded once, as a
`transition`, and an `unrolling` chains copies of it into runs. A `pursuit` seeks `goals` on them, along the `trails` of
earlier runs. `witness` turns an answer into a state and a turn.
"""
