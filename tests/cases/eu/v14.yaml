state:
  game: eu
  turn: 39
  wars: []
  colonies:
    - {province: Albazin, owner: RUS, kind: COL, area: Amour, borders: [Corea]}
    - {province: Nerchinsk, owner: HOL, kind: COL, area: Baikal, borders: [Manchu, Amour]}
    - {province: Kumarsk, owner: RUS, kind: TP, area: Amour, borders: [Manchu]}
    - {province: Irkutsk, owner: RUS, kind: COL, area: Baikal, borders: [Lena]}
    - {province: Urga, owner: RUS, kind: COL, area: Mongolia, borders: [Manchu]}

cases:
  # V.14.events.1
  - name: RUS must answer the offer
    steps:
      - {event: V.14, expect: {fires: V.14.events.1, misses: [V.14.events.2, V.14.events.3]}}
      - {by: TUR, do: decline_treaty, expect: {verdict: illegal, clause: V.14.events.1, misses: V.14.events.1, reasons: {nerchinsk_only_russia: {country: TUR}}}}
      - {do: end_turn, expect: {verdict: illegal, clause: V.14.events.1}}
    expect:
      state: {wars.China.RUS: false}
      options: {by: RUS, legal: [RUS accepts the treaty, RUS declines the treaty], mandatory: true}

  - name: By the other reading the TP goes too
    state: {events: {V.14: {since: 39, treaty: none}}, readings: {nerchinsk_trading_posts: tps_go}}
    steps:
      - {by: RUS, do: accept_treaty}
    expect: {state: {colonies.Kumarsk: false, colonies.Irkutsk: true}}

  - name: A finished event leaves no treaty to answer
    state: {events: {V.14: {status: finished, since: 39, treaty: none}}}
    steps:
      - {by: RUS, do: accept_treaty, expect: {verdict: illegal, clause: V.14.events.1}}

  - name: The event ends if its war is no longer listed
    state: {events: {V.14: {since: 37, treaty: declined}}}
    steps:
      - {do: end_turn}
    expect: {state: {events.V.14.status: finished}}

  - name: Unknown wars bring no war before RUS has answered
    state: {wars: null}
    steps:
      - {event: V.14, expect: {not_reasons: nerchinsk_european_war}}

  - name: Another country's acceptance cedes nothing, and the answer of RUS is no reason to refuse other steps
    state:
      colonies:
        - {province: Albazin, owner: RUS, kind: COL, area: Amour, borders: &id001 [Corea]}
      events: {V.14: {since: 39, treaty: none}}
    steps:
      - {by: TUR, do: accept_treaty, expect: {verdict: illegal, clause: V.14.events.1, misses: V.14.events.2}}
      - {by: RUS, do: decline_treaty}
      - {by: TUR, do: replace_pasha, expect: {verdict: illegal, clause: V.15.administration.2, never_says: treaty}}
    expect: {state: {colonies.Albazin: true}}

  # V.14.events.2
  - name: The treaty removes anybody's COL on the border, and nothing else
    steps:
      - {event: V.14}
      - {by: RUS, do: accept_treaty, expect: {fires: V.14.events.2, misses: V.14.events.3, refers: V.14.events.2}}
      - {by: RUS, do: decline_treaty, expect: {verdict: illegal, clause: V.14.events.1, reasons: {nerchinsk_answered: {reply: accepted}}}}
    expect:
      state:
        colonies.Albazin: false
        colonies.Nerchinsk: false
        colonies.Kumarsk: true
        colonies.Irkutsk: true
        colonies.Urga: true
        events.V.14.status: finished
      in_force: {V.14.events.2: nerchinsk_border}
      readings: nerchinsk_trading_posts

  - name: As written the fate of a TP on the border is open
    state: {events: {V.14: {since: 39, treaty: none}}, readings: {nerchinsk_trading_posts: literal}}
    steps:
      - {by: RUS, do: accept_treaty, expect: {verdict: undecided, clause: V.14.events.2}}

  - name: After the treaty, founding near the border is referred to the rules for China
    state: {events: {V.14: {status: finished, treaty: accepted}}, countries: &limits {RUS: {limits: {COL: 9}}}}
    steps:
      - {by: RUS, do: found, province: Irkutsk, kind: COL, area: Baikal, expect: {verdict: illegal, clause: base.founding, misses: V.14.events.2}}
      - {by: RUS, do: found, province: Chita, kind: COL, area: Baikal, expect: {refers: V.14.events.2, reasons: {nerchinsk_founding: {country: RUS}}}}
      - {by: RUS, do: found, province: Aigun, kind: COL, area: Amour, expect: {refers: V.14.events.2}}
      - {by: RUS, do: found, province: Yakutsk, kind: COL, area: Lena, expect: {refers: []}}

  - name: Founding near the border is not referred if the event never took effect
    state: {events: {V.14: {status: finished, marked_off: true, treaty: accepted}}, countries: *limits}
    steps:
      - {by: RUS, do: found, province: Chita, kind: COL, area: Baikal, expect: {refers: []}}

  # V.14.events.3
  - name: A war that is under way is not declared again, but becomes the event's
    state: {wars: [{attackers: [RUS], defenders: [China]}]}
    steps:
      - {event: V.14, expect: {misses: V.14.events.3}}
      - {by: RUS, do: decline_treaty, expect: {not_reasons: war_begins}}
      - {do: end_turn}
    expect: {in_force: {V.14.events.3: nerchinsk_european_war}}

  - name: After the war its conquests no longer count, and it does not end again
    state:
      colonies:
        - {province: Albazin, owner: RUS, kind: COL, area: Amour, borders: *id001}
      events: {V.14: {status: finished, treaty: declined, conquests: {Urga: RUS}}}
    loads: [eu/v14_nerchinsk]
    steps:
      - {do: end_turn, expect: {misses: V.14.events.3}}
    expect: {not_in_force: V.14.peace.1}

  - name: A refusal that the game master lets stand after the treaty brings the event's war
    state: {events: {V.14: {status: finished, since: 39, treaty: accepted}}}
    steps:
      - {by: RUS, do: decline_treaty, override: the mail was misread}
    expect: {in_force: {V.14.events.3: nerchinsk_european_war}, not_in_force: V.14.events.2}

  - name: A refusal that the game master lets stand does not start an event that was never rolled
    steps:
      - {by: RUS, do: decline_treaty, override: agreed at the table}
    expect: {state: {wars.China.RUS: true, events.V.14.status: unplayed}}

  # V.14.peace.1
  - name: China declares a European war, and only China has a conquest
    steps:
      - {event: V.14}
      - {by: RUS, do: decline_treaty, expect: {fires: V.14.events.3, misses: V.14.events.2, reasons: nerchinsk_european_war}}
      - {do: end_turn}
      - by: RUS
        do: report_conquest
        province: Harbin
        how: occupied
        expect: {verdict: illegal, clause: V.14.peace.1, misses: V.14.peace.1, reasons: nerchinsk_must_subdue}
      - {by: China, do: report_conquest, province: Kumarsk, how: destroyed, expect: {fires: V.14.peace.1}}
    expect:
      state: {wars.China.RUS.cause: V.14, colonies.Kumarsk: false, colonies.Albazin: true}
      in_force: {V.14.events.3: nerchinsk_european_war, V.14.peace.1: {nerchinsk_conquest: {country: China, site: Kumarsk}}}
      not_in_force: V.14.events.2

  - name: Each side has its own way to conquer, and the peace ends the event
    state:
      wars: [{attackers: [China], defenders: [RUS], cause: V.14}, {attackers: [HOL], defenders: [China]}]
      events: {V.14: {since: 37}}
    steps:
      - {by: RUS, do: report_conquest, province: Harbin, how: destroyed, expect: {verdict: illegal, clause: V.14.peace.1}}
      - {by: China, do: report_conquest, province: Urga, how: subdued, expect: {verdict: illegal, clause: V.14.peace.1}}
      - {by: China, do: report_conquest, province: Urga, how: occupied, expect: {verdict: illegal, clause: V.14.peace.1}}
      - {by: ENG, do: report_conquest, province: Harbin, how: subdued, expect: {verdict: illegal, clause: V.14.peace.1}}
      - {by: HOL, do: report_conquest, province: Urga, how: subdued, expect: {reasons: {nerchinsk_conquest: {country: HOL}}}}
      - {by: RUS, do: make_peace, with: [China], result: white}
      - {by: China, do: report_conquest, province: Urga, how: destroyed, expect: {verdict: illegal, clause: V.14.peace.1}}
    expect:
      state: {events.V.14.status: finished, colonies.Urga: true}
      not_in_force: [V.14.events.3, V.14.peace.1]

  - name: Once the event is finished, a war with China is like any other
    state:
      wars: [{attackers: [China], defenders: [RUS], cause: V.14}]
      events: {V.14: {status: finished, treaty: declined, conquests: {Urga: RUS}}}
    steps:
      - {by: RUS, do: report_conquest, province: Urga, how: subdued, expect: {verdict: illegal, clause: V.14.peace.1}}
    expect: {not_in_force: [V.14.events.3, V.14.peace.1]}

  - name: China destroys only a COL or TP that is there, and that an enemy of its owns
    state:
      wars: [{attackers: [China], defenders: [RUS]}]
      colonies:
        - {province: Havana, owner: SPA, kind: COL, area: Cuba, level: 2}
        - {province: Albazin, owner: RUS, kind: COL, area: Amour}
      events: {V.14: {since: 35, treaty: declined}}
    steps:
      - &destroy
        by: China
        do: report_conquest
        province: Havana
        how: destroyed
        expect: {verdict: illegal, clause: V.14.peace.1, reasons: {nerchinsk_not_an_enemys: {owner: SPA}}}
      - {<<: *destroy, province: Albazin, expect: {fires: V.14.peace.1}}
      - {<<: *destroy, province: Albazin, expect: {verdict: illegal, clause: V.14.peace.1, reasons: {no_colony_in: {site: Albazin}}}}
    expect: {state: {colonies.Havana: true, colonies.Albazin: false}, warnings: []}

  - name: Without a list of colonies China's conquest asks for it
    state: {colonies: null, wars: [{attackers: [China], defenders: [RUS]}], events: {V.14: {since: 35, treaty: declined}}}
    steps:
      - {<<: *destroy, expect: {verdict: undecided, clause: V.14.peace.1}}

  - name: To subdue a province that holds another's COL brings a warning
    state: {wars: [{attackers: [China], defenders: [RUS]}], events: {V.14: {since: 35, treaty: declined}}}
    steps:
      - {by: RUS, do: report_conquest, province: Nerchinsk, how: subdued}
    expect: {warnings: [V.14.peace.1]}

  - name: To subdue an empty province or one of China's brings no warning
    state:
      wars: [{attackers: [China], defenders: [RUS]}]
      colonies: [{province: Peking, owner: China, kind: COL}, {province: Albazin, owner: RUS, kind: COL}]
      events: {V.14: {since: 35, treaty: declined}}
    steps:
      - {by: RUS, do: report_conquest, province: Harbin, how: subdued}
      - {by: RUS, do: report_conquest, province: Peking, how: subdued}
    expect: {warnings: [], state: {colonies.Peking: true}}

  - name: An ally's conquests end with its own peace, and those of RUS stand
    state:
      wars: [{attackers: [China], defenders: [RUS, HOL], cause: V.14}]
      events: {V.14: {since: 37, treaty: declined, conquests: {Harbin: HOL, Mukden: RUS}}}
    steps:
      - {by: HOL, do: make_peace, with: [China], result: white}
    expect: {state: {events.V.14.conquests.Harbin: none, events.V.14.conquests.Mukden: RUS}}

  - name: To subdue a province of Europe brings a warning
    state: {wars: [{attackers: [China], defenders: [RUS]}], events: {V.14: {since: 35, treaty: declined}}}
    steps:
      - {by: RUS, do: report_conquest, province: Artois, how: subdued}
    expect: {warnings: [V.14.peace.1]}

  - name: Another step that names a province of Europe is no conquest
    state: {revolts: [{province: Artois}], events: {V.14: {since: 39, treaty: none}}}
    steps:
      - {do: put_down_revolt, province: Artois}
    expect: {warnings: []}
