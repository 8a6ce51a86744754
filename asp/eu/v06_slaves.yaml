events:
  V.6:
    title: Slave Revolt in the West Indies
    times: 1
    example: "{since: 35, rolled: [SPA, ENG]}"
    called: [Slave Revolt, Slave Rebellion]
load: [named, running]
needs: [base/colonies, base/revolts]
surveys: {}

types:
  slaves_result: {words: [no_revolt, revolt]}

facts:
  slaves_rolled(country):
    path: events/V.6/rolled/[country]
    quiet: true
    label: the die of V.6 has been rolled for {country}
  slaves_unplaced(country):
    path: events/V.6/to_place/[country]
    default: false
    fixed: true
    quiet: true
    label: the revolt that V.6 rolled for {country} has yet to be placed
  slaves_rolls_over:
    path: events/V.6/rolls_over
    default: false
    fixed: true
    quiet: true
    label: the events phase in which V.6 occurred is over

actions:
  roll_slave_revolt(country):
    slots:
      roll: {type: d10, die: true}
      province: {type: site, optional: true, new: true, help: "The COL drawn for a revolt, to save a second step."}
      outcome: {type: slaves_result, optional: true, help: What the roll is claimed to do.}
    phases: [events]
    wording: "the Slave Revolt rolls {roll} for {country}[, with {province} drawn][: {outcome}]"
    help: Roll for one country with a COL in Cuba, Haiti or the Antilles.
    clauses: [V.6.events.1]
    mail:
      phrases: ["slave {country} {roll}"]
      if_open: ["{country} {roll}"]
      words: ~roll revolt be draw land hit break out col go rise table off check
      cues: {country: for of, province: in at on with}
      values: {outcome: {no_revolt: quiet calm safe peaceful}}
      traits: [report]
  place_slave_revolt(country):
    slots:
      province: {type: site, new: true}
    phases: [events]
    wording: the slaves of {country} revolt in {province}
    help: Report the COL that was drawn at random for a country's revolt.
    clauses: [V.6.events.1]
    mail:
      phrases: ["slave revolt|rise|rebel|uprising {province}"]
      if_open: ["revolt|draw {province}"]
      words: ~place be land hit break out col go random
      cues: {country: for of}
      traits: [report]

readings:
  slaves_of_minors:
    clauses: [V.6.events.1]
    flaw: Majors and minors both roll, but the revolt is placed in a COL of a player.
    choices:
      any_country: A minor suffers the revolt too.
      players_only: A minor's roll has no effect.
  slaves_where:
    clauses: [V.6.events.1]
    flaw: The revolt goes to any COL of the country, which as worded may be anywhere in the world.
    choices:
      three_areas: It is drawn among its COLs in Cuba, Haiti and the Antilles.
      anywhere: It is drawn among all its COLs.

says:
  slaves_die_owed(country): a D10 must be rolled for the COLs of {country} in Cuba, Haiti and the Antilles
  slaves_place_owed(country): a COL of {country} must be drawn at random for the revolt
  slaves_none_held(country): "{country} has no COL in Cuba, Haiti or the Antilles"
  slaves_already_rolled(country): the die for {country} has been rolled
  slaves_nothing_to_place(country): no revolt is waiting to be placed for {country}
  slaves_row(roll, country): the roll for {country} is {roll}
  slaves_in_revolt(site): the slaves of {site} are in revolt
  until_put_down: until the revolt is put down
  slaves_revolts_unlisted: >-
    V.6 is running, but no entry of `colonial_revolts` has `cause: V.6`. List its revolts, or it ends with this turn
