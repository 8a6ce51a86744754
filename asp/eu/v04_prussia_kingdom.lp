% V.4: the Kingdom of Prussia, once it has been created.

prussian_kingdom :- took_effect("V.4"), not eliminated("Prussia").
in_force("V.4.events.1", prussia_is_a_kingdom, for_good) :- prussian_kingdom.

%% V.4.events.2
%% For this turn the German Empire has a free CB against Prussia.
prussia_provokes :- not prussia_goes_unchallenged.
prussia_goes_unchallenged :- not german_empire, reading(prussia_no_empire, no_cb).
gives_cb("V.4.events.2", "V.4", "German Empire", "Prussia", free, turns(1)) :- running("V.4"), prussia_provokes.
cb_source("V.4.events.2", "V.4", "German Empire").
breaks("V.4.events.2", no_empire_for_the_cb) :-
    begins("V.4"),
    prussia_provokes,
    not german_empire.

%% V.4.administration.1
%% From now on Prussia's reinforcements are veterans, with or without a German Empire.
in_force("V.4.administration.1", prussian_veterans, for_good) :- prussian_kingdom.
grants("V.4.administration.1", grade_reinforcements("Prussia", veteran)) :- prussian_kingdom.
bans("V.4.administration.1", prussian_veterans) :-
    prussian_kingdom,
    step(grade_reinforcements("Prussia", conscript)).

%% base.reinforcements
%% Unless an event sets it, the grade of a country's reinforcements is a matter for the base rules.
permits("base.reinforcements") :- do(grade_reinforcements), not granted("V.4.administration.1").
refers("base.reinforcements", check_the_grade(Country, Grade)) :-
    under("base.reinforcements"),
    step(grade_reinforcements(Country, Grade)).
