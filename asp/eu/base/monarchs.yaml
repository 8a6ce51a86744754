load: []
surveys: {}

actions:
  monarch_dies(by):
    phases: [monarch]
    wording: the monarch of {by} dies
    help: Report a monarch's death from the base game.
    clauses: [base.monarch]
    mail:
      phrases:
        - "die|dead|death|perish|decease monarch|king|queen|ruler|sovereign|sultan|tsar|stadholder"
        - "die|dead|perish|decease {by}"
        - "fail survival {by}"
        - "expire {by}"
      words: be fail survival test roll old childless finally night
      traits: [report]

news: [monarch_is_dead]

says:
  monarch_is_dead(country): the monarch of {country} is dead
