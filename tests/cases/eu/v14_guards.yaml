state:
  game: eu
  turn: 39
  wars: []
  colonies: [{province: Albazin, owner: RUS, kind: COL, area: Amour, borders: [Corea]}]

cases:
  - name: Another country's acceptance cedes nothing, and the answer of RUS is no reason to refuse other steps
    state: {events: {V.14: {since: 39, treaty: none}}}
    steps:
      - {by: TUR, do: accept_treaty, expect: {verdict: illegal, clause: V.14.events.1, misses: V.14.events.2}}
      - {by: RUS, do: decline_treaty}
      - {by: TUR, do: replace_pasha, expect: {verdict: illegal, clause: V.15.administration.2, never_says: treaty}}
    expect: {state: {colonies.Albazin: true}}

  - name: After the war its conquests no longer count, and it does not end again
    loads: [eu/v14_nerchinsk]
    state: {events: {V.14: {status: finished, treaty: declined, conquests: {Urga: RUS}}}}
    steps:
      - {do: end_turn, expect: {misses: V.14.events.3}}
    expect: {not_in_force: V.14.peace.1}
