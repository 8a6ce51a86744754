events:
  V.12:
    title: The Glorious Revolution
    example: "{since: 35, rebels: true, revolts: true}"
    called: [Glorious Revolution, Revolution, Jacobite]
load: [named, running]
needs: [base/revolts, base/event_wars]
surveys: {province: [options]}

types:
  revolt_rolls: {min: 0, max: 2}
  rebel_enemy_presence: {words: [besieged, unbesieged]}
  reinforcement_status: {words: [offensive, defensive, naval]}

facts:
  rebellion_units:
    path: events/V.12/rebels
    initial: true
    label: rebel units of V.12 are in play
    denial: no rebel units of V.12 are in play
  rebellion_revolts:
    path: events/V.12/revolts
    quiet: true
    label: revolts of V.12 are on the map, though `revolts` lists none of them
    denial: no revolt of V.12 is on the map but those that `revolts` lists
  rebellion_rolls_left:
    path: events/V.12/unreported_revolts
    type: revolt_rolls
    default: 0
    initial: 2
    fixed: true
    quiet: true
    label: the number of revolts rolled for V.12 that are still to be reported
  eire_unplaced:
    path: events/V.12/eire_unplaced
    default: false
    initial: true
    fixed: true
    quiet: true
    label: the Eire Ldet is still to be placed
  rebellion_reinforced:
    path: events/V.12/reinforced
    type: turn
    default: none
    fixed: true
    quiet: true
    label: the last turn in which the rebels rolled for reinforcements
  irish(province):
    path: provinces/{province}/irish
    fixed: true
    label: "{province} is in Ireland"
  rebel_units(province):
    path: provinces/{province}/rebels
    label: rebel units stand in {province}
    denial: no rebel units stand in {province}
  rebel_allies(province):
    path: provinces/{province}/rebel_allies
    label: units allied to the rebels stand in {province}
    denial: no units allied to the rebels stand in {province}
  rebel_enemies(province):
    path: provinces/{province}/rebel_enemies
    type: rebel_enemy_presence
    optional: true
    label: the presence of the rebels' enemies in {province}

actions:
  place_revolt:
    slots:
      province: {new: true}
      strength: revolt_strength
    wording: "a rolled revolt ({strength}) is placed in {province}"
    help: Report one of the two revolts that V.12 has rolled on the Revolt Table.
    clauses: [V.12.events.2]
    mail:
      phrases: ["revolt|rebellion|uprising {strength} {province}"]
      words: ~place ~roll be break out go land marker side first second other one table give rolled english
      values: {strength: {minus: small minor, plus: plus big major large}}
      traits: [report]
  place_eire(by, province):
    phases: [events]
    wording: "{by} places the Eire Ldet in {province}"
    help: "Place the Eire Ldet and its minor leader in Kildare, or in any province with `irish: true`."
    clauses: [V.12.events.2]
    mail:
      phrases: ["eire {province}", "irish detachment|army|troop|unit {province}"]
      words: ~place ~send go land start appear detachment leader rebel irish counter establish
  draw_supply(by, province):
    phases: [military]
    wording: "{by} draws supply from the revolt in {province}"
    help: Use a revolt of V.12 as a supply source.
    clauses: [V.12.events.2]
    mail:
      phrases: ["supply {province} revolt|rebel"]
      if_open: ["supply {province}"]
      words: draw trace take get source base army troop be they force expedition serve off
      cues: {province: from in at through via}
  defeat_rebels:
    wording: the last rebel units are destroyed
    help: Report that the rebels of V.12 have no units left.
    clauses: [V.12.events.2]
    mail:
      phrases: ["destroy|eliminate|annihilate|dead|gone|kill rebel|jacobite"]
      words: be last all unit army troop remain left map
      traits: [report]
  roll_rebel_reinforcements(by, status):
    slots:
      status: reinforcement_status
    phases: [administration]
    wording: "{by} rolls the rebels' reinforcements in {status} status"
    help: Roll for the reinforcements of the rebels of V.12. The table rolled on is the base game's.
    clauses: [V.12.administration.1]
    mail:
      phrases: ["rebel|jacobite {status}"]
      if_open: ["reinforcement|~roll {status}"]
      words: ~roll ~take reinforcement status stance attitude posture table column go be footing they reinforce recruit
  place_rebels(by):
    slots:
      provinces: {type: province, shape: set}
    phases: [administration]
    wording: "{by} places rebel reinforcements in {provinces}"
    help: Place the reinforcements of the rebels of V.12.
    clauses: [V.12.administration.2]
    mail:
      phrases: ["rebel|jacobite reinforcement|troop|unit|recruit {provinces}"]
      if_open:
        - "reinforcement|troop|unit|recruit arrive|appear|~place|go {provinces}"
        - "reinforcement|rebel|jacobite {provinces}"
        - "~place {provinces}"
        - "whatever {provinces}"
        - "muster {provinces}"
      words: ~place ~send go arrive appear land new come get they whatever what show up turn split

readings:
  rebellion_player:
    clauses: [V.12.events.2]
    flaw: FRA controls the revolts, but nobody is named to place the Eire Ldet or to run the rebel units.
    choices:
      france: FRA does both.
  rebellion_end:
    clauses: [V.12.events.2]
    flaw: The event lasts until the rebellion ends, which is not defined. Its units or its revolts may go first.
    choices:
      both_gone: It ends when its rebel units and its revolts are all gone.
      either_gone: It ends when its rebel units are gone, or its revolts are.

says:
  england_not_protestant: ENG is not protestant
  english_king_overthrown: the monarch of ENG is overthrown, and William III reigns
  roll_william: roll the values of William III, and keep a note of the overthrown monarch's values and reign
  roll_english_revolts: roll two revolts on the Revolt Table for England, and report each with `place_revolt`
  revolt_outside_england(province): "{province} gets a revolt against ENG, which does not own it"
  both_revolts_placed: both rolled revolts have been placed
  revolts_unreported: a revolt rolled for V.12 was never reported with `place_revolt`, so it counts as still on the map
  eire_to_place: the Eire Ldet and a minor leader are to be placed in an Irish province
  place_eire_by_hand: place the Eire Ldet and a minor leader in an Irish province
  not_irish(province): "{province} is not in Ireland"
  revolts_give_supply: each revolt of V.12 is a supply source, unless it holds enemy units that are not besieged
  no_jacobite_revolt(province): "{province} has no revolt caused by V.12"
  check_for_revolt(province): check that {province} has a revolt of V.12, as `revolts` lists none
  supply_is_cut(province): enemy units stand in {province}, and are not besieged
  no_rebel_units: the rebels have no units in play
  whether_rebellion_is_over: whether the rebellion is over when only its units or only its revolts are left
  rebels_roll_offensive: the rebels must roll reinforcements in offensive status, and may use Royalist counters
  rebels_must_be_offensive: the rebels must roll in offensive status
  rebels_have_rolled: the rebels have already rolled for reinforcements in this turn
  rebels_need_foothold: rebel reinforcements may be placed only with rebel or allied units
