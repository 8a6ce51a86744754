load: [step]

says:
  settle_whether(rule): "settle by hand whether this applies: {rule}"
  cannot_be(what, value): "{what} would become {value}, which cannot be"
