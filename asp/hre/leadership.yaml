load: []
needs: [claims]

readings:
  two_leaders:
    clauses: [HRE.march.modifier.5, HRE.march.modifier.6, HRE.combat.2, HRE.combat.3]
    flaw: A stack may hold a +1 and a +2 leader. These modifiers are cumulative, yet a siege allows one leader.
    choices:
      best_only: Only the better leader counts.
      cumulative: Both count.

says:
  a_leader(bonus): a {bonus} leader
  leader_modifier: the modifier for leaders
