events:
  V.3:
    title: Chambers of Reunion, then the League of Augsburg
    times: 2
    example: "{played: 2, since: 35, annexed: Luxemburg, victim: SPA}"
    called: [Chambers of Reunion, Chamber of Reunions, Reunions, League of Augsburg, Augsburg, Chambers]
load: [named, running]
needs: [base/territory, base/minors]
surveys: {country: [options, court_minor]}

facts:
  augsburg_annexed:
    path: events/V.3/annexed
    type: province
    quiet: true
    label: the province that FRA annexed in the second part of V.3
  augsburg_victim:
    path: events/V.3/victim
    type: country
    quiet: true
    label: the country from which FRA annexed it
  reunions_turn:
    path: events/V.3/first_part_in
    type: turn
    default: none
    quiet: true
    label: the turn of the first part of V.3, if the second came in the same turn

actions:
  annex(by, province):
    phases: [events]
    wording: "{by} annexes {province}"
    help: Annex a province, where an event allows it.
    clauses: [V.3.first.events.2, V.3.second.events.1]
    mail:
      phrases: ["annex|annexation|reunite|incorporate|absorb", "attach crown {province}"]
      if_open: ["~take|reunion|chamber {province}"]
      words: choice be event target crown occupy
      cues: {province: of}
  court_minor(by, minor):
    clauses: [V.3.first.diplomacy.1]

readings:
  reunions_both_bars:
    clauses: [V.3.first.pre.1, V.3.first.pre.2]
    flaw: With a German Empire and no Lorrainean Alsace, one clause counts the event as played and one does not.
    choices:
      not_played: The clause listed first wins, so it is not played.
      played: The second clause wins, so it is played and the League of Augsburg comes next.
  reunions_habsburg_emperor:
    clauses: [V.3.first.diplomacy.1]
    flaw: SPA takes a Habsburg Emperor's bonus, though the Habsburgs may have broken with SPA.
    choices:
      while_associated: SPA has it only while the Habsburgs are associated with it.
      always_spain: SPA has it in any case.
  augsburg_event_number:
    clauses: [V.3.second.pre.2]
    flaw: The text calls the War of Devolution event 1:VI.
    choices:
      period_v: It is read as event 1 of Period V, which has that title.
  augsburg_otherwise:
    clauses: [V.3.second.pre.2]
    flaw: As worded, the event is barred before the War of Devolution is over and re-rolled after it.
    choices:
      after_devolution: It is re-rolled until that war is over, and occurs afterwards.
  augsburg_after_no_war:
    clauses: [V.3.second.pre.2, V.1.diplomacy.1]
    flaw: If FRA left the CB of V.1 unused, there was no war that could finish.
    choices:
      counts_as_finished: V.1 counts as finished all the same.
      locked_out: The League of Augsburg can then never occur.
  augsburg_nord_alsace:
    clauses: [V.3.second.events.1]
    flaw: The list of provinces has no comma between Nord and Alsace.
    choices:
      two_provinces: They are two provinces, which makes six.
  augsburg_own_provinces:
    clauses: [V.3.second.events.1]
    flaw: FRA may already own a listed province, and would then declare war on itself.
    choices:
      foreign_only: Only provinces that FRA does not own can be annexed.
  augsburg_without_war:
    clauses: [V.3.second.events.1]
    flaw: The event lasts until its war ends, but there may be no war.
    choices:
      ends_with_diplomacy: It then ends with the diplomacy phase, played.
  augsburg_active_sweden:
    clauses: [V.3.second.diplomacy.1]
    flaw: The text gives HOL an inactive Sweden, and does not cover a Sweden that is at war.
    choices:
      only_if_inactive: A Sweden that is at war does not join.

says:
  empire_exists: there is a German Empire
  alsace_not_lorrainean: Lorraine does not own Alsace
  devolution_not_over: the War of Devolution (V.1) is not over
  devolution_is_over: the War of Devolution (V.1) is over
  devolution_never_fought: the War of Devolution (V.1) was never fought
  not_a_reunion(province): "{province} is not Nord, Roussillon, Franche-Comte or Artois"
  not_occupied(province): FRA does not occupy {province}
  already_french(province): FRA already owns {province}
  only_france_annexes(country): only FRA may annex, not {country}
  not_an_augsburg_claim(province): >-
    {province} is not one of Lorraine, Roussillon, Nord, Alsace, Franche-Comte and Luxemburg
  one_annexation_only(province): FRA may annex one province only, and has taken {province}
  annexation_was_immediate: the annexation had to be made in the turn of the event
  imperial_bonus(country): "{country} has +3 to its diplomacy on the minors of the HRE"
  may_annex_occupied: FRA may annex whichever of Nord, Roussillon, Franche-Comte and Artois it occupies
  may_annex_one: FRA may annex one of Lorraine, Roussillon, Nord, Alsace, Franche-Comte and Luxemburg
  whether_sweden_joins: whether a Sweden that is at war joins HOL
