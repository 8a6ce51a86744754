"""Searching a game's own rules for positions in which they fail.

`audit.audit_rulebook` is the audit. `search.reach` is the search by itself: give it ASP rules that derive
`wanted(Key)`, and it finds a reachable position and step at which each holds, as a state and a turn.

A game is cut into `scenes`, each with a finite `world`. The `encoding` of one step is grounded once, as a
`transition`, and an `unrolling` chains copies of it into runs. `inspection` asks the audit's questions of those,
`witness` turns an answer into a state and a turn, and `replay` has the real referee confirm it.
"""
