state: {game: hre, turn: 4}

# The fractions are worked out from the tables. In a series, round N is the chance of a surrender by then.
cases:
  - name: A siege goes on with what each round leaves
    # 3 v 3 falls on 5-6. A 1 leaves 1 v 3, which cannot take it; 2 leaves 2 v 3, and 3-4 leaves 2 v 2: 1/3 each.
    # A 1 v 3 loses its last unit to any row that it can reach.
    expect:
      odds:
        step: {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 3}}
        outcomes: {besieger_loses_2: 1/6, besieger_loses_1: 1/6, both_lose_1: 1/3, both_lose_1_surrender: 1/3}
        rounds: [1/3, 1/2]

  - name: A side loses its infantry first, then its light guns, then its heavy ones
    # +5 -5. Round 1 falls on 5-6. A 1 leaves the heavy gun at -1, alone: nothing. A 2 leaves both guns at 0: 1/3.
    # A 3-4 leaves both guns on each side: 1/3.
    expect:
      odds:
        step:
          by: Spain
          do: siege
          attacker: {infantry: 1, light_artillery: 1, heavy_artillery: 1}
          defender: {infantry: 1, light_artillery: 1, heavy_artillery: 1}
        rounds: [1/3, 1/2]

  - name: A defender gives up its light gun before its heavy one
    # +4 -5 +1 for 2:1. After 1: 2 v 2 at -1, 1/6. After 2: 3 v 2 at -1, 1/6. After 3-4: 3 v 1 at +2, 2/3.
    expect:
      odds:
        step: {by: Spain, do: siege, attacker: {infantry: 3, heavy_artillery: 1}, defender: {light_artillery: 1, heavy_artillery: 1}}
        rounds: [1/3, 11/18]

  - name: Two-step units flip first, and flipped ones still count
    # 4 v 2 at +1 falls on 4-6. On 1-3 a gendarme flips, and 4 v 2 falls on 1/2, or 4 v 1 on 2/3.
    expect:
      odds:
        step: {by: Spain, do: siege, attacker: {infantry: 2, gendarme: 1, reduced_gendarme: 1}, defender: {infantry: 2}}
        rounds: [1/2, 29/36]

  - name: A lone two-step unit lasts for two losses
    # 1 v 1 falls on 5-6. A 1 ends it. On 2 the flipped unit cannot win; on 3-4 it faces empty walls at +2 and needs 5-6.
    expect:
      odds:
        step: {by: Spain, do: siege, attacker: {gendarme: 1}, defender: {infantry: 1}}
        rounds: [1/3, 4/9]

  - name: The leaders of a province stay for later rounds
    # +2 -1: it falls on 4-6. On 1, 4 v 5 is left, and on 2-3, 4 v 4: 1/2 each.
    state:
      leaders: {Spinola: {bonus: 2}, Nassau: {bonus: 1}}
      provinces:
        Breda: {stacks: [{power: Spain, units: {infantry: 5}, leaders: [Spinola]}, {power: France, units: {infantry: 5}, leaders: [Nassau]}]}
    expect: {odds: {step: {by: Spain, do: siege, province: Breda}, rounds: [1/2, 3/4]}}

  - name: A march is no series
    expect:
      odds:
        step: {by: Spain, do: forced_march, unit: infantry}
        outcomes: {success: 2/3, halt: 1/6, eliminated: 1/6}
        rounds: []

  - name: The Ottomans raid either power as often
    expect: {odds: {step: {event: 13}, outcomes: {Spain is raided: 1/2, Austria is raided: 1/2}}}

  - name: Each player is as likely to be drawn
    state: {players: [Spain, Austria, France]}
    expect: {odds: {step: {event: 42}, outcomes: {Austria is drawn: 1/3, France is drawn: 1/3, Spain is drawn: 1/3}}}

  - name: Without the players a draw has no odds
    expect: {odds: {step: {event: 42}, outcomes: {}}}

  - name: Each leader has one lot, listed or not
    state:
      events: {44: {status: running, power: Spain}}
      provinces: {Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}}
    expect:
      odds:
        step: {by: Spain, do: draw_leader, among: 3}
        outcomes: {Spinola dies: 1/3, a leader that the state does not list dies: 2/3}

  - name: The boom's odds are those of two dice
    expect:
      odds:
        step: {event: 46, power: Spain}
        outcomes:
          Spain gains 2 crowns: 1/36
          Spain gains 3 crowns: 1/18
          Spain gains 4 crowns: 1/12
          Spain gains 5 crowns: 1/9
          Spain gains 6 crowns: 5/36
          Spain gains 7 crowns: 1/6
          Spain gains 8 crowns: 5/36
          Spain gains 9 crowns: 1/9
          Spain gains 10 crowns: 1/12
          Spain gains 11 crowns: 1/18
          Spain gains 12 crowns: 1/36
