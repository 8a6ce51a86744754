% Rolls and choices that a clause calls for. A pack declares each under `rolls` or `choices`, and gets the
% rules of asp/templates for it.

#defined must/3.
#defined may/3.
#defined offers/4.

bound_to(Clause, Who, What) :- must(Clause, Who, What).
called_on(Clause, Who, What) :- must(Clause, Who, What).
called_on(Clause, Who, What) :- may(Clause, Who, What).

offered_by(Clause, Who, What, Value) :- offers(Clause, Who, What, Value).
offered_to(Who, What, Value) :- offers(_, Who, What, Value).
offered_any(Who, What) :- offers(_, Who, What, _).
