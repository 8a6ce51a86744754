load: [step]

says:
  entry(key, value): "{key}: {value}"
  not_in_pool(pick, slot, rule): "{pick} is not among the choices for `{slot}`. {rule}"
  too_few(slot, fewest): "`{slot}` needs at least {fewest}"
  too_many(slot, most): "`{slot}` takes at most {most}"
  out_of_range(slot, low, high): "`{slot}` must be from {low} to {high}"
