serves: [V.7]
load: []
needs:
  [v07_succession_terms, base/minors, base/territory, base/portugal, base/colonies, base/regions, base/fleet_levels]
surveys: {}

types:
  province_worth: {min: 0, max: 99}
  spoils_levels: {min: 0, max: 12}

facts:
  spanish_national(province):
    path: provinces/{province}/spanish_national
    fixed: true
    label: "{province} is a national province of SPA"
    denial: "{province} is not a national province of SPA"
  rotw_island(province):
    path: provinces/{province}/rotw_island
    default: false
    label: "{province} is an island that lies on the ROTW map"
    denial: "{province} lies on the European map"
  portuguese(province):
    path: provinces/{province}/portuguese
    default: false
    label: "{province} goes back to Portugal when that is freed from SPA"
    denial: "{province} is not Portuguese"
  province_vp(province):
    path: provinces/{province}/vp
    type: province_worth
    fixed: true
    label: the VP that losing {province} costs under the base rules
  succession_lost(province):
    path: events/V.7/lost/{province}
    type: country
    absent: none
    default: none
    quiet: true
    label: the country to which the terms of V.7 gave {province}
  succession_asiento_refused(country):
    path: events/V.7/asiento_refused/[country]
    default: false
    label: "{country} has refused the Asiento"

actions:
  take_provinces(by):
    slots:
      provinces: {type: province, shape: set}
    phases: [peace]
    wording: "{by} takes {provinces}"
    help: Take the border provinces that FRA is due after a Spanish defeat.
    clauses: [V.7.A.peace.2a, V.7.B.peace.2a, V.7.C.peace.2a]
    mail:
      phrases: ["~take border {provinces}", "border province {provinces}"]
      if_open: ["~take|annex|demand|province {provinces}"]
      words: be spanish spain due share prize border peace
      cues: {count: _province _border}
      spare: {count: number}
      traits: [once]
  claim_for_habsburgs(by):
    slots:
      provinces: {type: province, shape: set, optional: true, help: "Left out: none."}
    phases: [peace]
    wording: "{by} settles the Habsburg claim[: {provinces}]"
    help: Say which Spanish provinces the Habsburgs take. `by` is their controller, or the Habsburgs if they have none.
    clauses: [V.7.A.peace.2d, V.7.B.peace.2d, V.7.C.peace.2d]
    mail:
      phrases: ["claim habsburg|austria|austrian {by}"]
      if_open:
        - "~take|receive|go|give|assign habsburg|austria|austrian {provinces}"
        - "claim habsburg|austria|austrian"
        - "claim {by} {provinces}"
      words: settle be spanish behalf ~take share change limit
      refusal: {do: claim_for_habsburgs}
      traits: [once]
  accept_asiento(by):
    phases: [peace]
    wording: "{by} accepts the Asiento"
    help: Take the Asiento that a defeated SPA offers.
    clauses: [V.7.A.peace.2e, V.7.B.peace.2e, V.7.C.peace.2e]
    mail:
      phrases: ["~accept|~take asiento"]
      if_open: ["~accept"]
      words: offer spanish spain contract
      refusal: {do: decline_asiento}
  decline_asiento(by):
    phases: [peace]
    wording: "{by} declines the Asiento"
    help: Pass the offer of the Asiento on to the next power.
    clauses: [V.7.A.peace.2e, V.7.B.peace.2e, V.7.C.peace.2e]
    mail:
      phrases: ["~decline|pass asiento"]
      if_open: ["~decline"]
      words: offer spanish spain contract
  take_spoils(by):
    slots:
      colony: {type: site, optional: true, help: The province of the Spanish COL or TP.}
      fleet: {type: spoils_levels, keys: zone, optional: true, help: "The levels taken, by zone."}
    phases: [peace]
    wording: "{by} takes its spoils[ in {colony}][ from the fleet {fleet}]"
    help: Take a settlement and fleet levels from a defeated SPA. What the step leaves out is waived.
    clauses: [V.7.B.peace.2f, V.7.B.peace.2g]
    mail:
      phrases:
        - "spoil|booty|prize {colony}"
        - "spoil|booty|prize {fleet}"
        - "loot|plunder {colony}"
        - "loot|plunder {fleet}"
      if_open: ["~take {colony}", "~take {fleet}"]
      words: ~take be spanish spain col tp commercial fleet level war share off together
      cues: {loser: from off _fleet}
      spare: {loser: country}
      traits: [once]

readings:
  succession_french_border:
    clauses: [V.7.A.peace.2a, V.7.B.peace.2a, V.7.C.peace.2a]
    flaw: The text has FRA take Spanish provinces that border SPA, which would let it take inland Castile.
    choices:
      france: They must border FRA.
  succession_dutch_barrier:
    clauses: [V.7.A.peace.2a, V.7.B.peace.2a, V.7.C.peace.2a]
    flaw: Provinces that border HOL are kept from FRA, but HOL may be the heir or have stayed out of the war.
    choices:
      if_holland_fought: They are kept from FRA only if HOL fought SPA.
      always: They are kept from FRA unless HOL is the heir.
  succession_english_bases:
    clauses: [V.7.A.peace.2b, V.7.B.peace.2b, V.7.C.peace.2b]
    flaw: The text does not say whether ENG needs both provinces to get either, and case C has a stray footnote mark.
    choices:
      each_alone: >-
        In all three cases each province is tested by itself, as it stands when ENG makes peace with SPA. An ENG
        that left the war in an earlier turn holds neither.
  succession_terms_without_a_power:
    clauses: [V.7.A.peace.2c, V.7.B.peace.2c, V.7.C.peace.2c, V.7.A.peace.2d, V.7.B.peace.2d, V.7.C.peace.2d]
    flaw: A term applies only if its power fought, but those on Portugal and the Habsburgs name no victorious power.
    choices:
      always_apply: They apply to every Spanish defeat. A Portugal that was never annexed stays as it is.
  succession_habsburg_claim:
    clauses: [V.7.A.peace.2d, V.7.B.peace.2d, V.7.C.peace.2d]
    flaw: The claim might take in colonies, and cases A and C do not say where the Habsburgs' marker goes.
    choices:
      provinces_only: It covers no COL or TP. In cases A and C the Habsburgs stay in their ally's EG.
  succession_unled_claim:
    clauses: [V.7.A.peace.2d, V.7.B.peace.2d, V.7.C.peace.2d]
    flaw: The Habsburgs' controller decides their claim, but in case B they have just turned neutral.
    choices:
      everything: They claim all that they can, unless the game master gives them a controller other than SPA.
      spain_decides: SPA, which controlled them through the war, decides.
  succession_asiento_in_b:
    clauses: [V.7.B.peace.2e]
    flaw: Cases A and C pass the Asiento on to HOL and FRA if ENG does not take it. Case B does not.
    choices:
      england_only: In case B it goes to ENG or stays where it is.
      offered_in_turn: Case B offers it in turn, like the other two.
  succession_spoils_priority:
    clauses: [V.7.B.peace.2f, V.7.B.peace.2g]
    flaw: The two regions that have priority may be ranked or equal, and a fleet may have fewer than three levels.
    choices:
      in_order: The first region, else the second, else anywhere. Up to three levels are taken.
      either_region: Either of the two regions, else anywhere. Up to three levels are taken.
  succession_portuguese_vp:
    clauses: [V.7.B.peace.2h, V.7.C.peace.2f]
    flaw: Only case A spares SPA the VP for the provinces that go to Portugal, though all three cases free it.
    choices:
      free_in_case_a: As written, they cost VP in cases B and C.
      free_in_all_cases: The exception was left out by mistake, and holds in all three.

says:
  take_french_share: FRA must pick the Spanish border provinces that it takes
  restore_portugal: >-
    restore the rest of Portugal as clauses 1 to 3 of the events phase of 4:IV say; only provinces marked
    `portuguese` have been moved
  decide_habsburg_claim(who): "{who} must say which Spanish provinces the Habsburgs claim, if any"
  claim_leaves_out: with no controller the Habsburgs claim all that they can
  habsburgs_will_claim_all: the Habsburgs have no controller, and will claim every Spanish province that they can
  once_the_choices_are_made: when the earlier terms are settled
  who_decides_habsburg_claim: who decides the claim of Habsburgs that have no controller
  may_take_asiento(power): "{power} is offered the Asiento"
  may_take_spoils(power): "{power} may take a Spanish settlement and up to three levels of one Spanish fleet"
  one_fleet_only: the levels must all come from a single fleet
