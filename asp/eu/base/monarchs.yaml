load: []
surveys: {}

actions:
  monarch_dies(by):
    phases: [monarch]
    wording: the monarch of {by} dies
    help: Report a monarch's death from the base game.
    clauses: [base.monarch]

says:
  monarch_is_dead(country): the monarch of {country} is dead
