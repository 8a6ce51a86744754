says:
  not_a_reunion(province): "{province} is not Nord, Roussillon, Franche-Comte, Artois or Hainaut"
  may_annex_occupied: FRA may annex whichever of Nord, Roussillon, Franche-Comte, Artois and Hainaut it occupies
