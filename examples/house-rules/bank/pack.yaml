format: 1
game: eu
title: The Bank of England
