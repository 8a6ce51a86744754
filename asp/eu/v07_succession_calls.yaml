serves: [V.7]
load: [running, finished, succession_result]
needs: [v07_succession_legacy]
surveys: {}

actions:
  summon_ally(by, ally):
    slots:
      ally: country
      against: {type: country, shape: set}
    phases: [events, diplomacy]
    wording: "{by} summons {ally} against {against}"
    help: Call an ally that may not refuse. It enters the war at once.
    clauses: [V.7.A.diplomacy.2, V.7.A.peace.1e]
    mail:
      phrases: ["summon|oblige|compel|force|require|drag {ally}", "call|invoke mandatory|offensive|compulsory"]
      if_open: ["call|bring {ally}"]
      words: war ally alliance join side arm mandatory offensive compulsory come help
      cues: {ally: on upon, against: against with}
      spare: {cause: event}

readings:
  succession_war_on_ally:
    clauses: [V.7.A.diplomacy.2, V.7.A.peace.1e]
    flaw: The alliances are compulsory, but the text does not say whether a country that is bound may attack its ally.
    choices:
      banned: It may not, even with a CB.
      base_rules: It may, at whatever price the base rules set.

says:
  bound_to_its_ally(country, ally): "{country} has a compulsory alliance with {ally}, and may not go to war with it"
