%% base.manufacture
%% A clause gives a manufacture level with awards_manufacture(Clause, Country, Industry), if one is available.

manufacture_received(Clause, Country, Industry) :-
    awards_manufacture(Clause, Country, Industry),
    manufacture_available(Industry).
adds(Clause, manufactures(Country, Industry), 1) :- manufacture_received(Clause, Country, Industry).
refers(Clause, place_manufacture(Country, Industry)) :- manufacture_received(Clause, Country, Industry).
