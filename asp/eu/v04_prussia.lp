% V.4: the creation of the Kingdom of Prussia. The event never ends, and what follows from it is in v04_prussia_kingdom.lp.

prussia_annexed :- german_empire, former_province("Prussia", _).
prussia_would_regain(Province) :-
    german_empire,
    former_province("Prussia", Province),
    owner(Province, "German Empire").

%% V.4.pre.1
%% Prussia needs a province that began the game outside the HRE. Without one, mark off and roll again.
prussia_has_land :- owner(_, "Prussia").
prussia_would_regain_outside :-
    prussia_would_regain(Province),
    not began_in_hre(Province),
    not prussia_has_land.
prussia_qualifies :-
    owner(Province, "Prussia"),
    not began_in_hre(Province).
prussia_qualifies :-
    prussia_would_regain_outside,
    reading(prussia_annexed_lands, count_as_prussian).
guards("V.4.pre.1", "V.4").
bars("V.4.pre.1", "V.4", mark_off_reroll, prussia_all_in_hre) :- not prussia_qualifies.

%% V.4.events.1
%% Prussia becomes a kingdom. If the German Empire had annexed it, it leaves as a neutral minor, with those of
%% its old provinces that the Empire still owns.
annexes("V.4.events.1").
transfers("V.4.events.1", Province, "Prussia") :-
    begins("V.4"),
    prussia_would_regain(Province).
tells("V.4.events.1", prussia_secedes) :- begins("V.4"), prussia_annexed.
sets("V.4.events.1", eliminated("Prussia"), false) :- begins("V.4").
prussia_marker_in_play :- controller("Prussia", Patron), major(Patron).
neutralises("V.4.events.1", "Prussia") :-
    begins("V.4"),
    prussia_annexed,
    not prussia_marker_in_play.

% This clause has an annexed Prussia secede, where the condition as written stops the event.
answers("V.4.events.1", outcome_of("V.4"), occurs) :-
    barred("V.4"),
    prussia_would_regain_outside.
overrides("V.4.pre.1", "V.4.events.1") :- reading(prussia_annexed_lands, owned_only).
