% V.4: the Kingdom of Prussia, in the turn of its creation. What lasts is in v04_prussia_kingdom.lp.

ends("V.4", "V.4") :- step(end_turn), running("V.4").

prussia_annexed :- german_empire, former_province("Prussia", _).
prussia_would_regain(Province) :-
    german_empire,
    former_province("Prussia", Province),
    owner(Province, "German Empire").

%% V.4.pre.1
%% Prussia needs a province that began the game outside the HRE. Without one, mark off and roll again.
prussia_would_regain_outside :-
    prussia_would_regain(Province),
    not began_in_hre(Province).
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
transfers("V.4.events.1", Province, "Prussia") :-
    begins("V.4"),
    prussia_would_regain(Province).
tells("V.4.events.1", prussia_secedes) :- begins("V.4"), prussia_annexed.
sets("V.4.events.1", eliminated("Prussia"), false) :- begins("V.4"), eliminated("Prussia").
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

%% V.4.events.2
%% For this turn the German Empire has a free CB against Prussia.
prussia_provokes :- german_empire.
prussia_provokes :- not reading(prussia_no_empire, no_cb).
casus_belli("V.4.events.2", "V.4", "German Empire", "Prussia", free, through(turn(Now))) :-
    running("V.4"),
    this_turn("V.4"),
    prussia_provokes,
    now(Now).
cb_source("V.4.events.2", "V.4", "German Empire").
breaks("V.4.events.2", no_empire_for_the_cb) :-
    begins("V.4"),
    prussia_provokes,
    not german_empire.
