% V.6: the Slave Revolt in the West Indies.

%% V.6.events.1
%% Each country with a COL in Cuba, Haiti or the Antilles takes one D10. On 7 or more a weak revolt breaks out in
%% one of those COLs, drawn at random. The event lasts as long as its revolts.
slaves_stir :- running("V.6"), this_turn("V.6"), not slaves_rolls_over.
% A COL that a country gains later in the turn owes no die.
presets("V.6", slaves_rolls_over, true) :- leaving(events), running("V.6").
slaves_col(Country, Site) :-
    colony_owner(Site, Country),
    colony_kind(Site, col).
slaves_plantation(Country, Site) :-
    slaves_col(Country, Site),
    colony_area(Site, ("Cuba"; "Haiti"; "Antilles")).
slaves_may_hit(Country, Site) :- slaves_plantation(Country, Site).
slaves_may_hit(Country, Site) :-
    slaves_col(Country, Site),
    not reading(slaves_where, three_areas).

slaves_await(Country) :-
    slaves_stir,
    slaves_plantation(Country, _),
    not slaves_rolled(Country).
duty("V.6.events.1", table, slaves_die_owed(Country), events) :- slaves_await(Country).
grants("V.6.events.1", roll_slave_revolt(Country)) :- slaves_await(Country).
pool("V.6.events.1", roll_slave_revolt(Country), province, Site) :-
    slaves_await(Country),
    slaves_may_hit(Country, Site).
picks("V.6.events.1", roll_slave_revolt(Country), province, 0, 1) :- slaves_await(Country).

slaves_cast(Country, Roll) :-
    step(roll_slave_revolt(Country)),
    given(roll, Roll).
unmet("V.6.events.1", slaves_none_held(Country)) :-
    slaves_cast(Country, _),
    not slaves_plantation(Country, _).
unmet("V.6.events.1", slaves_already_rolled(Country)) :-
    slaves_cast(Country, _),
    slaves_rolled(Country).

slaves_spare(Country) :-
    minor(Country),
    not reading(slaves_of_minors, any_country).
slaves_rise(Country) :-
    slaves_cast(Country, Roll),
    Roll >= 7,
    not slaves_spare(Country).
decides("V.6.events.1", revolt, slaves_row(Roll, Country)) :- slaves_cast(Country, Roll), slaves_rise(Country).
decides("V.6.events.1", no_revolt, slaves_row(Roll, Country)) :- slaves_cast(Country, Roll), not slaves_rise(Country).
total(Roll) :- slaves_cast(_, Roll).

sets("V.6.events.1", slaves_rolled(Country), true) :- taken(roll_slave_revolt(Country)).
sets("V.6.events.1", slaves_unplaced(Country), true) :-
    slaves_rise(Country),
    not filled(province).

slaves_placing(Country) :-
    slaves_stir,
    slaves_unplaced(Country),
    slaves_may_hit(Country, _).
duty("V.6.events.1", table, slaves_place_owed(Country), events) :- slaves_placing(Country).
grants("V.6.events.1", place_slave_revolt(Country)) :- slaves_placing(Country).
pool("V.6.events.1", place_slave_revolt(Country), province, Site) :-
    slaves_placing(Country),
    slaves_may_hit(Country, Site).
unmet("V.6.events.1", slaves_nothing_to_place(Country)) :-
    step(place_slave_revolt(Country)),
    not slaves_placing(Country).
sets("V.6.events.1", slaves_unplaced(Country), false) :- taken(place_slave_revolt(Country)).

slaves_strike :- taken(place_slave_revolt(_)).
slaves_strike :- slaves_rise(_).
raises_colonial_revolt("V.6.events.1", Site, minus, "V.6") :-
    slaves_strike,
    given(province, Site).

in_force("V.6.events.1", slaves_in_revolt(Site), until_put_down) :-
    running("V.6"),
    colonial_revolt_cause(Site, "V.6").
slaves_may_end :- step(end_turn).
slaves_may_end :-
    revolt_ending("V.6"),
    not slaves_await(_),
    not slaves_placing(_).
ends("V.6.events.1", "V.6") :-
    running("V.6"),
    slaves_may_end,
    not revolt_goes_on("V.6").
