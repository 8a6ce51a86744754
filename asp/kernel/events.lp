%% kernel.outcome
%% A step may claim an outcome. A claim that the rules contradict is illegal.

#defined decides/3.

result(Outcome) :- decides(_, Outcome, _).
grounds(Clause, Why) :- decides(Clause, _, Why).
claimed(Outcome) :- given(outcome, Outcome).
invalid(Clause, wrong_outcome(Why, Outcome, Claim)) :-
    claimed(Claim),
    decides(Clause, Outcome, Why),
    not consistent(Claim).
consistent(Outcome) :- result(Outcome).

% An override lets the claim stand in place of the result. A table's effects read final_outcome/1.
imposed(Claim) :-
    overridden,
    claimed(Claim),
    not consistent(Claim).
result_set_aside :- imposed(_).
final_outcome(Outcome) :- imposed(Outcome).
final_outcome(Outcome) :-
    result(Outcome),
    not result_set_aside.

%% kernel.event
%% A rolled event occurs unless it has been played as often as it may be, or a condition bars it.

#defined times/2.
#defined repeatable/1.
#defined guards/2.
#defined bars/4.
#defined claim_optional/0.

rolled(Event) :- step(event(Event)).
permits("kernel.event") :- rolled(_).
claimed(occurs) :-
    rolled(_),
    not mentions(outcome),
    not claim_optional.

% An event is cited by its id, unless it names a clause.
#defined event_clause/2.
cited_as(Event, Clause) :- event_clause(Event, Clause).
names_a_clause(Event) :- event_clause(Event, _).
cited_as(Event, Event) :-
    status(Event, _),
    not names_a_clause(Event).

exhausted(Event) :-
    played(Event, Count),
    times(Event, Most),
    Count >= Most,
    not repeatable(Event).
decides(Clause, exhausted, played_out(title(Event))) :-
    rolled(Event),
    cited_as(Event, Clause),
    exhausted(Event).
tested(Event) :-
    rolled(Event),
    times(Event, _),
    not exhausted(Event).

% A bar whose outcome is `unstated` asks the question and leaves it open.
asks(Clause, outcome_of(Event)) :-
    tested(Event),
    bars(Clause, Event, _, _).
answers(Clause, outcome_of(Event), Outcome) :-
    tested(Event),
    bars(Clause, Event, Outcome, _),
    Outcome != unstated.
decides(Clause, Outcome, Why) :-
    rules_on(Clause, outcome_of(Event), Outcome),
    bars(Clause, Event, Outcome, Why).
barred(Event) :- asks(_, outcome_of(Event)).
clear(Event) :-
    tested(Event),
    not barred(Event).

guarded(Event) :- guards(_, Event).
refused(Event) :-
    clear(Event),
    declinable(_, Event, _),
    claimed(declined).
decides(Clause, occurs, conditions_met) :-
    clear(Event),
    guards(Clause, Event),
    not refused(Event).
decides(Clause, occurs, conditions_met) :-
    clear(Event),
    cited_as(Event, Clause),
    not guarded(Event),
    not refused(Event).
decides(Clause, declined, refused_by(Who)) :-
    refused(Event),
    declinable(Clause, Event, Who).

% To say that an event is on offer is to say that it occurs, so far.
left_on_offer(Event) :-
    rolled(Event),
    claimed(offered),
    declinable(_, Event, _).
consistent(offered) :-
    left_on_offer(_),
    result(occurs).

happens(Event, Outcome) :-
    taken(event(Event)),
    claimed(Outcome).
happens(Event, Outcome) :-
    taken(event(Event)),
    result(Outcome),
    claim_optional,
    not mentions(outcome).

%% kernel.other_event
%% An event that is not among the loaded rules is recorded on the table's word.

among_the_rules(Event) :- times(Event, _).
decides("kernel.other_event", Outcome, taken_on_trust) :-
    rolled(Event),
    not among_the_rules(Event),
    claimed(Outcome).
refers("kernel.other_event", resolve_by_hand(Event)) :-
    begins(Event),
    not among_the_rules(Event).
ends("kernel.other_event", Event) :-
    begins(Event),
    not among_the_rules(Event).

%% kernel.answer
%% An event on offer takes effect when it is accepted. If it is declined, it counts as played.

% A player with one offer need not name it.
several_offers(Who) :-
    on_offer(_, Event, Who),
    on_offer(_, Other, Who),
    Event < Other.
replies(Who, Event, accepts) :- step(accept_event(Who, Event)).
replies(Who, Event, declines) :- step(decline_event(Who, Event)).
reply(Event, Reply) :-
    replies(_, Event, Reply),
    Event != none.
reply(Event, Reply) :-
    replies(Who, none, Reply),
    on_offer(_, Event, Who).
permits(Clause) :-
    replies(Who, none, _),
    on_offer(Clause, _, Who).
invalid("kernel.answer", which_offer(Who)) :-
    replies(Who, none, _),
    several_offers(Who).
unmet(Clause, not_on_offer(Event, Who)) :-
    replies(Who, Event, _),
    declinable(Clause, Event, _),
    not on_offer(Clause, Event, Who).

accepted(Event) :-
    reply(Event, accepts),
    permitted.
turned_down(Event) :-
    reply(Event, declines),
    permitted.
