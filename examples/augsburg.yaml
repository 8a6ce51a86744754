# A legal turn for 1688.yaml: France seizes Luxemburg, and Holland answers.
steps:
  - {event: V.1, outcome: exhausted}
  - {event: V.3}
  - {by: FRA, do: annex, province: Luxemburg}
  - {by: HOL, do: declare_war, against: [FRA], cb: V.3}
  - {do: note, text: Truce between ENG and SPA, until: 42}
  - {do: end_turn}
