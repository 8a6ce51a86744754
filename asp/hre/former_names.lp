%% base.former_names
%% A pack that was written from an earlier release's clauses may use these names.
#defined shaken/3.
loses_uncounted(Clause, Province, Power) :- shaken(Clause, Province, Power).
obscure(Province) :- hides_units(Province).
obscure(Province, Power) :- hides_units(Province, Power).
untold(Fact) :- wholly_unknown(Fact).
