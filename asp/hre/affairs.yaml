events:
  "41":
    title: Troop riot
    clause: HRE.event.41
    example: "{status: running, power: Spain}"
    called: [Riot, Mutiny]
  "42": {title: Revolt, clause: HRE.event.42}
  "43": {title: Heresy, clause: HRE.event.43}
  "44":
    title: A leader dies
    clause: HRE.event.44
    example: "{status: running, power: Spain}"
    called: [Leader death, Death of a leader]
  "45":
    title: Religious conversion
    clause: HRE.event.45
    example: "{status: running, power: Spain}"
    called: [Conversion]
  "46":
    title: Economic boom
    clause: HRE.event.46
    example: "{status: running, power: Spain}"
    called: [Boom]
load: [named, running]
needs: [independence]

types:
  lot: {min: 1, max: 60}

facts:
  afflicted(event):
    path: events/{event}/power
    type: power
    default: none
    label: the power drawn for event {event}
    fixed: true
    quiet: true
  earlier_converter(power):
    path: events/45/earlier/[power]
    default: false
    label: "{power} was drawn for an earlier religious conversion of this turn"
    fixed: true
    quiet: true

actions:
  select_power(event):
    slots: {power: {die: true}}
    wording: "event {event} strikes[ {power}]"
    help: Say which power was drawn for an internal affair, if the event's step left it out.
    clauses: [base.draw]
    mail:
      phrases: ["strike|hit|affect|fall|draw|land|befall {event} {power}"]
      if_open: ["strike|hit|affect|fall|draw|land|befall|victim {power}", "power|country {power}"]
      words: event be lot random lucky unlucky pick go out hat say
      cues: {power: on for to pick draw be}
      traits: [report]
  pay_troops(by):
    slots: {amount: {type: count, help: One crown for each non-national unit that is to stay.}}
    wording: "{by} pays its troops {amount} crowns"
    help: Answer a troop riot.
    clauses: [HRE.event.41]
    mail:
      phrases: ["get rioter|mutineer {amount}", "~pay rioter|mutineer|riot {amount}"]
      if_open: ["~pay troop|soldier|mercenary|man {amount}"]
      words: crown all keep stay calm quiet off stop end
      doubts: maintenance upkeep wage
      cues: {amount: _crown}
  draw_leader(by):
    slots:
      roll: {type: lot, die: true, optional: true, help: "The lot that was drawn, as the event numbered them."}
      among: {type: lot, optional: true, help: "The number of lots, if the power has leaders that the state lacks."}
      leader: {optional: true, help: The leader that the lot is claimed to name.}
    wording: "{by} draws a leader to die[, roll {roll}]"
    help: Draw the leader who dies in event 44.
    clauses: [HRE.event.44]
    mail:
      phrases: ["draw|lot leader|die|death"]
      if_open: ["draw|lot|~roll {roll}", "die|dead {leader}"]
      words: ~roll be number dead pull
      cues: {roll: roll lot draw number die be, among: among of}
      traits: [report]
  convert(by):
    slots: {states: {type: state, shape: set}}
    wording: "{by} converts {states}"
    help: Convert controlled states after event 45.
    clauses: [HRE.event.45]
    mail:
      phrases: ["convert|conversion {states}", "return|bring faith {states}"]
      if_open: ["become|turn|go {faith} {states}"]
      words: state faith religion crown ~pay true cost each back
      cues: {cost: _crown}
      spare: {faith: religion, cost: number}
  roll_boom(by):
    slots: {dice: {type: d6, shape: sequence, length: 2, die: true}}
    wording: "{by} rolls for the boom[: {dice}]"
    help: Roll the dice of event 46, if the event's step left them out.
    clauses: [HRE.event.46]
    mail:
      phrases: ["boom {dice}"]
      if_open: ["~roll {dice}"]
      words: ~roll economic be
      traits: [report]

readings:
  drawing_a_power:
    clauses: [base.draw]
    flaw: The table does not say among whom a power is drawn, or how.
    choices:
      among_players: Each of the state's `players` is as likely as any other.
  riot_wages:
    clauses: [HRE.event.41]
    flaw: The event does not say whether the crown is for each unit or for all, or when it is due.
    choices:
      one_each: Each non-national unit demands one at once, and the power may pay only some.
  riot_leaders:
    clauses: [HRE.event.41]
    flaw: The event speaks of all non-national units, and event 44 calls leaders units too.
    choices:
      leaders_too: A mercenary leader demands a crown like any other non-national unit.
      combat_units_only: Leaders do not riot.
  revolt_provinces:
    clauses: [HRE.event.42, HRE.event.43]
    flaw: The event speaks of cards and then of provinces, and does not cover a state that was already empty.
    choices:
      every_province: Every province of such a state is meant, and it is freed if no Combat unit is left in any.
  conversion_of_some:
    clauses: [HRE.event.45]
    flaw: The event can be read as converting all controlled states or none.
    choices:
      any_of_them: The power converts as many as it likes and can pay for.

says:
  draw_owed(event): a power must be drawn for {event}
  not_a_player(power): "{power} is not among the players"
  struck(event, power): "{event} strikes {power}"
  drawn_power(power): "{power} is drawn"
  other_rioters(power): >-
    any non-national units of {power} that the state does not count demand a crown each too: settle them by hand
  leader_riots(power, leader): >-
    {leader} is a mercenary and demands a crown too: {power} pays it with `pay`, or he joins the marauders by hand
  leader_may_riot(power, leader): >-
    if {leader} is a mercenary, he demands a crown too: {power} pays it with `pay`, or he joins the marauders by hand
  wages_owed(power, units): "{power} must say how many of its non-national units it pays (0 to {units})"
  wages_come_first(power): "{power} must first answer its rioting troops"
  crowns_come_too_late(power): "{power} gains crowns while its troops wait, though their demand is to be met at once"
  state_revolts(state): the state of {state} revolts
  revolt_by_hand(power, province): >-
    the state does not list the stacks in {province}: take one Combat unit of {power} there by hand
  other_cards(power): resolve by hand any cards in the Conquered pile of {power} that the state does not list
  nameless(unit, province): a {unit} in {province}
  has_lot(name, number): lot {number} is {name}
  death_by_hand(power): the state lists no leader of {power}; if it has any, draw one to die by hand
  leader_draw_owed(power): "{power} must draw the leader who dies"
  death_is_random: the leader is drawn at random and not chosen, so the step needs its `roll`
  wrong_number_of_lots(power, listed): each leader of {power} has one lot, and the state lists {listed}
  only_listed_leaders(power): >-
    the draw is among the leaders of {power} that the state lists; if it has more, give their whole number as `among`
  lot_is_not(leader): that lot is not the one of {leader}
  unlisted_leader_dies(power): >-
    a leader of {power} that the state does not list dies: remove him, and apply rules 10.8 and 12.7 of the base game
  after_a_death(name): "{name} dies: apply rules 10.8 and 12.7 of the base game"
  leader_dies(name): "{name} dies"
  someone_unlisted: a leader that the state does not list
  may_convert(power): "{power} may convert states of its Controlled pile, for a crown each"
  cannot_pay_for_conversion(power): "{power} has too few crowns to pay one for each of these states"
  dice_before_power: the step gives the `dice`, so it must name the `power` that rolled them
  boom_roll_owed(power): "{power} must roll two dice for the boom"
  gains_crowns(power, sum): "{power} gains {sum} crowns"
