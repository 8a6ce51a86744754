serves: [V.9]
load: [named, offered, running, finished]
needs: [v09_colbert, base/fleet_levels, base/money]
surveys: {}

facts:
  colbert_lost(country):
    path: events/V.9/levels_lost/{country}
    type: levels_kept
    absent: 0
    quiet: true
    label: the fleet levels that {country} lost in CTZ France when V.9 occurred

readings:
  colbert_france_itself:
    clauses: [V.9.events.2, V.9.events.4, V.9.diplomacy.1]
    flaw: The toll and the CBs concern all powers with fleets in CTZ France, and FRA is one of them.
    choices:
      others_only: FRA pays itself nothing, and has no CB against itself.
  colbert_minor_fleets:
    clauses: [V.9.events.2, V.9.administration.3]
    flaw: The fleets of minors are removed for good, yet the tax seems to let any foreign fleet in.
    choices:
      never_return: No minor may place a fleet in CTZ France again.
  colbert_levels_handed_over:
    clauses: [V.9.administration.3]
    flaw: The tax is on new foreign levels in CTZ France, which may or may not cover those that one power hands to another.
    choices:
      untaxed: Levels that only pass from one foreign power to another are not new, and pay nothing.
      taxed: Their new owner pays the tax.

says:
  minor_left_in_ctz(country): "`fleets` has a fleet of {country} in CTZ France, though V.9 removed those of the minors"
  minors_shut_out: no minor may have a commercial fleet in CTZ France
  colbert_tax: each new foreign fleet level in CTZ France pays FRA a tax of 10d
  colbert_bonus: FRA has +5 to its competition attempts in CTZ France
  colbert_annulled(country): the ordinary rules apply to the fleets of {country} in CTZ France
