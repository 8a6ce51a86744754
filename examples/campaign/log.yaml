# Eight turns of Period V from start.yaml, in which all 17 events are rolled.
steps:
  # Turn 35: two ministers, and the War of Devolution.
  - {event: V.17}
  - {by: HOL, do: roll_term, roll: 3}
  - {event: V.15}
  - {by: TUR, do: roll_term, roll: 9}
  - {event: V.1}
  - {by: FRA, do: declare_war, against: [SPA], cb: V.1}
  - {by: HOL, do: confirm_alliance, with: SPA}
  - {by: SPA, do: confirm_alliance, with: HOL}
  - {by: HOL, do: declare_war, against: [FRA], cb: V.1}
  - {by: HOL, do: court_minor, minor: Sweden}
  - {do: set, fact: provinces.Artois.occupier, value: FRA, note: Taken in the military phase}
  - {do: end_turn}

  # Turn 36: Colbert, and France wins its war.
  - {event: V.3}
  - {by: FRA, do: annex, province: Artois}
  - {event: V.9}
  - {by: HOL, do: pay_fleet_toll, levels: 1}
  - {do: settle, entry: 3, text: No competition was needed}
  - {by: FRA, do: pay_versailles, amount: 150}
  - {by: FRA, do: make_peace, with: [SPA, HOL], result: victory, cede: {Nord: FRA}}
  - {do: end_turn}

  # Turn 37: wars in the north and overseas.
  - {event: V.13}
  - {event: V.2}
  - {do: roll_india, province: Goa, roll: 6}
  - {event: V.5}
  - {do: roll_indian_war, roll: 7}
  - {do: pick_native_target, province: Quebec}
  - {by: FRA, do: pay_versailles, amount: 150}
  - {do: note, text: Truce between RUS and TUR, until: 40}
  - {do: end_turn}

  # Turn 38: Formosa, a slave revolt, and the Huguenots.
  - {by: TUR, do: dismiss_minister}
  - {event: V.1, outcome: exhausted}
  - {event: V.11}
  - {event: V.6}
  - {do: roll_slave_revolt, country: SPA, roll: 8, province: Havana}
  - {event: V.8}
  - {by: HOL, do: take_fleet_level, zone: STZ Caribbean}
  - {by: HOL, do: settle_refugees, province: Cape}
  - {by: TUR, do: attempt_reform}
  - {do: end_turn}

  # Turn 39: the League of Augsburg.
  - {event: V.14}
  - {by: RUS, do: accept_treaty}
  - {event: V.10}
  - {event: V.3}
  - {by: FRA, do: annex, province: Luxemburg}
  - {by: HOL, do: declare_war, against: [FRA], cb: V.3}
  - {do: put_down_revolt, colony: Havana}
  - {do: end_turn}

  # Turn 40: England's revolution, and the end of that war.
  - {event: V.12}
  - {do: place_revolt, province: London, strength: minus}
  - {do: place_revolt, province: Connacht, strength: minus}
  - {by: FRA, do: place_eire, province: Connacht}
  - {event: V.4}
  - {event: V.7}
  - {do: defeat_rebels}
  - {do: put_down_revolt, province: London}
  - {do: put_down_revolt, province: Connacht}
  - {do: put_down_revolt, province: Kildare}
  - {do: put_down_revolt, province: Monmouth}
  - {by: FRA, do: make_peace, with: [SPA, HOL, Sweden], result: white}
  - {do: end_turn}

  # Turn 41: the king of Spain dies.
  - {by: SPA, do: monarch_dies}
  - {event: V.16}
  - {by: SPA, do: name_heir, heir: FRA}
  - {by: FRA, do: accept_inheritance}
  - {by: ENG, do: declare_war, against: [SPA, FRA], cb: V.7}
  - {by: HOL, do: declare_war, against: [SPA, FRA], cb: V.7}
  - {do: set, fact: provinces.Gibraltar.occupier, value: ENG}
  - {do: end_turn}

  # Turn 42: Spain is beaten.
  - {by: ENG, do: make_peace, allies: [HOL, Habsburgs], with: [SPA, FRA], result: victory}
  - {by: HOL, do: claim_for_habsburgs, provinces: [Milan, Flandre]}
  - {by: ENG, do: accept_asiento}
  - {do: end_turn}
