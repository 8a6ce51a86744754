state:
  game: eu
  turn: 41
  fleets: []
  colonies:
    - {province: Boston, owner: ENG, kind: COL, level: 2}
    - {province: Madras, owner: ENG, kind: TP, level: 2}
    - {province: Cape, owner: HOL, kind: COL, level: 2}
  countries:
    ENG: {dti: 3, fti: 2, limits: {DTI: 4, FTI: 3, competition: 1, COL: 2, TP: 1}}

cases:
  - name: An index may reach its limit, and not pass it
    steps:
      - {by: ENG, do: raise_dti, expect: {fires: base.trade_index, reasons: {limit_is: {country: ENG, limited: dti, most: 4}}}}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit}}
      - {by: ENG, do: raise_fti}
      - {by: ENG, do: raise_fti, expect: {verdict: illegal, clause: base.limit}}
    expect: {state: {countries.ENG.dti: 4, countries.ENG.fti: 3}}

  - name: No limit lets an index leave its scale
    state: {countries: {ENG: {dti: 9, limits: {DTI: 20}}}}
    steps:
      - {by: ENG, do: raise_dti}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.trade_index}}

  - name: A limit that is left out is unknown
    state: {countries: {HOL: {dti: 1}}}
    steps:
      - {by: HOL, do: raise_dti, expect: {verdict: undecided, clause: base.limit, missing: countries.HOL.limits.DTI}}

  - name: Competition attempts are counted by turn, and the present limits end with the period
    steps:
      - {by: ENG, do: compete, against: ENG, expect: {verdict: illegal, clause: base.competition}}
      - {by: ENG, do: compete, against: HOL, zone: Baltic, expect: {refers: base.competition}}
      - {by: ENG, do: compete, against: FRA, expect: {verdict: illegal, clause: base.limit}}
      - {do: end_turn}
      - {by: ENG, do: compete, against: FRA}
      - {do: end_turn}
      - {by: ENG, do: compete, against: FRA, expect: {verdict: undecided, clause: base.limit, missing: countries.ENG.limits.competition}}

  - name: Limits by period come first, and follow the calendar
    state: {turn: 42, countries: {ENG: {limits: {DTI: 0}, period_limits: {V: {DTI: 4}, VI: {DTI: 5}}}}}
    steps:
      - {by: ENG, do: raise_dti}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit}}
      - {do: end_turn}
      - {by: ENG, do: raise_dti}

  - name: Only a country's own counters of the same kind count
    steps:
      - {by: ENG, do: found, province: Cape, kind: COL, area: Africa, expect: {verdict: illegal, clause: base.founding}}
      - {by: ENG, do: found, province: Surat, kind: TP, area: Gujarat, expect: {verdict: illegal, clause: base.limit}}
      - {by: ENG, do: found, province: Jamaica, kind: COL, area: Antilles, region: West Indies}
      - {by: ENG, do: found, province: Barbados, kind: COL, area: Antilles, expect: {verdict: illegal, clause: base.limit}}
    expect:
      state:
        colonies.Jamaica.owner: ENG
        colonies.Jamaica.kind: COL
        colonies.Jamaica.level: 1
        colonies.Jamaica.area: Antilles
        colonies.Jamaica.region: West Indies

  - name: A partial list may hide any number of counters
    state: {partial: [colonies], countries: {ENG: {limits: {COL: 30}}}}
    steps:
      - {by: ENG, do: found, province: Jamaica, kind: COL, area: Antilles, expect: {verdict: undecided, clause: base.limit}}

  - name: Fleet levels add up, as far as a state can hold them
    steps:
      - {by: ENG, do: place_fleet, zone: Baltic, levels: 1, expect: {reasons: {becomes: {value: 1}, fleet_level: {}}}}
      - {by: ENG, do: place_fleet, zone: Baltic, levels: 11, expect: {reasons: {becomes: {value: 12}, fleet_level: {}}}}
      - {by: HOL, do: place_fleet, zone: Baltic, levels: 2}
      - {by: HOL, do: place_fleet, zone: Baltic, levels: 11}
    expect: {state: {fleets.ENG.Baltic.level: 12, fleets.HOL.Baltic.level: 12}}

  - name: An eliminated country founds, places, raises and competes no more, and nobody competes against it
    state: {countries: {Lorraine: {eliminated: true, dti: 1}}}
    steps:
      - {by: Lorraine, do: found, province: Surat, kind: TP, area: Gujarat, expect: {verdict: illegal, clause: base.founding}}
      - {by: Lorraine, do: place_fleet, zone: Baltic, levels: 1, expect: {verdict: illegal, clause: base.fleet}}
      - {by: Lorraine, do: raise_dti, expect: {verdict: illegal, clause: base.trade_index}}
      - {by: Lorraine, do: compete, against: ENG, expect: {verdict: illegal, clause: base.competition}}
      - {by: ENG, do: compete, against: Lorraine, expect: {verdict: illegal, clause: base.competition}}
      - {by: ENG, do: compete, against: HOL}
      - {by: ENG, do: found, province: Jamaica, kind: COL, area: Antilles}
      - {by: ENG, do: place_fleet, zone: Baltic, levels: 1}
      - {by: ENG, do: raise_dti}
    expect: {warnings: []}

  - name: A competition against a fleet that is not there brings a warning
    state: {fleets: [{owner: ENG, zone: Baltic, level: 1}]}
    steps:
      - {by: ENG, do: compete, against: HOL, zone: Baltic}
    expect: {warnings: [base.competition]}

  - name: A competition by a country without a fleet in the zone brings a warning
    state: {fleets: [{owner: HOL, zone: Baltic, level: 1}]}
    steps:
      - {by: ENG, do: compete, against: HOL, zone: Baltic}
    expect: {warnings: [base.competition]}

  - name: A competition between two fleets that are there brings no warning
    state: {fleets: [{owner: ENG, zone: Baltic, level: 1}, {owner: HOL, zone: Baltic, level: 1}]}
    steps:
      - {by: ENG, do: compete, against: HOL, zone: Baltic}
    expect: {warnings: []}

  - name: A COL that is founded in a province of Europe brings a warning
    steps:
      - {by: ENG, do: found, province: Artois, kind: COL, area: Flanders}
    expect: {warnings: [base.founding]}

  - name: A state that is typed in during administration is assumed to have made no competition attempt yet
    state: {phase: administration}
    steps:
      - {by: ENG, do: compete, against: HOL}
    expect: {assumed: countries.ENG.competitions}
