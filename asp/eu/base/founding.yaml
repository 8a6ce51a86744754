load: []
needs: [base/limits, base/colonies]
surveys: {}

actions:
  found(by, province):
    slots:
      province: {type: site, new: true}
      kind: settlement
      area: {new: true}
      region: {optional: true, new: true}
    phases: [administration]
    wording: "{by} founds a {kind} in {province}, area {area}[, region {region}]"
    help: Report a new COL or TP, of level 1. The cost and the roll are the base game's.
    clauses: [base.founding]
    mail:
      phrases: ["found|establish|~place|~buy|open|plant|create|start|new|settle {kind}", "{kind} {province} {area}"]
      words: area region site post outpost settler colonist succeed successful replacement go up
      doubts: ~try investment
      cues: {province: in at on, area: in area _area, region: region _region}

says:
  site_is_taken(site): there is a COL or TP in {site} already
