% The countries that players run in Period V.
major("FRA"; "ENG"; "SPA"; "HOL"; "RUS"; "TUR").
minor(Country) :-
    country(Country),
    not major(Country).
