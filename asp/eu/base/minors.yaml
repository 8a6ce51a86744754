load: []
surveys: {}

actions:
  court_minor(by, minor):
    slots:
      minor: country
    phases: [diplomacy]
    wording: "{by} courts {minor}"
    help: Make a diplomacy attempt on a minor with an event's bonus. The roll itself is the base game's.
    clauses: []

says:
  bonus_applies(country, minor, bonus): "{country} adds {bonus} to its diplomacy on {minor}"
