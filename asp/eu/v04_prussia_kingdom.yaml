serves: [V.4]
load: [named, running, finished]
needs: [base/event_wars]
surveys: {}

types:
  troop_grade: {words: [conscript, veteran], aliases: {conscript: [conscripts], veteran: [veterans]}}

actions:
  grade_reinforcements(by, grade):
    slots:
      grade: troop_grade
    phases: [administration]
    wording: "{by} takes its reinforcements as {grade} troops"
    help: Report the grade of a country's reinforcements, which an event may set. Their number is the base game's.
    clauses: [V.4.administration.1]
    mail:
      phrases: ["reinforcement {grade}"]
      if_open: ["~take|~buy {grade}", "troop {grade}"]
      words: ~take come arrive be troop new unit grade quality
      cues: {by: for of}
      values: {grade: {veteran: vet}}

says:
  check_the_grade(country, grade): check under the base rules that the reinforcements of {country} are {grade} troops
  no_empire_for_the_cb: there is no German Empire to hold the CB
  prussia_is_a_kingdom: Prussia is a kingdom
  prussian_veterans: all of Prussia's reinforcements are veterans
