load: []

says:
  die_shows(roll): the die shows {roll}
  modified(why, amount): "{amount} for {why}"
  total_is(total): the total is {total}
  row_for(total): which row a total of {total} falls in
