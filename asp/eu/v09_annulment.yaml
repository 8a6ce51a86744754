serves: [V.9]
load: [options]
needs: [v09_colbert, base/peace]
surveys: {}

actions:
  make_peace(by):
    slots:
      annulment:
        type: country
        shape: set
        optional: true
        help: The victors over FRA that claim, as their only term, to be freed from the rules of V.9 for CTZ France.

readings:
  colbert_annulment:
    clauses: [V.9.peace.1]
    flaw: The conditions that can be annulled are not listed, and the victorious party may be a power or an alliance.
    choices:
      each_claimant: >-
        The tax, FRA's CB and its +5 end for each victor that claims it, in a peace that moves no province. Lost
        levels do not return.

says:
  nothing_to_annul(country): no rules of V.9 for CTZ France bind {country}
  annulment_needs_surrender(country): "{country} can claim the annulment only for an unconditional victory over FRA"
  annulment_is_the_only_term: the annulment takes the place of all other terms of peace
