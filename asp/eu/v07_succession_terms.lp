% V.7: how the fixed terms are worked through. The terms themselves are in the victory and defeat files.
%
% Each term is a follow-on step, in the text's order. One that needs a choice is left open, and the choices are
% then made in that order. A term without a choice does not wait for them, so that it is sure even where the
% state cannot tell whether an earlier choice has anything to choose from.

#defined succession_order/3.
#defined succession_undecided/1.

succession_list(victory) :- step(succession_terms((victory; unopposed))).
succession_list(defeat) :- step(succession_terms(defeat)).
then(Heading, Place, succession_term(Term)) :-
    succession_list(List),
    succession_clause(List, Heading),
    succession_order(List, Place, Term),
    succession_clause(Term, _).
term_applies(Term, Clause) :- step(succession_term(Term)), succession_clause(Term, Clause).

term_open(Term, Clause) :- succession_open(Term), succession_clause(Term, Clause).
presets(Clause, succession_open(Term), false) :- term_open(Term, Clause), under(Clause).
presets("V.7", succession_open(any), false) :- step(end_turn), not status("V.7", unplayed).

% While the war lasts, a term is at stake for those whom it would serve, and for SPA.
succession_prospect(victory, Clause, if_spain_wins(summary(Clause)), Term) :- succession_clause(Term, Clause).
succession_prospect(defeat, Clause, if_spain_loses(summary(Clause)), Term) :- succession_clause(Term, Clause).
succession_serves(Term, "SPA") :- succession_order(_, _, Term).
at_stake(Clause, Power, What) :-
    running("V.7"),
    succession_order(List, _, Term),
    succession_prospect(List, Clause, What, Term),
    succession_serves(Term, Power).

% A choice waits for each earlier one that is open and has something to choose from.
invalid(Heading, earlier_term_first(Earlier, summary(Earlier))) :-
    term_open(Term, Clause),
    granted(Clause),
    succession_clause(List, Heading),
    succession_order(List, Place, Term),
    succession_order(List, EarlierPlace, EarlierTerm),
    EarlierPlace < Place,
    succession_undecided(EarlierTerm),
    succession_clause(EarlierTerm, Earlier).

two_in_pool(Clause, Action) :-
    two_if_possible(Clause, Action),
    #count { Province : pool(Clause, Action, provinces, Province) } >= 2.
picks(Clause, Action, provinces, 2, 2) :- two_in_pool(Clause, Action).

% The Asiento is the licence to supply slaves to the Spanish colonies. Who is eligible is in the base rules.
sets(Clause, asiento, Power) :- receives_asiento(Clause, Power).
