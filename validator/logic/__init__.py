"""Answer Set Programming, with no knowledge of games: terms, the reader of rule text, and clingo."""
