events:
  V.16:
    title: Saxon King in Poland
    example: "{since: 35}"
    called: [Saxon King]
load: [named, running, finished]
needs: [base/minors]
surveys: {province: [options]}

types:
  union_king: {words: [saxon, polish, krol]}

facts:
  named_king(country):
    path: countries/{country}/named_king
    label: a named king of {country} is in play
    denial: no named king of {country} is in play
  saxon_declared(member:country, enemy:country):
    path: events/V.16/declarations
    columns: {by: member, against: [enemy]}
    default: false
    fixed: true
    quiet: true
    label: "{member} declared war on {enemy} as the union formed"
  saxon_surrendered:
    path: events/V.16/surrendered
    type: country
    default: none
    quiet: true
    label: the partner in the union that has left a war by surrender

actions:
  place_reinforcements(by):
    slots:
      provinces: {type: province, shape: set}
    phases: [administration]
    wording: "{by} places its reinforcements in {provinces}"
    help: Place the reinforcements of Saxony or Poland during their union.
    clauses: [V.16.events.3]
    mail:
      phrases: ["~place|~send|go|arrive|appear reinforcement {provinces}"]
      if_open: ["reinforcement {provinces}"]
      words: new troop come
      cues: {by: for of}
  cross_territory(by):
    slots:
      provinces: {type: province, shape: set}
    phases: [military]
    wording: "the troops of {by} cross {provinces}"
    help: Move Saxon or Polish troops by right of passage. An invasion is the base game's matter.
    clauses: [V.16.administration.1]
    mail:
      phrases: ["cross|traverse|transit|passage {provinces}"]
      if_open: ["march|move|pass|go through|across|via {provinces}"]
      words: troop army force march move right territory
      cues: {by: of, provinces: through across via}
  assign_king(by, king):
    slots:
      king: {type: union_king, help: "The named Saxon king, a named Polish royal leader, or the krol counter."}
    phases: [administration, military]
    wording: "the troops of {by} take the {king} leader as their king"
    help: Use a leader as the king of Saxon or Polish troops.
    clauses: [V.16.administration.2, V.16.military.1]
    mail:
      phrases: ["king {king} troop|army|leader|lead|command", "krol"]
      words: ~take troop army leader lead command counter royal name be serve king
      cues: {by: of for _troop _army, king: _king _leader _counter _royal}

readings:
  saxon_same_enemies:
    clauses: [V.16.pre.1]
    flaw: The double negative and its exception leave unclear which wars stop the event.
    choices:
      all_in_common: If both are at war, they must have exactly the same enemies.
      one_in_common: If both are at war, one common enemy is enough.
  saxon_permanence:
    clauses: [V.16.events.1, V.16.events.3]
    flaw: The union is called permanent, yet has an end.
    choices:
      until_vi_4: It lasts until VI.4 occurs.
  saxon_own_controller:
    clauses: [V.16.events.2]
    flaw: Poland may be at war with the controller of Saxony, who would gain Poland and be attacked by Saxony.
    choices:
      neutral_first: Saxony goes neutral first, and Poland with it. The game master confirms this.
      keeps_controller: Saxony declares war, and its controller keeps both markers.
  saxon_home_territory:
    clauses: [V.16.events.3]
    flaw: Home territory is not defined.
    choices:
      owned: It is the provinces that the country owns.
  saxon_too_late:
    clauses: [V.16.events.4]
    flaw: The union lasts until VI.4 occurs, which may have happened already.
    choices:
      marked_off: The event is then marked off with no effect.
  saxon_passage:
    clauses: [V.16.administration.1]
    flaw: A rule of movement stands under the administration phase, and does not define the HRE's territory or an ally.
    choices:
      movement: It governs movement. The HRE has its first borders, and an activated ally shares an enemy.
  saxon_king_precedence:
    clauses: [V.16.administration.2, V.16.military.1]
    flaw: One clause demotes Polish royal leaders, and the other only says that the Saxon king should replace them.
    choices:
      mandatory: Both are binding. The Polish leaders stay in play as non-royal ones.
  saxon_separate_peace:
    clauses: [V.16.peace.1]
    flaw: The text limits how a separate peace can be forced, and does not cover one that is made freely.
    choices:
      never_freely: The limit covers every separate peace. One that the rules impose on either is made for both.
      only_if_beaten: It covers only a defeat. One of the two may leave with a white peace or a victory.

says:
  saxon_wars_differ: Saxony and Poland are both at war, and not with the same enemies
  until_polish_succession: until the War of the Polish Succession (VI.4)
  polish_marker_under_saxon: Saxony and Poland are in a personal union, and Poland's marker lies under Saxony's
  no_call_for_saxon_war(member, enemy): no allies may be called for the declaration of {member} on {enemy}
  confirm_saxony_neutral(patron): confirm that Saxony goes neutral, as it must declare war on its controller {patron}
  saxony_fights_its_controller(patron): Saxony would declare war on its own controller {patron}, who would gain Poland
  saxon_polish_alliance: Saxony and Poland are allies, and a declaration of war on either is one on both
  saxon_union_dissolved: the union of Saxony and Poland is over, and the normal rules apply again
  when_saxon_union_ends: how long the union of Saxony and Poland lasts
  polish_succession_is_past: the War of the Polish Succession (VI.4) has already occurred
  saxons_cross_hre: Saxon troops, but not Polish ones, may cross the HRE freely
  saxon_king_outranks: a named Saxon king in play displaces the krol, and makes named Polish royal leaders non-royal
  saxon_king_leads_both: a named Saxon king in play may lead both Saxon and Polish troops
  no_named_polish_king: the state has no named Polish king in play
  no_named_saxon_king: no named Saxon king is in play
  no_separate_saxon_peace: Saxony and Poland make peace apart only by an enforced unconditional surrender
  saxon_peace_apart(member): >-
    {member} may make peace without its partner only by a surrender that is both `unconditional` and `enforced`
  may_be_called_back(member, enemy): "{member} may be called back against {enemy}, even if its controller is not in the war"
  while_that_war_lasts: while that war lasts
