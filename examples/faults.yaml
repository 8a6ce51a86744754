# A turn for 1688.yaml with several faults. One run reports them all.
steps:
  - {event: V.1}                                          # it has been played
  - {event: V.3}
  - {by: FRA, do: annex, province: Hainaut}               # not on the list
  - {by: FRA, do: annex, province: Franche-Comte}
  - {by: FRA, do: annex, province: Luxemburg}             # a second one
  - {by: RUS, do: declare_war, against: [FRA], cb: V.3}   # the CB is for HOL and ENG
  - {do: end_turn}
  - {by: ENG, do: declare_war, against: [FRA], cb: V.3}   # it lapsed with the turn
