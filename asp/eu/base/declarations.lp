%% base.declaration
%% War may be declared without an event's CB. Its cost is a matter for the base rules.

declares(Country, Target) :-
    step(declare_war(Country, _)),
    given(against, Target).
% This holds whether or not the step is legal.
enters_war(Country, Target) :- declares(Country, Target).

invalid("base.declaration", no_target) :-
    do(declare_war; join_war),
    not filled(against).
invalid("base.declaration", is_eliminated(Country)) :-
    enters_war(Attacker, Target),
    Country = (Attacker; Target),
    eliminated(Country).

plain_declaration(Country, Target) :-
    step(declare_war(Country, none)),
    given(against, Target).
permits("base.declaration") :- step(declare_war(_, none)).
invalid("base.declaration", war_with_itself(Country)) :- plain_declaration(Country, Country).
warns("base.declaration", already_at_war(Country, Target)) :-
    plain_declaration(Country, Target),
    enemies(Country, Target).
warns(Clause, cb_unused(Country, Event, Target)) :-
    plain_declaration(Country, Target),
    casus_belli(Clause, Event, Country, Target, _, _).
starts_war("base.declaration", Country, Target, none) :-
    under("base.declaration"),
    declares(Country, Target).
refers("base.declaration", cost_of_war(Country, Target)) :-
    under("base.declaration"),
    declares(Country, Target).

%% base.cb
%% A CB from an event lets its holder declare war on the targets that it names, while it lasts.

#defined casus_belli/6.
#defined cb_source/3.
#defined one_target_only/1.

% A CB is of no use against an enemy, but a war that merely may be on does not put it in doubt.
in_force(Clause, holds_cb(Holder, Kind, Target), Until) :-
    casus_belli(Clause, _, Holder, Target, Kind, Until),
    not listed_enemies(Holder, Target).
dormant(Clause, holds_cb(Holder, Kind, Target)) :- casus_belli(Clause, _, Holder, Target, Kind, _).
grants(Clause, declare_war(Holder, Event)) :- casus_belli(Clause, Event, Holder, _, _, _).
pool(Clause, declare_war(Holder, Event), against, Target) :- casus_belli(Clause, Event, Holder, Target, _, _).
picks(Clause, declare_war(Holder, Event), against, 1, 1) :-
    casus_belli(Clause, Event, Holder, _, _, _),
    one_target_only(Clause).

claims_cb(Holder, Event) :-
    step(declare_war(Holder, Event)),
    Event != none.
has_cb(Holder, Event) :- casus_belli(_, Event, Holder, _, _, _).
has_cb_source(Holder, Event) :- cb_source(_, Event, Holder).
unmet(Clause, holds_no_cb(Holder, Event, summary(Clause))) :-
    claims_cb(Holder, Event),
    cb_source(Clause, Event, Holder),
    not has_cb(Holder, Event).
unmet("base.cb", event_gives_no_cb(Holder, Event)) :-
    claims_cb(Holder, Event),
    not has_cb_source(Holder, Event).

makes_new_enemy :-
    declares(Country, Target),
    not enemies(Country, Target).
unmet(Clause, already_at_war(Holder, Target)) :-
    claims_cb(Holder, Event),
    casus_belli(Clause, Event, Holder, Target, _, _),
    declares(Holder, Target),
    not makes_new_enemy.

cb_used(Clause, Event, Holder, Target) :-
    under(Clause),
    claims_cb(Holder, Event),
    declares(Holder, Target).
starts_war(Clause, Holder, Target, Event) :- cb_used(Clause, Event, Holder, Target).
tells(Clause, uses_cb(Holder, Kind)) :-
    cb_used(Clause, Event, Holder, Target),
    casus_belli(Clause, Event, Holder, Target, Kind, _).

%% base.call
%% A country may join an ally's war. The new front belongs to the same event as the ally's.

joins(Country, Ally, Target) :-
    step(join_war(Country, Ally)),
    given(against, Target).
called_in(Country, Ally, Target) :- joins(Country, Ally, Target).
enters_war(Country, Target) :- called_in(Country, _, Target).
permits("base.call") :- do(join_war).
invalid("base.call", war_with_itself(Country)) :- joins(Country, _, Country).
unmet("base.call", ally_not_at_war(Ally, Target)) :-
    joins(_, Ally, Target),
    not enemies(Ally, Target).
warns("base.call", joins_an_enemy(Country, Ally)) :-
    joins(Country, Ally, _),
    enemies(Country, Ally).

front_cause(Ally, Target, Event) :- caused_by(Event, Ally, Target).
front_cause(Ally, Target, Event) :- event_war(Event, Ally, Target).
front_cause(Ally, Target, Event) :- event_war(Event, Target, Ally).
front_cause(Ally, Target, none) :- joins(_, Ally, Target).
starts_war("base.call", Country, Target, Cause) :-
    joins(Country, Ally, Target),
    front_cause(Ally, Target, Cause).
refers("base.call", check_the_call(Country, Ally)) :- taken(join_war(Country, Ally)).

%% base.report
%% The game master may report a war from the base game. It is taken on the table's word.

permits("base.report") :- do(report_war).
invalid("base.report", war_with_itself(Country)) :-
    do(report_war),
    given(attackers, Country),
    given(defenders, Country).
invalid("base.report", is_eliminated(Country)) :-
    do(report_war),
    given((attackers; defenders), Country),
    eliminated(Country).
reported_cause(Event) :- given(cause, Event).
reported_cause(none) :- not mentions(cause).
starts_war("base.report", Attacker, Defender, Cause) :-
    under("base.report"),
    given(attackers, Attacker),
    given(defenders, Defender),
    reported_cause(Cause).
