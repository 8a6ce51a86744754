"""The users of the search: the audit of a game's rules, and the comparison of two rule sets."""
