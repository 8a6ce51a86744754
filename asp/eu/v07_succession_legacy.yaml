serves: [V.7]
load: [finished, succession_result]
needs: [v07_succession, base/minors]
surveys: {}

types:
  troop_count: {min: 0, max: 999}

actions:
  share_troops(by):
    slots:
      troops: {type: troop_count, help: How many troops SPA has.}
    phases: [military]
    wording: "{by} takes its share of {troops} Spanish troops"
    help: Work out how many of the troops of SPA its heir commands in a war that they fight together.
    clauses: [V.7.A.peace.1e]
    mail:
      phrases: ["share|half|command troop {troops}"]
      words: ~take spanish spain have army total control
      cues: {troops: _troop}

readings:
  succession_three_turns:
    clauses: [V.7.A.peace.1d, V.7.A.peace.1e]
    flaw: The alliances last three turns, and are made when the diplomacy of the present turn is over.
    choices:
      from_next_turn: They bind at once, and last through the three turns that follow.
      from_this_turn: The turn of the victory is the first of the three.

says:
  spanish_dowry(heir): SPA gives {heir} a dowry under the base rules
  dynastic_tie_with_spain(heir): SPA and {heir} have a compulsory dynastic alliance
  spain_follows(heir): >-
    SPA must answer the calls of {heir} and make no peace without it, and in a shared war {heir} commands half
    of the Spanish troops
  no_peace_without_the_heir(heir): SPA may make no peace apart from {heir}, short of an enforced surrender
  no_shared_war(heir): SPA and {heir} have no enemy in common
  heir_commands(heir, share): "{heir} commands {share} of the Spanish troops, and counts the VP for them"
  vassal_of_spain(heir): "{heir} is the vassal of SPA"
