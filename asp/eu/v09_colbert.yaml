events:
  V.9:
    title: Colbertian Mercantilism
    example: "{since: 35, versailles_paid: 150, levels_lost: {HOL: 2}}"
    called: [Colbert, Mercantilism, Colbertism]
load: [named, offered, running, finished]
needs: [base/calendar, base/monarchs]
surveys: {}

facts:
  colbert_exempt(country):
    path: events/V.9/annulled_for/[country]
    default: false
    quiet: true
    label: the rules of V.9 for CTZ France are annulled for {country}
    denial: the rules of V.9 for CTZ France apply to {country}

readings:
  colbert_duration:
    clauses: [V.9.events.1, V.9.events.4, V.9.diplomacy.1, V.9.administration.1, V.9.administration.3,
              V.9.administration.4, V.9.administration.5, V.9.administration.6]
    flaw: The event is to last until the French monarch dies, but several clauses set longer terms of their own.
    choices:
      own_terms: Only Colbert goes with the monarch. Each clause keeps its own term.
      ends_with_monarch: Everything that the event gives ends with the monarch.
  colbert_death:
    clauses: [V.9.events.1, V.9.administration.1]
    flaw: One clause speaks of Colbert's death, but unlike the other ministers he has no term.
    choices:
      with_the_monarch: He leaves office when the monarch dies.
  colbert_limit_kinds:
    clauses: [V.9.administration.5]
    flaw: The text does not say whether the limits on COL and TP count counters on the map or attempts in a turn.
    choices:
      counters: They count the counters on the map. The limit on competition counts the attempts in a turn.

says:
  colbert_in_office: Colbert is the minister of FRA, with the values 8/9/8
  french_monarch_dies: until the monarch of FRA dies
  colbert_or_period_ends: until Colbert is gone and the period of the event is over
  colbert_period_ends(period): until the end of period {period}
  colbert_basic_force: the basic force of FRA is higher by F-
  colbert_limits: the limits of FRA on DTI, FTI, competition, COL and TP are one higher in every period
  whether_mercantilism_lasts: whether the lasting effects of V.9 outlive the monarch
  they_last: that they last
  they_end: that they end
