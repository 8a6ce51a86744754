state:
  game: eu
  turn: 40
  wars: [{attackers: [FRA], defenders: [ENG]}]
  colonies: []
  countries:
    ENG: {faith: protestant, vp: 200}
  provinces:
    Ulster: {irish: true, rebels: true, rebel_allies: false}
    York: {irish: false, rebels: false, rebel_allies: false}

cases:
  - name: A revolt with no cause is not pointed out at a peace that could restore nobody
    state: {revolts: [{province: York}], events: {V.12: {since: 39, rebels: true, revolts: false}}}
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory}
    expect: {warnings: []}

  - name: The annulment keeps the count of times that the Act of Navigation was played
    state: {events: {V.12: {since: 39, rebels: true, revolts: true}, IV.9: {status: finished, played: 2}}}
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true}
    expect: {state: {events.IV.9.status: cancelled, events.IV.9.played: 2}}

  - name: Even as written the dowry is owed only once
    state:
      events: {V.12: {status: finished, restored: 40, dowry_given: true}}
      readings: {restoration_dowry: literal}
    expect: {pending: []}

  - name: The restoration binds ENG alone, and has no word on an alliance that nobody offers
    state: {wars: [], events: {V.12: {status: finished, restored: 39, reigns_ended: 0}}}
    steps:
      - {by: FRA, do: monarch_dies}
      - {by: HOL, do: declare_war, against: [FRA], expect: {misses: V.12.peace.1e}}
      - by: ENG
        do: confirm_alliance
        with: HOL
        expect: {verdict: illegal, clause: V.1.diplomacy.2, misses: V.12.peace.1d}
    expect: {warnings: []}

  - name: With no restoration no reigns are counted
    state: {events: {V.12: {status: finished, since: 36, reigns_ended: 0}}}
    steps:
      - {by: ENG, do: monarch_dies, expect: {misses: V.12.peace.1e}}
    expect: {state: {events.V.12.reigns_ended: 0}}

  - name: Once the alliance with FRA has run out, its call is refused for that reason alone
    state: &heir
      wars: [{attackers: [FRA], defenders: [SPA]}]
      countries: {ENG: {faith: counter-reform}}
      events: {V.7: {since: 39, heir: ENG}, V.12: {status: finished, restored: 37, reigns_ended: 0}}
    steps:
      - &call
        by: FRA
        do: summon_ally
        ally: ENG
        against: [SPA]
        expect: {verdict: illegal, clause: V.7.A.diplomacy.2, never_says: ENG is the heir of SPA}

  - name: As written the heir's two duties clash even if the restoration came later
    state:
      <<: *heir
      events: {V.7: {since: 38, heir: ENG}, V.12: {status: finished, restored: 38, reigns_ended: 0}}
      readings: {restoration_spanish_heir: literal}
    steps:
      - {<<: *call, expect: {verdict: undecided, clause: [V.12.peace.1d, V.7.A.diplomacy.2]}}

  - name: A peace in the Spanish war that is refused restores nobody
    state:
      wars: [{attackers: [ENG], defenders: [SPA, FRA]}]
      events: {V.7: {heir: FRA}, V.12: {since: 39, rebels: true, revolts: true}}
    steps:
      - by: FRA
        do: make_peace
        allies: [SPA]
        with: [ENG, TUR]
        result: victory
        unconditional: true
        expect: {verdict: illegal, clause: base.peace, misses: V.12.peace.1}

  - name: A third revolt that the game master allows leaves none to report, and each refusal keeps to its matter
    state: {events: {V.12: {since: 40, rebels: true, revolts: true, unreported_revolts: 0, reinforced: 40}}}
    steps:
      - {do: place_revolt, province: York, strength: minus, override: the table rolled a third}
      - {by: ENG, do: place_rebels, provinces: [Ulster], expect: {verdict: illegal, clause: V.12.administration.2}}
    expect: {state: {revolts.York.cause: V.12, events.V.12.unreported_revolts: 0}}

  - name: The reinforcements of others are no rebels
    state:
      provinces: {Warsaw: {owner: Poland, rebels: false, rebel_allies: false}}
      events: {V.12: {since: 39, rebels: true, revolts: true}, V.16: {since: 39}}
    steps:
      - {by: Poland, do: place_reinforcements, provinces: [Warsaw], expect: {misses: V.12.administration.2}}
    expect: {state: {provinces.Warsaw.rebels: false}}

  - name: The rebels may reinforce any number of the provinces where they stand
    state: {events: {V.12: {since: 39, rebels: true, revolts: true}}}
    expect:
      options:
        do: place_rebels
        legal: &place FRA places rebel reinforcements in Ulster
        choices: {*place : {provinces: {pool: [Ulster], picks: [1, 99]}}}

  - name: Reinforcing the rebels is legal although it is not known where else they stand
    state:
      provinces: {York: null, Warsaw: {owner: Poland, rebels: false, rebel_allies: false}}
      events: {V.12: {since: 39, rebels: true, revolts: true}, V.16: {since: 39}}
    expect: {options: {do: place_rebels, legal: *place}}

  - name: After the rebellion no province takes its reinforcements
    state: {events: {V.12: {status: finished, since: 39, rebels: true}}}
    steps:
      - by: FRA
        do: place_rebels
        provinces: [Ulster, York]
        expect: {verdict: illegal, clause: V.12.administration.2, never_says: not among}
