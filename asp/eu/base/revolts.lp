%% base.revolt
%% A clause places a revolt with raises_revolt(Clause, Province, Strength, Event), or in a COL or TP with
%% raises_colonial_revolt. A place has one entry, however many markers stand in it.

#defined raises_revolt/4.
#defined raises_colonial_revolt/4.

sets(Clause, revolt(Province), true) :- raises_revolt(Clause, Province, _, _).
sets(Clause, revolt_cause(Province), Event) :- raises_revolt(Clause, Province, _, Event).
revolt_stays_strong(Province) :- revolt_strength(Province, plus).
revolt_stays_strong(Province) :- raises_revolt(_, Province, plus, _).
sets(Clause, revolt_strength(Province), plus) :- raises_revolt(Clause, Province, plus, _).
sets(Clause, revolt_strength(Province), minus) :-
    raises_revolt(Clause, Province, minus, _),
    not revolt_stays_strong(Province).
tells(Clause, revolt_breaks_out(Province, Strength)) :- raises_revolt(Clause, Province, Strength, _).

sets(Clause, colonial_revolt(Site), true) :- raises_colonial_revolt(Clause, Site, _, _).
sets(Clause, colonial_revolt_cause(Site), Event) :- raises_colonial_revolt(Clause, Site, _, Event).
sets(Clause, colonial_revolt_strength(Site), Strength) :-
    raises_colonial_revolt(Clause, Site, Strength, _),
    not colonial_revolt_strength(Site, plus).
tells(Clause, revolt_breaks_out(Site, Strength)) :- raises_colonial_revolt(Clause, Site, Strength, _).

%% base.revolt.end
%% The table reports a revolt that has been put down. An event may last as long as its revolts do.

permits("base.revolt.end") :- do(put_down_revolt).
invalid("base.revolt.end", name_one_revolt) :-
    do(put_down_revolt),
    #count { Slot : filled(Slot), Slot = (province; colony) } != 1.
invalid("base.revolt.end", no_revolt_in(Province)) :-
    do(put_down_revolt),
    given(province, Province),
    not revolt(Province).
invalid("base.revolt.end", no_revolt_in(Site)) :-
    do(put_down_revolt),
    given(colony, Site),
    not colonial_revolt(Site).

revolt_put_down(Slot, Place) :-
    taken(put_down_revolt),
    given(Slot, Place).
sets("base.revolt.end", revolt(Province), false) :- revolt_put_down(province, Province).
sets("base.revolt.end", colonial_revolt(Site), false) :- revolt_put_down(colony, Site).
tells("base.revolt.end", revolt_is_over(Place)) :- revolt_put_down(_, Place).

% An event's revolts: one of them goes in this step; one of them is left after it.
revolt_goes(Slot, Place) :- revolt_put_down(Slot, Place).
event_revolt(Event, province, Province) :- revolt_cause(Province, Event).
event_revolt(Event, colony, Site) :- colonial_revolt_cause(Site, Event).
revolt_ending(Event) :-
    event_revolt(Event, Slot, Place),
    revolt_goes(Slot, Place).
revolt_goes_on(Event) :-
    event_revolt(Event, Slot, Place),
    not revolt_goes(Slot, Place).
