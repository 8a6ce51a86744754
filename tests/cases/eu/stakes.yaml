# What the clauses may yet bring each player.
state: {game: eu, turn: 40, wars: []}

cases:
  - name: No event is under way, and nothing is at stake
    state: {countries: {Sweden: {controller: FRA}}, events: {V.12: finished}}
    expect: {at_stake: {}}

  - name: In the War of Devolution each side has VP to win, and a guarantor that has had them has none
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL, RUS], cause: V.1}]
      events: {V.1: {since: 39, victim: SPA}}
    expect:
      at_stake: {FRA: V.1.peace.1, HOL: V.1.peace.2}

  - name: FRA has nothing more to win once it has made peace with its victim
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL], cause: V.1}]
      events: {V.1: {since: 39, victim: SPA}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: white}
    expect:
      at_stake: {HOL: V.1.peace.2}

  - name: Versailles is at stake in its sixth turn
    state: {events: {V.9: {since: 35, versailles_paid: 250}}}
    expect:
      at_stake: {FRA: V.9.administration.6}

  - name: Versailles is no longer at stake in the seventh
    state: {events: {V.9: {since: 34, versailles_paid: 250}}}
    expect: {at_stake: {}}

  - name: A restoration is at stake for FRA and ENG while the rebellion lasts
    state: {events: {V.12: {since: 40}}}
    expect:
      at_stake: {FRA: V.12.peace.1, ENG: V.12.peace.1}

  - name: The fixed peace of V.13 concerns whoever controls either minor
    state:
      wars: [{attackers: [Denmark], defenders: [Sweden], cause: V.13}]
      countries: {Sweden: {controller: FRA}, Denmark: {controller: HOL}, Poland: {controller: RUS}}
      events: {V.13: {since: 40, players: []}}
    expect:
      at_stake: {FRA: V.13.peace.1, HOL: V.13.peace.1}

  - name: Once a player has taken part, there is no fixed peace
    state:
      wars: [{attackers: [Denmark], defenders: [Sweden], cause: V.13}]
      countries: {Sweden: {controller: FRA}}
      events: {V.13: {since: 39, players: [RUS]}}
    expect: {at_stake: {}}

  - name: In case A the heir has a stake in the victory, and the others in the defeat
    state:
      wars: [{attackers: [HOL, ENG, Habsburgs], defenders: [SPA, FRA]}]
      countries: {Habsburgs: {controller: HOL}}
      events: {V.7: {since: 39, heir: FRA}}
    expect:
      at_stake:
        SPA: [V.7.A.peace.1a, V.7.A.peace.1b, V.7.A.peace.1c, V.7.A.peace.1d, V.7.A.peace.2a, V.7.A.peace.2b,
              V.7.A.peace.2c, V.7.A.peace.2d, V.7.A.peace.2e]
        FRA: [V.7.A.peace.1b, V.7.A.peace.1c, V.7.A.peace.1d]
        ENG: [V.7.A.peace.2b, V.7.A.peace.2e]
        HOL: [V.7.A.peace.2d, V.7.A.peace.2e]

  - name: In case B only ENG can get the Asiento, and both sea powers have spoils to win
    state:
      wars: [{attackers: [HOL, ENG, FRA], defenders: [SPA, Habsburgs]}]
      countries: {Habsburgs: {controller: SPA}}
      events: {V.7: {since: 39, heir: Habsburgs}}
    expect:
      at_stake:
        SPA: [V.7.B.peace.1a, V.7.B.peace.1b, V.7.B.peace.2a, V.7.B.peace.2b, V.7.B.peace.2c, V.7.B.peace.2d,
              V.7.B.peace.2e, V.7.B.peace.2f, V.7.B.peace.2g]
        FRA: V.7.B.peace.2a
        ENG: [V.7.B.peace.2b, V.7.B.peace.2e, V.7.B.peace.2g]
        HOL: V.7.B.peace.2f

  - name: The terms of V.7 are not at stake once its war is over
    state: {events: {V.7: {status: finished, since: 37, heir: FRA}}}
    expect: {at_stake: {}}
