events:
  V.7:
    title: War of the Spanish Succession
    example: "{since: 35, heir: FRA}"
    called: [Spanish Succession, Spanish Succession War, War of Succession, Succession, WSS, WoSS]
load: [named, armed, running]
needs: [base/calendar, base/monarchs]
surveys: {}

types:
  peace_offer: {words: [white, worse]}
  succession_result: {words: [victory, defeat, unopposed]}

facts:
  succession_peace_offer(country):
    path: events/V.7/peace_offered/{country}
    type: peace_offer
    absent: none
    default: none
    quiet: true
    label: the peace that SPA has offered to {country}
  succession_heir:
    path: events/V.7/heir
    type: country
    quiet: true
    label: the heir to the Spanish throne
  succession_result:
    path: events/V.7/result
    type: succession_result
    default: none
    quiet: true
    label: how the War of the Spanish Succession ended for SPA
  succession_ended:
    path: events/V.7/ended
    type: turn
    quiet: true
    label: the turn in which the War of the Spanish Succession ended
  succession_fought(country):
    path: events/V.7/fought/[country]
    default: false
    quiet: true
    label: "{country} has fought SPA over the succession"

actions:
  offer_peace(by):
    slots:
      to: {type: country, shape: set}
      terms: {type: peace_offer, optional: true, help: "`worse` if the offer makes concessions. Left out: white."}
    phases: [monarch]
    wording: "{by} offers peace to {to}[: {terms}]"
    help: Offer an immediate peace, where an event allows it.
    clauses: [V.7.monarch.2]
    mail:
      phrases: ["offer|propose|extend|tender peace"]
      words: immediate make term event
      doubts: yes ok okay
      traits: [in_play]
      cues: {to: to with}
      values: {terms: {worse: concession worse}}
      usual: {terms: white}
      spare: {cause: event}
  accept_peace(by, from):
    slots:
      from: country
    phases: [monarch, diplomacy]
    wording: "{by} accepts peace from {from}"
    help: Accept an immediate peace that an event has put on offer. An offer that is not taken up lapses.
    clauses: [V.7.monarch.2]
    mail:
      phrases: ["~accept|take peace"]
      words: white offer proposal propose immediate
      cues: {from: "from by of _\"s _offer _white _peace _proposal with"}
      traits: [in_play]

readings:
  succession_before_period_v:
    clauses: [V.7.pre.1]
    flaw: The text does not say what becomes of the event if it is rolled before Period V.
    choices:
      reroll: It is not marked off, and the table rolls again.
      mark_off: It is marked off without counting as played, as for a German Empire.
  succession_both_bars:
    clauses: [V.7.pre.1, V.7.pre.2]
    flaw: Before Period V and with a German Empire, two clauses bar the event in different ways.
    choices:
      period_first: The clause listed first decides.
  succession_late_empire:
    clauses: [V.7.pre.2, V.7.pre.3]
    flaw: A German Empire may be founded after the event is rolled and before the king dies.
    choices:
      both_moments: The bar is tested again at his death, and the event is then marked off, not played.
      roll_only: The bar is tested only when the event is rolled.
  succession_peace_offers:
    clauses: [V.7.monarch.2]
    flaw: SPA's offer goes to all of its enemies, which may mean all or none, or whichever it likes.
    choices:
      any_of_them: >-
        SPA may pick among them. A minor without a controller counts as non-aligned, and a peace that is worse
        than white as the enemy's victory.

says:
  before_period_v: Period V has not begun
  whether_empire_stops_succession: whether a German Empire founded since the roll stops V.7
  empire_stops_succession: there is a German Empire, so V.7 is marked off and does not count as played
  succession_waits: the War of the Spanish Succession hangs over SPA
  until_spanish_king_dies: until its monarch dies
  spanish_dynastic_crisis: "SPA has a dynastic crisis: apply the base rules"
  spain_may_offer_peace: in this phase SPA may offer any enemy a white peace, or a worse one
  peace_on_offer(country, enemy): "{enemy} may accept the peace that {country} has offered"
  the_monarch_phase: the monarch phase
  spanish_concessions(enemy): apply the concessions that SPA has offered to {enemy}
  choose_succession_objectives: >-
    in the events phase ENG, FRA, SPA and HOL pick those objectives of Period VI that concern this event,
    unless that period's objectives are chosen already
