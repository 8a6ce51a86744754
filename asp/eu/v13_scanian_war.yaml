events:
  V.13:
    title: War of Sweden and Denmark
    example: "{since: 35, players: [RUS]}"
    called: [Sweden Denmark War, Swedish Danish War, Danish Swedish War, Scanian War, War between Sweden and Denmark]
load: [named, running]
needs: [base/territory, base/minors]
surveys: {}

facts:
  kalmar_union:
    path: kalmar_union
    label: the Union of Kalmar is in effect
    denial: the Union of Kalmar is not in effect
  scanian_player(country):
    path: events/V.13/players/[country]
    fixed: true
    label: "{country} has taken part in the war of V.13"
  scanian_first_owner(province):
    path: events/V.13/first_owners/{province}
    type: country
    absent: none
    default: none
    fixed: true
    quiet: true
    label: the owner of {province} when the war of V.13 began, if it has changed hands since

actions:
  release_minor(by, minor):
    slots:
      minor: country
    wording: "{by} returns {minor} to neutral status"
    help: Give up Sweden or Denmark, where one player controls both.
    clauses: [V.13.events.1]
    mail:
      phrases: ["neutral|neutrality {minor}", "release {minor}"]
      if_open: ["drop|abandon|relinquish|~lose {minor}"]
      words: return go back revert become status control ~give ~lose release be send set let drop keep
      cues: {minor: of _go _return _revert _become _neutral _back _be, kept: keep}
      spare: {kept: country}

readings:
  scanian_missing_rival:
    clauses: [V.13.pre.1]
    flaw: The text does not cover a Sweden or Denmark that has been eliminated.
    choices:
      reroll: The event is re-rolled. A Sweden that is merely at war does not stop it.
  scanian_kalmar:
    clauses: [V.13.pre.2]
    flaw: The end of the Union of Kalmar stands among the conditions of the event.
    choices:
      if_it_occurs: The Union ends only if the event takes place.
  scanian_released_minor:
    clauses: [V.13.events.1]
    flaw: A minor may go neutral while at war, with nobody named to run it.
    choices:
      game_master_names: The game master names a player to run it.
  scanian_one_turn:
    clauses: [V.13.peace.1]
    flaw: After one turn may mean the peace phase of the event's turn, or of the next.
    choices:
      same_turn: The war ends in the peace phase of the turn in which it began.
      next_turn: It ends in the peace phase of the next turn.
  scanian_danish_provinces:
    clauses: [V.13.peace.1]
    flaw: The word Danish may cover one of the two provinces, or both.
    choices:
      each_if_danish: Each is ceded only if Denmark owns it.
  scanian_players_gone:
    clauses: [V.13.peace.1, V.13.peace.2]
    flaw: If a player took part and has made peace, both clauses apply.
    choices:
      normal_peace: The war goes on until a normal peace.
      fixed_terms: The two minors are alone again, so the war ends on the fixed terms.
  scanian_third_minor:
    clauses: [V.13.peace.1, V.13.peace.2]
    flaw: If a third minor takes part and no player does, neither clause applies.
    choices:
      fixed_terms: The war ends on the fixed terms.
      normal_peace: It goes on until a normal peace.
  scanian_other_wars:
    clauses: [V.13.peace.2]
    flaw: The limit on cessions may also bind other wars that Sweden or Denmark fights at the time.
    choices:
      this_war_only: It binds only a peace in this war.
      every_war: It binds every peace while this war lasts.

says:
  release_a_rival(country): "{country} controls both Sweden and Denmark, and must return one to neutral status"
  name_who_runs(minor): "{minor} is neutral and at war: name a player to run it"
  scanian_allies_may_be_called: Denmark and Sweden may call their allies, who enter with `join_war`
  separate_from_scanian_war(country, minor): >-
    the war of {country} on {minor} is taken as separate from that of V.13. To take part in that one, use `join_war`
  how_scanian_war_ends: how the war of Sweden and Denmark ends
  on_fixed_terms: at once, on the fixed terms
  by_normal_peace: by a normal peace
  scanian_provinces_stay: >-
    the war of Sweden and Denmark has no time limit, and its peace may give their provinces only to each other
  scanian_province_stays(province, owner, receiver): >-
    {owner} owned {province} when the war began, so it may pass between Sweden and Denmark but not to {receiver}
