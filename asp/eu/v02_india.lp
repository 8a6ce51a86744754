% V.2: the War in India.

india_war_is_on :- running("V.2"), this_turn("V.2").
repeatable("V.2") :- reading(india_star, recurs).
ends("V.2", "V.2") :- step(end_turn), running("V.2").

%% base.colony_income
%% Income from a COL or TP is a matter for the base rules, unless an event stops it.
draws_colony_income(Country, Site) :- step(collect_colony_income(Country, Site)).
permits("base.colony_income") :- do(collect_colony_income).
invalid("base.colony_income", no_colony_in(Site)) :-
    draws_colony_income(_, Site),
    not colony(Site).
invalid("base.colony_income", is_eliminated(Country)) :-
    draws_colony_income(Country, _),
    eliminated(Country).
% The base rules may give the income to an occupier, or to the power that has annexed the owner.
warns("base.colony_income", income_of_another(Country, Site, Owner)) :-
    draws_colony_income(Country, Site),
    colony_owner(Site, Owner),
    Owner != Country.
tells("base.colony_income", colony_income_drawn(Country, Site)) :- taken(collect_colony_income(Country, Site)).

%% V.2.pre.1
%% The war touches only Delhi, Oudh, Bengale, Orissa, Carnatic, Gujarat and Marathi.
india_area("Delhi"; "Oudh"; "Bengale"; "Orissa"; "Carnatic"; "Gujarat"; "Marathi").
in_india(Site) :-
    colony_area(Site, Area),
    india_area(Area).
india_roll_for(Site) :- india_war_is_on, step(roll_india(Site)).
bans("V.2.pre.1", outside_india(Site)) :-
    india_roll_for(Site),
    colony(Site),
    not in_india(Site).

%% V.2.events.1
%% Each Portuguese COL or TP there takes a D10. On 5 to 9 it loses a level and a fortification level; on 10 it is gone.
india_portuguese(Site) :-
    india_war_is_on,
    in_india(Site),
    colony_owner(Site, "Portugal").
india_owes_die(Site) :-
    india_portuguese(Site),
    not india_rolled(Site),
    not india_rolls_over.
% What Portugal gains later in the turn owes no die.
presets("V.2", india_rolls_over, true) :- leaving(events), running("V.2").
duty("V.2.events.1", table, india_die_owed(Site), events) :- india_owes_die(Site).
grants("V.2.events.1", roll_india(Site)) :- india_owes_die(Site).
unmet("V.2.events.1", no_colony_in(Site)) :-
    india_roll_for(Site),
    not colony(Site).
unmet("V.2.events.1", not_portuguese(Site)) :-
    india_roll_for(Site),
    colony(Site),
    not colony_owner(Site, "Portugal").
unmet("V.2.events.1", india_already_rolled(Site)) :-
    india_roll_for(Site),
    india_rolled(Site).

india_band(1..4, unharmed; 5..9, loses_a_level; 10, destroyed).
decides("V.2.events.1", Outcome, india_row(Roll, Site)) :-
    step(roll_india(Site)),
    given(roll, Roll),
    india_band(Roll, Outcome).
total(Roll) :- decides(_, _, india_row(Roll, _)).

india_outcome(Site, Outcome) :-
    taken(roll_india(Site)),
    final_outcome(Outcome).
india_destroys(Site) :- india_outcome(Site, destroyed).
india_destroys(Site) :- india_outcome(Site, loses_a_level), colony_level(Site, 1).
sets("V.2.events.1", colony(Site), false) :- india_destroys(Site).
adds("V.2.events.1", colony_level(Site), -1) :- india_outcome(Site, loses_a_level).
adds("V.2.events.1", colony_fort(Site), -1) :-
    india_outcome(Site, loses_a_level),
    not colony_fort(Site, 0).

% The event may come again before its dice are rolled. Each time then has its own die.
india_comes_again(Site, Dice) :-
    begins("V.2"),
    india_owes_die(Site),
    india_backlog(Site, Dice).
sets("V.2", india_backlog(Site), Dice + 1) :- india_comes_again(Site, Dice), Dice < 9.
sets("V.2", india_backlog(Site), 9) :- india_comes_again(Site, 9).
sets("V.2.events.1", india_backlog(Site), Dice - 1) :-
    india_outcome(Site, _),
    india_backlog(Site, Dice),
    Dice > 0.
sets("V.2.events.1", india_rolled(Site), true) :-
    india_outcome(Site, _),
    india_backlog(Site, 0).

%% V.2.administration.1
%% This turn the TPs there yield nothing to anyone.
in_force("V.2.administration.1", india_tps_idle, through(turn(Now))) :-
    india_war_is_on,
    now(Now).
bans("V.2.administration.1", india_tp_idle(Site)) :-
    india_war_is_on,
    draws_colony_income(_, Site),
    in_india(Site),
    colony_kind(Site, tp).
