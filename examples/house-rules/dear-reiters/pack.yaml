format: 1
game: hre
title: Dear reiters

tables:
  price("HRE.cost.4", reiter, 2): price("HRE.cost.4", reiter, 3)
