load: [odds]

says:
  fortress_has_fallen: the fortress has fallen
  sparing_artillery: >-
    nobody is reinforced or relieved, and each side flips its two-step units first and loses its artillery last
