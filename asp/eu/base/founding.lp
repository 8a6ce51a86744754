%% base.founding
%% A country may found a COL or TP in an empty province, within its limit on counters of that kind.

% These hold whether or not the step is legal, so that a clause can object to them.
founds(Country, Site, Kind) :-
    step(found(Country, Site)),
    given(kind, Kind).
founds_in(Country, Area) :-
    step(found(Country, _)),
    given(area, Area).

permits("base.founding") :- do(found).
invalid("base.founding", site_is_taken(Site)) :-
    founds(_, Site, _),
    colony(Site).
invalid("base.founding", is_eliminated(Country)) :-
    founds(Country, _, _),
    eliminated(Country).
warns("base.founding", site_is_european(Site)) :-
    founds(_, Site, _),
    province(Site).

counter_in_use(Site) :-
    founds(Country, _, Kind),
    colony_owner(Site, Country),
    colony_kind(Site, Kind).
reaches(Country, Kind, InUse + 1) :-
    founds(Country, _, Kind),
    InUse = #count { Site : counter_in_use(Site) }.
% A list that is not whole may hide any number of counters.
reaches(Country, Kind, #sup) :-
    founds(Country, _, Kind),
    counter_in_use(unnamed(site, _)).

founded(Site) :- taken(found(_, Site)).
sets("base.founding", colony(Site), true) :- founded(Site).
sets("base.founding", colony_owner(Site), Country) :- taken(found(Country, Site)).
sets("base.founding", colony_level(Site), 1) :- founded(Site).
sets("base.founding", colony_kind(Site), Kind) :- founded(Site), given(kind, Kind).
sets("base.founding", colony_area(Site), Area) :- founded(Site), given(area, Area).
sets("base.founding", colony_region(Site), Region) :- founded(Site), given(region, Region).
