load: [always]
surveys: {}

facts:
  war(attacker:country, defender:country):
    path: wars
    columns: {attackers: [attacker], defenders: [defender]}
    label: "{attacker} is at war with {defender}"
    denial: "{attacker} is at peace with {defender}"
    quiet: true
  war_cause(attacker:country, defender:country):
    row: war
    path: cause
    type: event
    default: none
    fixed: true
    quiet: true
    label: the event behind the war of {attacker} with {defender}
  said_at_war(country):
    path: countries/{country}/at_war
    default: none
    quiet: true
    label: "{country} is at war"
    denial: "{country} is at peace"
  civil_war(country):
    path: countries/{country}/civil_war
    default: false
    label: "{country} is in a civil war"
    denial: "{country} has no civil war"
  fronde(country):
    path: countries/{country}/fronde
    default: false
    label: "{country} is in the Fronde"
    denial: "{country} is not in the Fronde"

news: [war_begins, war_is_over]

says:
  at_war_with(country, enemy): "{country} is at war with {enemy}"
  in_civil_war(country): "{country} is in a civil war"
  in_fronde(country): "{country} is in the Fronde"
  is_at_war(country): "{country} is at war"
  is_eliminated(country): "{country} is eliminated"
  war_with_itself(country): "{country} cannot be at war with itself"
  peace_yet_war(country, enemy): "{country} has `at_war: false`, but `wars` has it fight {enemy}"
  war_yet_peace(country): "{country} has `at_war: true`, but `wars` does not name it"
  war_begins(attacker, defender): "{attacker} is now at war with {defender}"
  war_is_over(country, enemy): the war between {country} and {enemy} is over
  major_eliminated(country): "{country} is a major power, and so cannot be eliminated"
  eliminated_yet_at_war(country, enemy): "{country} is eliminated, yet `wars` has it fight {enemy}"
  no_war_with_eliminated(country): "{country} is eliminated, so its war does not begin"
