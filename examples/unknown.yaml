# A position that knows almost nothing. Answers name the facts that they need.
game: eu
events:
  V.1: finished
  V.3: {played: 1}
