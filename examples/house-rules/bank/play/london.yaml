game: eu
turn: 38
countries:
  ENG: {stability: 1, treasury: 40}
