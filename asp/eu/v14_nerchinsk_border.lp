% V.14: what lasts of an accepted Treaty of Nerchinsk.

in_force("V.14.events.2", nerchinsk_border, for_good) :-
    took_effect("V.14"),
    nerchinsk_treaty(accepted).
