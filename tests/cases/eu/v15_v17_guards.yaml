state:
  game: eu
  turn: 38
  wars: []
  corrupted_pashas: 5
  manufactures_available: {Metal: true}
  countries:
    TUR: {manufactures: {Metal: 0}}

cases:
  - name: The manufacture comes only as Koprülü takes office, and a De Witt who has gone is not there to dismiss
    state: {events: {V.15: {since: 37, term: 4}, V.17: {status: finished, since: 30, term: 2}}}
    steps:
      - &stranger
        by: FRA
        do: dismiss_minister
        expect: {verdict: illegal, clause: V.15.monarch.1, never_says: V.17.monarch.1}
      - {by: TUR, do: replace_pasha, expect: {misses: V.15.events.3}}
    expect: {state: {countries.TUR.manufactures.Metal: 0}}

  - name: Nor is a right of dismissal cited for a De Witt who has only just come
    state: {events: {V.15: {since: 37, term: 4}, V.17: {since: 38, term: 4}}}
    steps: [*stranger]

  - name: If the term is counted from the next turn, De Witt's last two turns come a turn later
    state: {events: {V.17: {since: 36, term: 4}}, readings: {minister_first_turn: extra}}
    expect: {in_force: {V.17.events.1: end of turn 40}, not_in_force: V.17.events.3}
