% V.7: what the two offensive alliances of case A bind to. The ally cannot refuse, so a call alone brings it in.

#defined heirs_alliance/1.

must_follow("V.7.A.diplomacy.2", ("SPA", Heir; Heir, "SPA")) :- heirs_alliance(Heir).
must_follow("V.7.A.peace.1e", ("SPA", Heir)) :- heirs_pact(Heir, _).

succession_callable(Clause, Caller, Ally, Enemy) :-
    must_follow(Clause, (Ally, Caller)),
    enemies(Caller, Enemy),
    not enemies(Ally, Enemy),
    not enemies(Ally, Caller).
grants(Clause, summon_ally(Caller, Ally)) :- succession_callable(Clause, Caller, Ally, _).
pool(Clause, summon_ally(Caller, Ally), against, Enemy) :- succession_callable(Clause, Caller, Ally, Enemy).

succession_call(Clause, Caller, Ally, Enemy) :-
    step(summon_ally(Caller, Ally)),
    must_follow(Clause, (Ally, Caller)),
    given(against, Enemy).
called_in(Ally, Caller, Enemy) :- succession_call(_, Caller, Ally, Enemy).
starts_war(Clause, Ally, Enemy, none) :- succession_call(Clause, _, Ally, Enemy).
starts_war(Clause, Ally, Enemy, Cause) :-
    succession_call(Clause, Caller, Ally, Enemy),
    front_cause(Caller, Enemy, Cause).

% To attack the ally would be to leave the alliance. A call that another alliance enforces has a reading of its own.
turns_on_ally(Clause, Country, Ally) :-
    must_follow(Clause, (Country, Ally)),
    goes_to_war(Country, Ally),
    not do(summon_ally),
    reading(succession_war_on_ally, banned).
forbids(Clause, bound_to_its_ally(Country, Ally)) :- turns_on_ally(Clause, Country, Ally).
overrides(Clause, Right) :- turns_on_ally(Clause, _, _), granted(Right).
