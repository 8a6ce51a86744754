% V.11: the Occupation of Formosa by China.

%% V.11.events.1
%% Formosa becomes part of China, under the restrictions of 12:III if those apply. Every COL and TP in it is lost.
sets("V.11.events.1", colony(Site), false) :-
    begins("V.11"),
    colony_area(Site, "Formosa").
in_force("V.11.events.1", formosa_is_chinese, for_good) :- took_effect("V.11").
in_force("V.11.events.1", formosa_is_restricted, while_china_is_restricted) :-
    took_effect("V.11"),
    took_effect("III.12").
% The text says neither what may be founded in China, nor what 12:III restricts.
#defined founds_in/2.
refers("V.11.events.1", formosa_founding(Country)) :-
    took_effect("V.11"),
    founds_in(Country, "Formosa").
ends("V.11.events.1", "V.11") :- begins("V.11").
% One that was typed in by its start has nothing left to do.
leftover("V.11.events.1", left_on_formosa(Site)) :-
    running("V.11"),
    colony_area(Site, "Formosa").
ends("V.11.events.1", "V.11") :- step(end_turn), running("V.11").
