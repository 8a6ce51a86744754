% V.5: the Indian War.

natives_this_turn :- running("V.5"), this_turn("V.5").
ends("V.5", "V.5") :- step(end_turn), running("V.5").

%% V.5.events.1
%% One D10 decides who attacks. The target is then drawn at random, and the attack ends with the turn.
natives_have_rolled :- natives_roll(_).
natives_have_target :- natives_target(_).
natives_can_attack(Clause) :- natives_may_hit(Clause, _).
natives_unrolled :-
    natives_this_turn,
    not natives_have_rolled,
    not natives_rolls_over.
% A COL or TP that appears later in the turn is no target.
presets("V.5", natives_rolls_over, true) :- leaving(events), running("V.5").
grants("V.5.events.1", roll_indian_war) :- natives_unrolled.
% Where neither result has a target, the roll can change nothing.
duty("V.5.events.1", table, natives_die_owed, events) :-
    natives_unrolled,
    natives_can_attack(_).
sets("V.5.events.1", natives_roll, Roll) :- taken(roll_indian_war), given(roll, Roll).
presets("V.5.events.1", natives_target, none) :- taken(roll_indian_war).
total(Roll) :- natives_die_shows(_, Roll).
natives_die_shows(Clause, Roll) :-
    do(roll_indian_war),
    given(roll, Roll),
    natives_result(Roll, Clause).

% The game master may let an outcome stand that is not the die's. It is then kept beside the roll.
sets("V.5.events.1", natives_ruled, Outcome) :-
    taken(roll_indian_war),
    imposed(Outcome).
presets("V.5.events.1", natives_ruled, none) :- taken(roll_indian_war).
natives_were_overruled :- natives_ruled(_).
natives_clause("V.5.events.1a") :- natives_ruled(iroquois_attack).
natives_clause("V.5.events.1b") :- natives_ruled(natives_attack).
natives_clause(Clause) :-
    natives_roll(Roll),
    natives_result(Roll, Clause),
    not natives_were_overruled.

% What the two results share.
natives_called_up(Clause, Attacker) :-
    natives_this_turn,
    natives_clause(Clause),
    natives_attacker(Clause, Attacker).
natives_choosing(Clause, Attacker) :-
    natives_called_up(Clause, Attacker),
    natives_can_attack(Clause),
    not natives_have_target,
    not natives_rolls_over.
duty(Clause, table, natives_pick_owed(Attacker), events) :- natives_choosing(Clause, Attacker).
grants(Clause, pick_native_target) :- natives_choosing(Clause, _).
pool(Clause, pick_native_target, province, Site) :-
    natives_choosing(Clause, _),
    natives_may_hit(Clause, Site).
natives_pick(Site) :- taken(pick_native_target), given(province, Site).
sets(Clause, natives_target, Site) :-
    natives_pick(Site),
    natives_clause(Clause).
refers(Clause, natives_fight(Attacker, Site)) :-
    natives_pick(Site),
    natives_clause(Clause),
    natives_attacker(Clause, Attacker).

natives_attacking(Clause, Attacker, Site) :- natives_called_up(Clause, Attacker), natives_target(Site).
in_force(Clause, natives_at_war(Attacker, Site), through(turn(Now))) :-
    natives_attacking(Clause, Attacker, Site),
    now(Now).
grants(Clause, natives_invade(Site)) :-
    natives_attacking(Clause, _, Site),
    natives_may_hit(Clause, Site).
unmet(Clause, natives_have_a_target(Site)) :-
    do(pick_native_target),
    natives_attacking(Clause, _, Site).
unmet(Clause, natives_at_war(Attacker, Site)) :-
    step(natives_invade(Other)),
    natives_attacking(Clause, Attacker, Site),
    Other != Site.

%% V.5.events.1a
%% On an even roll the Iroquois attack one COL or TP next to them, whoever owns it.
natives_result((2; 4; 6; 8; 10), "V.5.events.1a").
natives_attacker("V.5.events.1a", the_iroquois).
far_from_ohio(Site) :-
    colony_area(Site, Area),
    area_lies_in(Area, ("West Indies"; "Asia")).
far_from_ohio(Site) :- colony_region(Site, ("West Indies"; "Asia")).
next_to_iroquois(Site) :- colony_area(Site, "Ohio").
next_to_iroquois(Site) :- colony_borders(Site, "Ohio"), not far_from_ohio(Site).
natives_may_hit("V.5.events.1a", Site) :-
    next_to_iroquois(Site),
    not eliminated("Iroquois"),
    not natives_annihilated("Ohio").
decides("V.5.events.1a", iroquois_attack, natives_even(Roll)) :-
    natives_die_shows("V.5.events.1a", Roll),
    natives_can_attack("V.5.events.1a").
unmet("V.5.events.1a", iroquois_survive) :-
    do(annihilate_natives),
    natives_called_up("V.5.events.1a", _).

%% V.5.events.1b
%% On an odd roll the natives attack one COL of a player, or of an annexed Portugal, in an unsubdued area of
%% North America. They may be annihilated.
natives_result((1; 3; 5; 7; 9), "V.5.events.1b").
natives_attacker("V.5.events.1b", the_local_natives).
players_colony(Site) :- colony_owner(Site, Owner), major(Owner).
players_colony(Site) :- colony_owner(Site, "Portugal"), portugal_is_annexed.
natives_may_hit("V.5.events.1b", Site) :-
    players_colony(Site),
    colony_kind(Site, col),
    colony_region(Site, "North America"),
    colony_area(Site, Area),
    not natives_subdued(Area),
    not natives_annihilated(Area).
decides("V.5.events.1b", natives_attack, natives_odd(Roll)) :-
    natives_die_shows("V.5.events.1b", Roll),
    natives_can_attack("V.5.events.1b").
grants("V.5.events.1b", annihilate_natives(Area)) :-
    natives_attacking("V.5.events.1b", _, Site),
    colony_region(Site, "North America"),
    colony_area(Site, Area),
    not natives_annihilated(Area).
sets("V.5.events.1b", natives_annihilated(Area), true) :- taken(annihilate_natives(Area)).

%% V.5.events.2
%% A roll that finds no target stands. Nothing is rolled again, and the event counts as played.
decides("V.5.events.2", no_attack, natives_without_target(Roll)) :-
    natives_die_shows(Clause, Roll),
    not natives_can_attack(Clause).
tells("V.5.events.2", natives_stay_home) :- final_outcome(no_attack).
natives_found_nothing :-
    natives_called_up(Clause, _),
    not natives_have_target,
    not natives_can_attack(Clause).
unmet("V.5.events.2", natives_stay_home) :-
    do(roll_indian_war; pick_native_target),
    natives_found_nothing.
unmet("V.5.events.1", natives_rolled_once(Roll)) :-
    natives_die_shows(_, _),
    natives_roll(Roll).
