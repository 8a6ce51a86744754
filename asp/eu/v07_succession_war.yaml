serves: [V.7]
load: [named, running]
needs: [v07_succession, v07_succession_heir, base/minors, base/territory, base/alliances]
surveys: {}

facts:
  succession_declarations_over:
    path: events/V.7/declarations_over
    default: false
    quiet: true
    label: the declarations of war are over in the first turn of V.7
  succession_heir_died:
    path: events/V.7/heir_died
    default: false
    label: the monarch of the heir has died during the war, which ends its alliance with SPA
  succession_held(province):
    path: events/V.7/held_by_england/[province]
    default: false
    quiet: true
    label: ENG held or besieged {province} when it made peace with SPA in this turn

actions:
  end_declarations:
    phases: [diplomacy]
    wording: the declarations of war are over
    help: >-
      Let the Habsburgs take their side now, so that allies can still be called. Left out, this happens when
      the phase ends.
    clauses: [V.7.A.diplomacy.4, V.7.C.diplomacy.3]
    mail:
      phrases: ["declaration|declare over|close|end|finish|complete"]
      words: war be all
      traits: [report]
  take_royal_marines(by):
    phases: [administration]
    wording: "{by} takes the Royal Marines"
    help: Take the Royal Marines leader for this turn, outside its usual turns.
    clauses: [V.7.administration.1]
    mail:
      phrases:
        - "~take|~accept|give|use|deploy|field|~buy|bring|activate|call marine"
        - "avail|want|commit|raise marine"
        - "marine again|please|yes"
      words: royal leader counter herself itself keep

readings:
  succession_refusal_and_cb:
    clauses: [V.7.diplomacy.2, V.7.A.diplomacy.3, V.7.B.diplomacy.2, V.7.C.diplomacy.2]
    flaw: A power that declined the throne must stay out of the war, yet is given the CB.
    choices:
      ban_wins: >-
        It has no CB, and may go to war with SPA or the heir only by another event's CB. A war of its own neither
        draws in the Habsburgs nor keeps the event going.
  succession_hostile_heir:
    clauses: [V.7.A.diplomacy.2]
    flaw: The heir may be at war with SPA when it becomes its ally.
    choices:
      makes_peace: To accept the throne is to make peace with SPA.
  succession_heirs_death:
    clauses: [V.7.A.diplomacy.2]
    flaw: The text does not say what else follows when the heir's monarch dies.
    choices:
      alliance_only: Only the alliance ends. The heir stays in the war, and keeps its claim to the rewards.
  succession_war_with_one:
    clauses: [V.7.A.diplomacy.4, V.7.A.diplomacy.5, V.7.B.diplomacy.3]
    flaw: Cases A and B speak of war with SPA and the heir, and do not say what a war with SPA alone does.
    choices:
      needs_both: Only a power that is at war with both counts. SPA may win unopposed with such a war going on.
      spain_suffices: War with SPA is enough, as in case C.
  succession_late_entry:
    clauses: [V.7.A.diplomacy.4, V.7.C.diplomacy.3]
    flaw: A power may enter the war after the declarations, too late for the Habsburgs but in time to deny SPA its win.
    choices:
      counts: Calls of allies count as part of the declarations, so the Habsburgs join that power.
  succession_joint_cb:
    clauses: [V.7.A.diplomacy.3, V.7.B.diplomacy.2, V.7.C.diplomacy.2]
    flaw: The three cases word the joint CB differently.
    choices:
      same_rule: In each, the holder must end up at war with both, and may be at war with one already.
  succession_cb_term:
    clauses: [V.7.A.diplomacy.3, V.7.B.diplomacy.2, V.7.C.diplomacy.2]
    flaw: The CB has no stated end.
    choices:
      first_turn: It lasts for the declarations of the turn in which the king dies.
      whole_war: It lasts as long as the event.
  succession_already_dissociated:
    clauses: [V.7.B.diplomacy.1, V.7.B.peace.1a]
    flaw: Case B keeps the Habsburgs associated with SPA, though they may have broken with it before.
    choices:
      unchanged: Their status stays as it is.
  succession_separate_peace:
    clauses: [V.7.peace.1, V.7.peace.3, V.7.peace.4]
    flaw: Only the Habsburgs are denied a separate peace, yet the terms suppose one result for the whole war.
    choices:
      last_peace_decides: >-
        Others may leave by a separate peace, which has a winner and no terms. The peace that ends the war gives
        its result, and those who left still count as having taken part. In case B a power may settle with the
        Habsburgs only together with SPA, so the last peace with SPA must take them in.
      none_allowed: The war ends in one general peace.

says:
  the_declarations: this turn's declarations of war
  habsburg_tie_unchanged: the tie between the Habsburgs and SPA stays as it is
  no_habsburg_tie_to_keep: the Habsburgs are to stay associated with SPA, but have already broken with it
  allied_with_spain(heir): SPA and {heir} have a mandatory offensive alliance
  while_heir_reigns(heir): until V.7 ends or the monarch of {heir} dies
  joint_free: free joint CB
  must_fight_both(power, target): "the CB is against SPA and the heir together, so {power} must declare on {target} too"
  whether_habsburgs_join_late: whether the Habsburgs join a power that entered after the declarations
  allies_may_be_called: "the Habsburgs have entered the war: allies may be called under the base rules"
  habsburgs_fight_their_ally(power): >-
    the Habsburgs join {power} while still at war with it, which the text does not cover: settle that war by hand
  victory_counts_for_objectives: the victory of SPA counts for the period's objectives
  whether_one_war_is_enough(power): whether the war of {power} with SPA alone keeps V.7 going
  royal_marines_serve: ENG may use the Royal Marines each turn, beyond that leader's usual turns
  royal_marines_taken: ENG has the Royal Marines for this turn, and it does not count against their usual turns
  succession_needs_a_winner: the War of the Spanish Succession allows no white or informal peace
  both_sides_win: one side must win the War of the Spanish Succession, so its last peace cannot set SPA against the heir
  only_a_general_peace: the War of the Spanish Succession can end only in one general peace
  succession_ends_in(result): "the succession is decided, and the result for SPA is: {result}"
  succession_war_goes_on(opponent, ally): >-
    the fixed terms must wait, since {opponent} and {ally} still fight over the succession
  succession_had_no_result: "V.7 has no war left, and no peace gave it a result: apply its terms by hand"
  no_peace_by_exhaustion: two turns at -3 stability force no peace in the War of the Spanish Succession
  no_separate_habsburg_peace: the War of the Spanish Succession allows no separate peace with the Habsburgs
  habsburgs_settle_with_spain(power): >-
    this would leave {power} to make a separate peace with the Habsburgs, so it must end that war too
  declarations_are_over: this turn's declarations of war are over, and only allies may still be called
  succession_terms_are_fixed: the terms that end the War of the Spanish Succession are fixed, and cannot be negotiated
  score_the_peace_level: score the VP for the level of this peace under the base rules
