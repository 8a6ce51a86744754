% V.14: what lasts of an accepted Treaty of Nerchinsk.

nerchinsk_holds :- took_effect("V.14"), nerchinsk_treaty(accepted).
in_force("V.14.events.2", nerchinsk_border, for_good) :- nerchinsk_holds.

% The text does not say what may be founded in China, and a state holds no borders for an empty province.
#defined founds_in/2.
refers("V.14.events.2", nerchinsk_founding(Country)) :-
    nerchinsk_holds,
    founds_in(Country, ("Baikal"; "Amour")).
