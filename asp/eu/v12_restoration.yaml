serves: [V.12]
load: [running, finished]
needs: [v12_revolution, base/colonies, base/monarchs]
surveys: {}

types:
  restored_reigns: {min: 0, max: 2}

facts:
  restoration_turn:
    path: events/V.12/restored
    type: turn
    default: none
    quiet: true
    label: the turn in which FRA restored the overthrown king of ENG
  restoration_deaths:
    path: events/V.12/reigns_ended
    type: restored_reigns
    initial: 0
    label: the number of English monarchs who have died, from the restored one on,
  restoration_dowry_given:
    path: events/V.12/dowry_given
    fixed: true
    quiet: true
    label: ENG has given FRA its dowry
  restoration_revolt_lost:
    path: events/V.12/revolt_put_down
    default: false
    quiet: true
    label: a revolt of V.12 has been put down
    denial: no revolt of V.12 has been put down

actions:
  choose_dowry(by, colony):
    slots:
      colony: site
    phases: [peace]
    wording: "{by} chooses {colony} as the dowry"
    help: Choose the COL or TP that ENG gives to FRA after a restoration.
    clauses: [V.12.peace.1c]
    mail:
      phrases: ["dowry {colony}"]
      if_open: ["~take|~give {colony}"]
      words: ~take ~give be col tp english england demand
      traits: [once]
  summon_ally(by, ally):
    slots:
      ally: country
      against: {type: country, shape: set}
    phases: [events, diplomacy]
    wording: "{by} summons {ally} against {against}"
    help: Call an ally that may not refuse. It enters the war at once.
    clauses: [V.12.peace.1d]

readings:
  restoration_revolts_left:
    clauses: [V.12.peace.1]
    flaw: That all the revolts have not been eliminated may mean that some are left, or that all are.
    choices:
      at_least_one: One revolt that is left is enough.
      every_one: None of them may have been put down.
  restoration_ends_event:
    clauses: [V.12.peace.1]
    flaw: The text does not say what becomes of the rebellion once it has won.
    choices:
      over: The event is over, and the terms of the restoration outlive it. Any other peace leaves it running.
  restoration_navigation_act:
    clauses: [V.12.peace.1a]
    flaw: Unlike the Act of Union, the Act of Navigation is annulled with no word on whether it has occurred.
    choices:
      for_good: It is annulled either way, and cannot occur later.
  restoration_exile:
    clauses: [V.12.peace.1b]
    flaw: Nothing says how an overthrown monarch can die.
    choices:
      own_reign: He lives until his reign would have ended.
  restoration_dowry:
    clauses: [V.12.peace.1c]
    flaw: Either power may be the one to choose the dowry, and ENG may have no COL or TP.
    choices:
      england_chooses: ENG chooses. If it has none, there is no dowry.
      france_chooses: FRA chooses. If ENG has none, there is no dowry.
  restoration_two_turns:
    clauses: [V.12.peace.1d]
    flaw: The alliance is made as a turn ends, and that turn may or may not be one of its two.
    choices:
      next_two: It covers the two turns after the peace.
      counting_this: The turn of the peace is the first, so it covers one more.
  restoration_devolution:
    clauses: [V.12.peace.1d, V.1.diplomacy.2]
    flaw: ENG must follow FRA to war, yet V.1 offers it an alliance with the victim of FRA.
    choices:
      bound_to_france: While it is bound to FRA, ENG may not confirm that alliance.
      may_ally: ENG may confirm it.
  restoration_two_reigns:
    clauses: [V.12.peace.1e]
    flaw: The new monarch may be William III or the restored king.
    choices:
      restored_king: He is the one who takes the throne in the turn after the peace. The ban ends with his successor.
  restoration_calls:
    clauses: [V.12.peace.1e]
    flaw: ENG may come to fight FRA by answering an ally's call, which the text does not mention.
    choices:
      declares: That counts as declaring war.
  restoration_ban_and_cb:
    clauses: [V.12.peace.1e]
    flaw: Other events give ENG a CB against FRA while it may not declare war on FRA.
    choices:
      ban_holds: A CB does not lift the ban.
      cb_lifts_it: ENG may use an event's CB in spite of the ban.
  restoration_spanish_heir:
    clauses: [V.12.peace.1d, V.12.peace.1e, V.7.A.diplomacy.2]
    flaw: A restored ENG that is heir to Spain is bound to both FRA and SPA, which may be at war.
    choices:
      later_event: The restoration or the Spanish succession prevails, whichever came later.
      france_first: The terms of the restoration prevail.

says:
  england_is_bound_to_spain: ENG is the heir of SPA, and bound to it by an offensive alliance
  revolt_without_cause(province): "the revolt in {province} does not have `cause: V.12`, so it is taken as no part of the rebellion"
  change_english_advantages: give ENG the special advantages of its new faith in place of the old ones
  navigation_act_annulled: the Act of Navigation (IV.9) is annulled
  english_king_to_die: the monarch of ENG must die, with a dynastic crisis
  english_dynastic_crisis: resolve a dynastic crisis in ENG
  old_king_returns: >-
    put the overthrown monarch back on the throne of ENG, or roll a new one if his reign has run out
  english_dynastic_alliance: ENG and FRA have an enforced dynastic alliance
  as_next_turn_opens: as the next turn opens
  while_base_rules_keep_it: for as long as the base rules keep it
  choose_english_dowry(country): "{country} must choose the COL or TP that ENG gives to FRA as a dowry"
  not_an_english_colony(site): ENG has no COL or TP in {site}
  english_offensive_alliance: ENG is bound to FRA by an offensive alliance, and must answer its calls
  england_may_not_fight_france: ENG may not declare war on FRA
  while_restored_line_reigns: while the restored monarch or his successor lives
  death_already_counted: this is taken as the death that V.12.peace.1b brings about, not as the restored monarch's
  union_act_cancelled: the Act of Union (VI.8) is cancelled
