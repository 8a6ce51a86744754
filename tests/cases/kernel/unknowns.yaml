# How unknown and presumed facts are filled in. Shown on Period V.
state:
  game: eu
  turn: 38
  wars: []

cases:
  - name: An unknown fact has one of its values
    state: {events: {V.17: {since: 38, term: {one_of: [3, 4]}}}}
    steps:
      - {by: HOL, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.17.events.1}}

  - name: And never two at once
    state: {events: {V.17: {since: {one_of: [38, 36], link: 1}, term: {one_of: [4, none], link: 1}}}}
    steps:
      - {by: HOL, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.17.events.1}}

  - name: A list from an earlier turn holds as it was stated
    state:
      as_of: 37
      german_empire: true
      countries: {Prussia: {provinces: [], former_provinces: [Konigsberg]}, Poland: {provinces: [Konigsberg]}}
      provinces: {Konigsberg: {hre: false}}
    steps:
      - {event: V.4, outcome: mark_off_reroll, expect: {clause: V.4.pre.1}}

  - name: A fact from an earlier turn is named if another value would bar the step
    state: {as_of: 37, peter_received: false}
    steps: [{event: V.10}]
    expect: {assumed: peter_received}
