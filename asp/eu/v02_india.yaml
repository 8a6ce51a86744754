events:
  V.2:
    title: War in India
    times: 1
    example: "{since: 35, rolled: [Goa]}"
    called: [India War, India]
load: [named, running]
needs: [base/colony_loss]
surveys: {}

types:
  india_result: {words: [unharmed, loses_a_level, destroyed]}
  india_dice: {min: 0, max: 9}

facts:
  india_rolled(site):
    path: events/V.2/rolled/[site]
    quiet: true
    label: the die of V.2 has been rolled for {site}
  india_backlog(site):
    path: events/V.2/extra_dice/{site}
    absent: 0
    type: india_dice
    default: 0
    fixed: true
    quiet: true
    label: the further dice owed for {site}, because V.2 came again before its die was rolled
  india_rolls_over:
    path: events/V.2/rolls_over
    default: false
    fixed: true
    quiet: true
    label: the events phase in which V.2 occurred is over

actions:
  roll_india(province):
    slots:
      province: {type: site, new: true}
      roll: {type: d10, die: true}
      outcome: {type: india_result, optional: true, help: What the roll is claimed to do.}
    phases: [events]
    wording: "the War in India rolls {roll} for {province}[: {outcome}]"
    help: Roll for one Portuguese COL or TP in the War in India.
    clauses: [V.2.events.1]
    mail:
      phrases: ["india {province} {roll}"]
      if_open: ["{province} {roll}"]
      words: ~roll war col tp portuguese be level post
      values:
        outcome:
          unharmed: unharmed safe survive intact quiet untouched unaffected fine
          loses_a_level: lose drop reduce
          destroyed: destroy raze burn gone
      traits: [report]
  collect_colony_income(by, province):
    slots:
      province: {type: site, new: true}
    phases: [income, administration]
    wording: "{by} collects income from the COL or TP in {province}"
    help: Draw income of any kind from a COL or TP. The amount is the base game's.
    clauses: [base.colony_income]
    mail:
      phrases: ["~collect income|revenue|tax {province}", "income|revenue {province}", "~collect col|tp {province}"]
      if_open: ["collect|cash {province}"]
      words: col tp colonial exotic resource trade ~take post colony money
      cues: {province: from of in at for}

readings:
  india_star:
    clauses: [V.2.pre.1]
    flaw: The title carries a star that the text does not explain.
    choices:
      recurs: The event may occur any number of times.
      once: It occurs once, like the others.
  india_table:
    clauses: [V.2.events.1]
    flaw: The die is not named, the row for 5 or more takes in the row for 10, and 1 to 4 have no row.
    choices:
      d10_bands: It is a D10. 1 to 4 do nothing, 5 to 9 cost one level, and 10 costs everything.
  india_income_phase:
    clauses: [V.2.administration.1]
    flaw: The ban on income stands under the administration phase, which comes after the income phase.
    choices:
      whenever_collected: It holds whenever income is collected in that turn.

says:
  outside_india(site): "{site} is not in Delhi, Oudh, Bengale, Orissa, Carnatic, Gujarat or Marathi"
  not_portuguese(site): "{site} does not belong to Portugal"
  india_already_rolled(site): the die for {site} has been rolled
  india_die_owed(site): a D10 must be rolled for the Portuguese COL or TP in {site}
  india_row(roll, site): the roll for {site} is {roll}
  india_tps_idle: TPs in Delhi, Oudh, Bengale, Orissa, Carnatic, Gujarat and Marathi yield no income to anyone
  india_tp_idle(site): the TP in {site} yields no income during the War in India
  colony_income_drawn(country, site): "{country} draws income from {site} under the base rules"
  income_of_another(country, site, owner): "{site} belongs to {owner}, so check that the base rules give its income to {country}"
