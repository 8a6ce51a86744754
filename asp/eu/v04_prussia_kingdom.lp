% V.4: what lasts of the Kingdom of Prussia.

prussian_kingdom :- took_effect("V.4"), not eliminated("Prussia").
in_force("V.4.events.1", prussia_is_a_kingdom, for_good) :- prussian_kingdom.

%% V.4.administration.1
%% From now on Prussia's reinforcements are veterans, with or without a German Empire.
in_force("V.4.administration.1", prussian_veterans, for_good) :- prussian_kingdom.
grants("V.4.administration.1", grade_reinforcements("Prussia", veteran)) :- prussian_kingdom.
unmet("V.4.administration.1", prussian_veterans) :-
    prussian_kingdom,
    step(grade_reinforcements("Prussia", conscript)).
tells("V.4.administration.1", prussian_veterans) :- under("V.4.administration.1").
