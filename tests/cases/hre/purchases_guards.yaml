# The right to buy, as it is listed: who has it, and how many of each unit it covers.
state: {game: hre, turn: 4, players: [Spain]}

cases:
  - name: The right to buy covers what the treasury pays for
    state: {powers: {Spain: {crowns: 4}}}
    steps:
      - {by: Spain, do: buy, units: {gendarme: 1}, clause: base.purchase,
         expect: {verdict: illegal, clause: base.purchase, says: gendarme is not among the choices}}
      - {by: Spain, do: buy, units: {infantry: 2}, clause: base.purchase, expect: {total: 4}}

  - name: A full treasury buys as many as a step can name, and need not buy the cheapest unit
    state: {powers: {Spain: {crowns: 2000}}}
    steps:
      - {by: Spain, do: buy, units: {infantry: 1}, clause: base.purchase, expect: {total: 2}}
      - {by: Spain, do: buy, units: {infantry: 999}, clause: base.purchase, expect: {total: 1998}}
      - {by: Spain, do: income, amount: 1000}
      - {by: Spain, do: buy, units: {light_artillery: 999}, clause: base.purchase, expect: {total: 999}}
    expect: {state: {powers.Spain.crowns: 1}}

  - name: An empty list of players keeps no power from buying
    state: {players: [], powers: {"*": {crowns: 0}, France: {crowns: 1}}}
    expect: {options: {do: buy, legal: [France buys 1 light_artillery]}}
