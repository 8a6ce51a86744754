% V.6: the Slave Revolt in the West Indies.

%% V.6.events.1
%% Each country with a COL in Cuba, Haiti or the Antilles takes one D10. On 7 or more a weak revolt breaks out in
%% one of those COLs, drawn at random. The event lasts as long as its revolts.
slaves_dice_open :-
    running("V.6"),
    this_turn("V.6"),
    not slaves_rolls_over.
% A COL that a country gains later in the turn owes no die.
presets("V.6", slaves_rolls_over, true) :- leaving(events), running("V.6").
slaves_col(Country, Site) :-
    colony_owner(Site, Country),
    colony_kind(Site, col).
slaves_island_col(Country, Site) :-
    slaves_col(Country, Site),
    colony_area(Site, ("Cuba"; "Haiti"; "Antilles")).
slaves_island_owner(Country) :- slaves_island_col(Country, _).
slaves_may_hit(Country, Site) :- slaves_island_col(Country, Site).
slaves_may_hit(Country, Site) :-
    slaves_col(Country, Site),
    not reading(slaves_where, three_areas).

slaves_owe_die(Country) :-
    slaves_dice_open,
    slaves_island_owner(Country),
    not slaves_rolled(Country).
duty("V.6.events.1", table, slaves_die_owed(Country), events) :- slaves_owe_die(Country).
grants("V.6.events.1", roll_slave_revolt(Country)) :- slaves_owe_die(Country).
pool("V.6.events.1", roll_slave_revolt(Country), province, Site) :-
    slaves_owe_die(Country),
    slaves_may_hit(Country, Site).
picks("V.6.events.1", roll_slave_revolt(Country), province, 0, 1) :- slaves_owe_die(Country).

slaves_die_shows(Country, Roll) :-
    step(roll_slave_revolt(Country)),
    given(roll, Roll).
unmet("V.6.events.1", slaves_none_held(Country)) :-
    slaves_die_shows(Country, _),
    not slaves_island_owner(Country).
unmet("V.6.events.1", slaves_already_rolled(Country)) :-
    slaves_die_shows(Country, _),
    slaves_rolled(Country).

slaves_exempt(Country) :-
    minor(Country),
    not reading(slaves_of_minors, any_country).
slaves_die_revolts(Country) :-
    slaves_die_shows(Country, Roll),
    Roll >= 7,
    not slaves_exempt(Country).
decides("V.6.events.1", revolt, slaves_row(Roll, Country)) :- slaves_die_shows(Country, Roll), slaves_die_revolts(Country).
decides("V.6.events.1", no_revolt, slaves_row(Roll, Country)) :- slaves_die_shows(Country, Roll), not slaves_die_revolts(Country).
total(Roll) :- slaves_die_shows(_, Roll).

sets("V.6.events.1", slaves_rolled(Country), true) :- taken(roll_slave_revolt(Country)).
slaves_revolt(Country) :-
    step(roll_slave_revolt(Country)),
    final_outcome(revolt).
sets("V.6.events.1", slaves_unplaced(Country), true) :-
    slaves_revolt(Country),
    not filled(province).

slaves_placing(Country) :-
    slaves_dice_open,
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

slaves_revolt_is_placed :- taken(place_slave_revolt(_)).
slaves_revolt_is_placed :- slaves_revolt(_).
raises_colonial_revolt("V.6.events.1", Site, minus, "V.6") :-
    slaves_revolt_is_placed,
    given(province, Site).
% The game master may let a revolt stand in any place, and after the event is over.
slaves_new_revolt(Site) :- raises_colonial_revolt("V.6.events.1", Site, _, _).
warns("V.6.events.1", no_colony_in(Site)) :-
    slaves_new_revolt(Site),
    not colony(Site).
sets("V.6.events.1", status("V.6"), running) :-
    slaves_new_revolt(_),
    status("V.6", finished).

in_force("V.6.events.1", slaves_in_revolt(Site), until_put_down) :-
    running("V.6"),
    colonial_revolt_cause(Site, "V.6").
slaves_unfinished :- slaves_owe_die(_).
slaves_unfinished :- slaves_placing(_).
slaves_may_end :- step(end_turn).
slaves_may_end :-
    revolt_ending("V.6"),
    not slaves_unfinished.
ends("V.6.events.1", "V.6") :-
    running("V.6"),
    slaves_may_end,
    not revolt_goes_on("V.6").
leftover("V.6.events.1", slaves_revolts_unlisted) :-
    running("V.6"),
    not this_turn("V.6"),
    not revolt_goes_on("V.6").
