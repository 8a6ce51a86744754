serves: [V.7]
load: [running, succession_result]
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
