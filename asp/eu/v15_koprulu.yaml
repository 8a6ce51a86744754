events:
  V.15:
    title: Koprülü
    example: "{since: 35, term: 4}"
    called: [Koeprulue, Kopruelue]
load: [named, offered, running]
needs: [v15_v17_ministers, base/manufactures]
surveys: {}

types:
  pasha_count: {min: 0, max: 30}

facts:
  corrupted_pashas:
    path: corrupted_pashas
    type: pasha_count
    label: the number of corrupted pashas
  koprulu_pasha_replaced:
    path: events/V.15/pasha_replaced_in
    type: turn
    default: none
    quiet: true
    label: the last turn in which TUR replaced a pasha under Koprülü

actions:
  attempt_reform(by):
    phases: [administration]
    wording: "{by} attempts a reform"
    help: Attempt one of the Turkish Reforms of rule 53.17. The cost and the roll are the base game's.
    clauses: [base.reform]
    mail:
      phrases: ["~try|do|make|launch|push|enact|undertake|pursue|go|start|carry|another|continue reform", reform]
      words: >-
        ~try turkish empire administrative military army administration new next further ~roll more strong medium small
        weak investment
      cues: {cost: _ducat}
      spare: {cost: number}
  replace_pasha(by):
    slots:
      corrupted: {type: flag, optional: true, help: The pasha who is removed is a corrupted one.}
    phases: [administration]
    wording: "{by} replaces a pasha[ (corrupted: {corrupted})]"
    help: Remove a pasha and place another, while Koprülü is in office.
    clauses: [V.15.administration.2]
    mail:
      phrases: ["replace|replacement|swap|exchange|change|substitute|~dismiss pasha", rotate pasha, out new pasha]
      words: get out new fresh another put take place appoint name bowstring
      values: {corrupted: {"yes": corrupt corrupted crooked rotten, "no": honest}}

readings:
  koprulu_few_pashas:
    clauses: [V.15.events.4]
    flaw: Four pashas are to be restored, but fewer may be corrupted, and nobody is named to choose among more.
    choices:
      up_to_four: Up to four are restored, and TUR chooses which.

says:
  choose_pashas: TUR chooses which four corrupted pashas are restored
  reforms_barred: TUR cannot attempt Reforms under Koprülü
  only_turkish_reforms(country): the Reforms of rule 53.17 are for TUR, not {country}
  resolve_reform: resolve the attempt at Reform under rule 53.17
  may_replace_pasha: TUR may replace one pasha each turn
  pasha_already_replaced: TUR has already replaced a pasha in this turn
  no_corrupted_pasha: no pasha is corrupted
  place_new_pasha: TUR places the new pasha under the base rules
