% What V.15 (Koprülü) and V.17 (De Witt) share: a minister who serves for a term of turns.

minister("V.15", "TUR", koprulu; "V.17", "HOL", de_witt).
minister_term("V.15", Term) :- koprulu_term(Term).
minister_term("V.17", Term) :- de_witt_term(Term).
minister_has_term(Event) :- minister_term(Event, _).
minister_dismissed("V.15", Turn) :- koprulu_dismissed(Turn).
minister_dismissed("V.17", Turn) :- de_witt_dismissed(Turn).

%% V.15.pre.1, V.17.pre.1
%% The minister's country may decline the event, which is then marked off as played.
minister_offer("V.15.pre.1", "V.15"; "V.17.pre.1", "V.17").
guards(Clause, Event) :- minister_offer(Clause, Event).
declinable(Clause, Event, Country) :- minister_offer(Clause, Event), minister(Event, Country, _).

%% V.15.monarch.1, V.17.monarch.1
%% At the end of a later turn's monarch phase the country may dismiss its minister, and the event is over.
minister_dismissal("V.15.monarch.1", "V.15", koprulu_dismissed; "V.17.monarch.1", "V.17", de_witt_dismissed).
grants(Clause, dismiss_minister(Country)) :-
    minister_dismissal(Clause, Event, _),
    minister(Event, Country, _),
    in_office(Event),
    not this_turn(Event).
unmet(Clause, dismissal_too_early(Name)) :-
    step(dismiss_minister(Country)),
    minister_dismissal(Clause, Event, _),
    minister(Event, Country, Name),
    in_office(Event),
    this_turn(Event).
unmet(Clause, not_in_office(Name)) :-
    step(dismiss_minister(Country)),
    minister_dismissal(Clause, Event, _),
    minister(Event, Country, Name),
    not in_office(Event).
ends(Clause, Event) :- under(Clause), minister_dismissal(Clause, Event, _).
sets(Clause, Record, Now) :-
    under(Clause),
    minister_dismissal(Clause, _, Record),
    now(Now).
before_dismissal(Country, the_death) :- step(monarch_dies(Country)).
before_dismissal(Country, the_survival_test) :- step(roll_survival(Country)).
invalid(Clause, dismissal_ends_the_phase(Country, What)) :-
    before_dismissal(Country, What),
    minister_dismissal(Clause, Event, _),
    minister(Event, Country, _),
    not running(Event),
    minister_dismissed(Event, Now),
    now(Now).

%% V.15.events.1, V.17.events.1
%% The minister's values (Koprülü 8/9/7, De Witt 9/7/9) stand in for the monarch's. He serves as many turns as a D10
%% shows, and six at most.
minister_office("V.15.events.1", "V.15", koprulu_term; "V.17.events.1", "V.17", de_witt_term).
minister_values("V.15", ratings(8, 9, 7); "V.17", ratings(9, 7, 9)).

% Until the term is rolled, only the ceiling bounds it.
minister_turns(Event, Term) :- minister_term(Event, Term).
minister_turns(Event, 6) :- minister(Event, _, _), not minister_has_term(Event).
minister_last_age(Event, Turns - 1) :- minister_turns(Event, Turns), not reading(minister_first_turn, extra).
minister_last_age(Event, Turns) :- minister_turns(Event, Turns), reading(minister_first_turn, extra).
minister_turns_left(Event, Last - Age) :-
    running(Event),
    minister_last_age(Event, Last),
    age(Event, Age),
    Age <= Last.
in_office(Event) :- minister_turns_left(Event, _).
minister_until(Event, through(turn(Now + Left))) :-
    minister_turns_left(Event, Left),
    minister_has_term(Event),
    now(Now).
minister_until(Event, term_to_be_rolled) :- in_office(Event), not minister_has_term(Event).
in_force(Clause, minister_serves(Name, Country, Values), Until) :-
    minister_office(Clause, Event, _),
    minister(Event, Country, Name),
    minister_values(Event, Values),
    minister_until(Event, Until).

minister_awaits_roll(Clause, Country, Name) :-
    minister_office(Clause, Event, _),
    minister(Event, Country, Name),
    running(Event),
    this_turn(Event),
    not minister_has_term(Event).
duty(Clause, Country, roll_for_term(Country, Name), events) :- minister_awaits_roll(Clause, Country, Name).
grants(Clause, roll_term(Country)) :- minister_awaits_roll(Clause, Country, _).
unmet(Clause, no_term_to_roll(Name)) :-
    step(roll_term(Country)),
    minister_office(Clause, Event, _),
    minister(Event, Country, Name),
    not minister_awaits_roll(Clause, Country, Name).
unmet(Clause, offer_comes_first(Country, Name)) :-
    step(roll_term(Country)),
    minister_office(Clause, Event, _),
    minister(Event, Country, Name),
    status(Event, offered).
minister_gets_term(Clause, Term) :-
    under(Clause),
    minister_office(Clause, _, _),
    given(roll, Roll),
    Term = #min { N : N = (Roll; 6) }.
sets(Clause, Record, Term) :- minister_gets_term(Clause, Term), minister_office(Clause, _, Record).

minister_stays_on(Event) :- minister_turns_left(Event, Left), Left > 0.
minister_retires(Event) :-
    step(end_turn),
    minister(Event, _, _),
    running(Event),
    not minister_stays_on(Event).
ends(Clause, Event) :- minister_retires(Event), minister_office(Clause, Event, _).

%% V.15.events.2, V.17.events.2
%% If the monarch dies while the minister serves, the new monarch is rolled from the minister's values. When the
%% minister goes, the monarch's own values apply again.
minister_succession("V.15.events.2", "V.15"; "V.17.events.2", "V.17").
minister_loses_monarch(Clause, Event, Country) :-
    minister_succession(Clause, Event),
    minister(Event, Country, _),
    in_office(Event),
    dies(Country).
answers(Clause, basis_for_successor(Country), Values) :-
    minister_loses_monarch(Clause, Event, Country),
    minister_values(Event, Values).
minister_sets_basis(Clause, Country, Values) :-
    minister_loses_monarch(Clause, _, Country),
    rules_on(Clause, basis_for_successor(Country), Values).
tells(Clause, successor_rolled_from(Country, Values)) :- minister_sets_basis(Clause, Country, Values).
refers(Clause, roll_successor_from(Country, Values)) :- minister_sets_basis(Clause, Country, Values).
ends(Clause, Event) :- minister_loses_monarch(Clause, Event, _), reading(minister_and_monarch, leaves).
tells(Clause, monarch_values_return(Country)) :-
    minister_succession(Clause, Event),
    minister(Event, Country, _),
    ending(Event),
    not dies(Country).
