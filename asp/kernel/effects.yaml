load: [step]

says:
  settle_whether(rule): "settle by hand whether this applies: {rule}"
  not_checked(rule): "no rule checks this clause, so see to it by hand: {rule}"
  cannot_be(what, value): "{what} would become {value}, which cannot be"
