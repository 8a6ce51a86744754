load: [step]

says:
  condition_applies(rule): this condition stops the event ("{rule}")
