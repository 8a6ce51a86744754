"""From a position to a logic program, and from its answer sets to what is certain."""
