events:
  V.1:
    title: War of Devolution
    example: "{since: 35, victim: SPA}"
    called: [Devolution, Devolution War]
load: [named, running]
needs: [base/territory, base/minors, base/alliances]
surveys: {}

facts:
  devolution_victim:
    path: events/V.1/victim
    type: country
    quiet: true
    label: the country that FRA attacked with the CB of V.1
  devolution_ally_confirmed(country):
    path: events/V.1/confirmed_by/[country]
    label: "{country} has confirmed its alliance with the victim"
  devolution_victim_confirmed(country):
    path: events/V.1/victim_confirmed/[country]
    label: the victim has confirmed its alliance with {country}
  devolution_holland_declared:
    path: events/V.1/holland_declared
    quiet: true
    label: HOL declared war on FRA in the turn of V.1
  devolution_declined:
    path: events/V.1/declined
    default: false
    quiet: true
    label: FRA left the CB of V.1 unused
  devolution_victim_settled:
    path: events/V.1/victim_settled
    default: false
    quiet: true
    label: FRA has made peace with its victim
  devolution_prize_paid:
    path: events/V.1/prize_paid
    default: false
    quiet: true
    label: HOL or ENG has had the VP of V.1
  devolution_rewarded(country):
    path: events/V.1/rewarded/[country]
    default: false
    quiet: true
    label: "{country} has won its war of V.1 before"
  devolution_collected(province):
    path: events/V.1/collected/{province}
    type: turn
    absent: none
    default: none
    quiet: true
    label: the last turn in which FRA drew income from {province}

actions:
  confirm_alliance(by, with):
    slots:
      with: country
    phases: [diplomacy]
    wording: "{by} confirms its alliance with {with}"
    help: Confirm the defensive alliance that an event offers.
    clauses: [V.1.diplomacy.2]
    mail:
      phrases:
        - "~accept|honour|reaffirm|affirm|uphold|renew|keep|activate|take|form alliance|pact"
        - "alliance|pact stand|hold|yes"
      if_open: ["ally|alliance {with}"]
      words: be defensive offer event side
      cues: {with: "with to from of _\"s _alliance _defensive"}
  collect_income(by, province):
    phases: [income]
    wording: "{by} collects income from {province}"
    help: Draw income from a conquered province, where an event allows it. The amount is the base game's.
    clauses: [V.1.income.1]
    mail:
      phrases: ["~collect income|revenue|tax {province}", "income|revenue {province}", "tax come|pay {province}"]
      if_open: ["~collect|tax {province}"]
      words: conquer occupy ~take occupied keep treasury pay be come
      cues: {province: from of in for}
  court_minor(by, minor):
    clauses: [V.1.diplomacy.3]

readings:
  devolution_unused_cb:
    clauses: [V.1.diplomacy.1]
    flaw: The text does not say whether the event counts as played when FRA leaves its CB unused.
    choices:
      played: It counts as played, and is over at once.
      unplayed: It is not used up, and may be rolled again.
  devolution_own_provinces:
    clauses: [V.1.diplomacy.1]
    flaw: The CB is against an owner of the four provinces, and FRA may be one of them.
    choices:
      not_a_target: FRA is never its own target.
  devolution_self_alliance:
    clauses: [V.1.diplomacy.2]
    flaw: HOL or ENG may be the very victim that it is to ally with.
    choices:
      none_with_itself: The victim has no alliance with itself; the other of the two still may ally.
  devolution_alliance_terms:
    clauses: [V.1.diplomacy.2]
    flaw: The alliance is called automatic yet needs confirming, and neither it nor its CB has an end.
    choices:
      offer_this_turn: >-
        Only the offer is automatic, and not to a power at war with the victim. The offer and the CB last
        this turn; the alliance lasts for the war.
  devolution_income_scope:
    clauses: [V.1.income.1]
    flaw: The income may be meant from all four provinces, or from the victim's alone.
    choices:
      all_four: It comes from any of the four that FRA has conquered.
      victims_only: It comes only from those that the victim owns.
  devolution_french_victory:
    clauses: [V.1.peace.1]
    flaw: Victory is not defined, and separate peaces may end differently.
    choices:
      against_the_victim: FRA is judged by its peace with the country that it attacked.
  devolution_far:
    clauses: [V.1.peace.2]
    flaw: The text names a war against "FAR", which is no country.
    choices:
      fra: It is read as FRA.
  devolution_allied_vp:
    clauses: [V.1.peace.2]
    flaw: The 30 VP may go to HOL and ENG each, or to the two together.
    choices:
      each: Each gets 30, once, when it wins its own peace.
      shared: The 30 are paid once, and split if both win in the same peace.

says:
  no_war_of_devolution: FRA has not attacked anyone with the CB of V.1 in this turn
  cb_already_used(victim): FRA has already used this CB, against {victim}
  cb_went_unused: FRA has not used its CB, so the rest of the event does not occur
  whether_v1_is_played: whether V.1 counts as played
  alliance_offered(ally, victim): "{ally} and {victim} may confirm a defensive alliance"
  defensive_alliance(ally, victim): "{ally} and {victim} have a defensive alliance"
  already_confirmed(country): "{country} has already confirmed"
  swedish_bonus: HOL has +5 to its diplomacy on Sweden
  conquests_yield: FRA may draw income from Nord, Artois, Flandre and Hainaut while it holds them by conquest
  not_conquered(province): FRA does not hold {province} by conquest
  not_the_victims(province): "{province} does not belong to the country that FRA attacked"
  already_collected(province): FRA has already drawn this turn's income from {province}
  income_drawn(province): FRA draws this turn's income from {province}
