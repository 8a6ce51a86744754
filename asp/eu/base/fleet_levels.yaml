load: []
needs: [base/fleets]
surveys: {}

actions:
  place_fleet(by, zone):
    slots:
      zone: {new: true}
      levels: fleet_size
    phases: [administration]
    wording: "{by} places commercial fleet levels in {zone}: {levels}"
    help: Report new levels of a commercial fleet. The cost and the roll are the base game's; an event's tax is paid here.
    clauses: [base.fleet]
    mail:
      phrases:
        - "~place|~raise|~buy|new|more|extra|expand|implant|establish|strengthen level {zone}"
        - "~place|~raise|~buy commercial fleet"
        - "commercial fleet {levels} {zone}"
        - "fleet level {levels} {zone}"
      words: >-
        commercial fleet level implant establish expand further pay tax cost shipping drop stick rebuild each back trade
      doubts: ~try investment
      cues: {levels: by _level _fleet _commercial, cost: _ducat}
      spare: {cost: number}

says:
  fleet_overflows(owner, zone): a state holds 12 levels at most, so the fleet of {owner} in {zone} is recorded as 12
