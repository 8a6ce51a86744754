load: [step]

says:
  die_shows(roll): the die shows {roll}
  dice_come_to(sum): the dice add up to {sum}
  modified(why, amount): "{amount} for {why}"
  total_is(total): the total is {total}
  row_for(total): which row a total of {total} falls in
